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

// A call cannot move past a local that has the function's name.
// cutidy: -O2
__global__ void k(const float *in, float *o, int n, int w, int h) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive.
  if (h > 0 && w > 0 && n > 0 && blockIdx.x < 8388608) {
    int i = blockIdx.x * 256 + threadIdx.x;
    int lo = max(i / w - 1, 0);
    float max = -1e30f;
    const unsigned reciprocal_w = cutidy_reciprocal(w);
    for (int k = 0; k < n; ++k) {
      max = fmaxf(max, in[(lo + k) / h + cutidy_mod(k, w, reciprocal_w)]);
    }
    o[i] = max;
  } else {
    int i = blockIdx.x * 256 + threadIdx.x;
    int lo = max(i / w - 1, 0);
    float max = -1e30f;
    for (int k = 0; k < n; ++k) max = fmaxf(max, in[(lo + k) / h + k % w]);
    o[i] = max;
  }
}
__global__ void lanes(const float *in, float *o, int n) {
  int t = threadIdx.x;
  int2 a = make_int2(min(t, n), t);
  int min = 3;
  o[t] = in[a.x] + in[t] + min;
}
