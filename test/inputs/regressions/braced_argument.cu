// A braced list takes no parentheses.
// cutidy: -O1
struct Pair { int a, b; __device__ Pair(int a, int b) : a(a), b(b) {} };
__device__ int f(Pair p, int i) { return p.a + i; }
__global__ void k(int *out, int n) { out[threadIdx.x % 1024] = f({n, 2}, 1); }
