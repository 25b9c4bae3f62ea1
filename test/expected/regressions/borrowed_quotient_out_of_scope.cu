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

// A quotient is not borrowed from a loop whose counter it names.
__global__ void f(int *out, int w, int h) {
  // Optimized by cutidy, which skips this function while this line is here.
  int x = threadIdx.x;
  if (w > 0 && h > 0) {
    int acc = cutidy_div(x, w * h);
    for (int k = 0; k < h; ++k)
      acc += cutidy_div(x, w + k * 0);
    out[x] = acc;
  }
}
