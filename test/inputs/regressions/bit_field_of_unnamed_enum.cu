// The type of this field cannot be spelled.
// cutidy: -O1
struct S { enum { A, B } e : 2; };
__device__ int f(decltype(S::A) e) { return e; }
__global__ void k(S *s, int *o) { o[threadIdx.x % 1024] = f(s->e); }
