// The division helpers go after the namespace, not into it.
// cutidy: -O2 --checks=-*,cutidy-invariant-division --assume='d > 0'
// launch: grid=1 block=32 n=100 d=7
#define OPEN(name) namespace name {
#define CLOSE(name) }
OPEN(util)
__device__ int one() { return 1; }
CLOSE(util)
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

__global__ void k(int *out, const int *in, int n, int d) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume='d > 0'
  const unsigned reciprocal_d = cutidy_reciprocal(d);
  for (int i = threadIdx.x; i < n; i += 256) {
    out[i] = cutidy_div(in[i] & 65535, d, reciprocal_d) +
        cutidy_mod(in[i + n] & 65535, d, reciprocal_d);
  }
}
