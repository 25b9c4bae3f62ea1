// The counter differs between threads, so a split would part them at the barriers.
// cutidy: -O2 --checks=-*,cutidy-loop-tail
__global__ void k(float *out, int n) {
  __shared__ float s[64];
  int t = threadIdx.x;
  float a = 0;
  for (int k = t; k < t + 100; ++k) {
    s[t] = k;
    __syncthreads();
    if (k < n) a += s[63 - t];
    __syncthreads();
  }
  out[t] = a;
}
