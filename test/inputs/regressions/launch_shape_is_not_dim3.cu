// Only the arguments of `dim3` are a block's extents.
// cutidy: -O1
struct Shape : dim3 { Shape(int a, int b, int c) : dim3(a * b * c) {} };
static __global__ void k(int *out) { if (threadIdx.x < 64) out[0] = 1; }
void go(int *p) { k<<<1, Shape(8, 8, 8)>>>(p); }
