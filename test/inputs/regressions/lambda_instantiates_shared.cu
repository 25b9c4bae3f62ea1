// A second copy of the lambda would need a second tile, and two do not fit.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
template <class F> __device__ float exchange(float x, F f) {
  __shared__ float tile[8192];
  f(x);
  tile[threadIdx.x * 8] = x;
  __syncthreads();
  return tile[threadIdx.x / 2 * 8];
}
__global__ void k(float *out, int n, int w) {
  float x = exchange(out[0], [](float &v) { v *= 2; });
  for (int i = threadIdx.x; i < n; i += 64) out[i + 1] = x + i / w + i % w;
}
