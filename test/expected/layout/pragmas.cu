// cutidy: -O1 --checks=-*,cutidy-invariant-guard,cutidy-redundant-guard,cutidy-wide-index
// launch: grid=1 m=3
__global__ void moves_with_its_loop(int *out, int n, int m) {
  const int t = threadIdx.x;
  if (t < n) {
    #pragma unroll 2
    for (int k = 0; k < m; ++k) {
      out[t * 4 + k] = k;
    }
  }
}

__global__ void in_the_first_column(int *out) {
    const int t = threadIdx.x;
#pragma unroll
    for (int k = 0; k < 4; ++k) {
        out[t * 4 + k] = 1;
    }
}
