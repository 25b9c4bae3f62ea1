// A local constant needs no reciprocal.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
#define LANES 32
#ifndef CUTIDY_DIVISION
#define CUTIDY_DIVISION
// Exact x / d and x % d for x >= 0 and d > 0. r is cutidy_reciprocal(d).
inline __device__ unsigned cutidy_reciprocal(int d) {
  float inverse = __uint2float_ru(d);
#ifdef __CUDA_ARCH__
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(inverse));
#else
  inverse = 1.0f / inverse;
#endif
  // Just under 2^32 / d, then one Newton step.
  unsigned r = __float2uint_rz(__uint_as_float(__float_as_uint(inverse) + 0x0ffffffeu));
  return r + __umulhi(r, (0u - d) * r);
}
inline __device__ int cutidy_div(int x, int d, unsigned r) {
  unsigned q = __umulhi(x, r);
  return x + q * (0u - d) >= (unsigned)d ? q + 1 : q;
}
inline __device__ int cutidy_mod(int x, int d, unsigned r) {
  unsigned m = x + __umulhi(x, r) * (0u - d);
  return m >= (unsigned)d ? m - d : m;
}
inline __device__ int cutidy_div(int x, int d) { return cutidy_div(x, d, cutidy_reciprocal(d)); }
inline __device__ int cutidy_mod(int x, int d) { return cutidy_mod(x, d, cutidy_reciprocal(d)); }
#endif

__global__ void k(float *out, int n, int w) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int K = 4;
  static const int L = 3;
  const bool on = true;
  __shared__ float s[K];
  // Fast path: sizes are positive.
  if (w > 0 && n > 0) {
    const unsigned reciprocal_w = cutidy_reciprocal(w);
    for (int i = 0; i < n; ++i) {
      __syncthreads();
      if (on) {
        out[i * K + L] = cutidy_div(i, w, reciprocal_w) + s[(int)((unsigned)i % K)];
      }
    }
  } else {
    for (int i = 0; i < n; ++i) { __syncthreads(); if (on) out[i * K + L] = i / w + s[i % K]; }
  }
}
