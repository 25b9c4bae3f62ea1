// Alone, these arms would not have the type that the select gives them.
// cutidy: -O1
__device__ int f(int *p) { return 1; }
__device__ int f(int p) { return 2; }
struct Base { int a; };
struct Derived : Base { int b; };
__global__ void k(int *out, Derived *d, Base *b) {
  out[0] = f(threadIdx.x < 1024 ? 0 : out);
  out[1] = (threadIdx.x < 1024 ? d : b)[1].a;
}
