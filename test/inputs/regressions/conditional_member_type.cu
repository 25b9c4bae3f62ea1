// A field or result whose type #if chooses has no known range.
// cutidy: -O1
#ifdef WIDE
typedef long long idx_t;
#else
typedef int idx_t;
#endif
struct P { idx_t n; };
__device__ idx_t get(int i) { return (idx_t)i * 1000000; }
__global__ void k(long long *out, P p, int i) {
  if (p.n <= 2147483647) out[0] = 1;
  out[threadIdx.x % 1024] = (long long)get(i) * 2;
}
