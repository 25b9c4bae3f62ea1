// cutidy: -O1
// launch: kernel=spelled_by_macros grid=1
// launch: kernel=statement_expression grid=1
#define KERNEL extern "C" __global__
#define real float
#define index_t int
#define LARGER(a, b) ({ const int x_ = (a), y_ = (b); x_ > y_ ? x_ : y_; })

KERNEL void spelled_by_macros(real *out, index_t n) {
  const index_t t = threadIdx.x;
  if (t < n) out[2 * t] = (real)1;
  if (t < n) out[2 * t + 1] = (real)2;
}

__global__ void statement_expression(int *out, int n) {
  const int t = threadIdx.x;
  if (t < n) {
    out[t] = LARGER(t, 7);
    if (t < n) out[t] += LARGER(n, 0) & 1;
  }
}
