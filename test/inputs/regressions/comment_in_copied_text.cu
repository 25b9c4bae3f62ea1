// A comment inside a macro's arguments or a declarator is printed once.
// cutidy: -O1
#define F(a) ((a) + 1)
__global__ void k(int *out, int x) {
  int /* y */ y = F(x /* why */) + threadIdx.x % 1024;
  out[0] = y;
}
