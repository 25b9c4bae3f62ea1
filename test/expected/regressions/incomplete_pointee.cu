// A pointer to an incomplete type takes no subscript.
// cutidy: -O1
// no-harness: a buffer needs a complete type
struct S;
__device__ int f(S *, int i) { return i; }
__global__ void k(int *out, S *p) { out[0] = f(&(*p), (int)threadIdx.x); }
