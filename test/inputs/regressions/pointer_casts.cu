// A pointer cast keeps its kind and its qualifiers.
// cutidy: -O1
struct A { int a; }; struct B { int b; }; struct C : A, B {};
struct constants { int v; };
__global__ void k(int *out, C *c, char *raw) {
  out[threadIdx.x % 1024] = reinterpret_cast<B *>(c)->b;
  out[threadIdx.x % 1024 + 1024] = ((volatile constants *)raw)->v;
  out[threadIdx.x % 1024 + 2048] = (*(volatile int(*)[4])raw)[1];
}
