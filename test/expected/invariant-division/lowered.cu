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

// launch: grid=1
__global__ void by_variable(int *out, int w) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (w < 1) return;
  const unsigned reciprocal_w = cutidy_reciprocal(w);
  for (int i = 0; i < 40; ++i) {
    const int at = i * 1024 + (int)threadIdx.x;
    const int div_w = cutidy_div(at, w, reciprocal_w);
    out[at] = div_w ^ (at - div_w * w);
  }
}

__global__ void any_dividend(int *out, int x, int w) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (x >= 0 && w > 0) out[threadIdx.x] = cutidy_mod(x, w);
}

__global__ void by_constant(int *out, int x) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (x >= 0) out[threadIdx.x] = (int)((unsigned)x / 7);
}

// The reciprocal is exact only below 2^31.
__global__ void too_large_for_reciprocal(unsigned *out, unsigned x, unsigned w) {
  if (w > 0) out[threadIdx.x] = x / w;
}

__global__ void wide(long long *out, long long x, long long w) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (x >= 0 && w > 0) {
    out[threadIdx.x] = (long long)((unsigned long long)x / w);
  }
}
