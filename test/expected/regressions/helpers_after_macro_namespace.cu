// The division helpers go after a namespace that a macro closes.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-invariant-division
#define BEGIN_NS namespace a {
#define END_NS }
BEGIN_NS
__device__ int one() { return 1; }
END_NS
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

__global__ void k(int *out, int n, int w) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive.
  if (w > 0 && n > 0) {
    const unsigned reciprocal_w = cutidy_reciprocal(w);
    for (int i = threadIdx.x; i < n; i += 64) {
      const int div_w = cutidy_div(i, w, reciprocal_w);
      out[i] = div_w + (i - div_w * w);
    }
  } else {
    for (int i = threadIdx.x; i < n; i += 64) out[i] = i / w + i % w;
  }
}
