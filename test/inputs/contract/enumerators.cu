// An enumerator is a number, but keeps its cast where its own type would pick an overload.
// cutidy: -O2 --checks=-*,cutidy-redundant-guard,cutidy-floor-correction
enum { none, one, lanes = 8, padded };
__device__ int kind(int) { return 1; }
__device__ int kind(decltype(none)) { return 2; }

__global__ void numbers(int *out) {
  int t = threadIdx.x;
  if (t < lanes)
    if (t < padded) out[t] = t % padded + one;
  out[t + 16] = kind(lanes + t / 1024) * 10 + kind(lanes);
}

// With -DWIDE, last is one more.
enum {
  first = 7,
#ifdef WIDE
  extra,
#endif
  last
};
__global__ void conditional(int *out) {
  if (threadIdx.x >= 8)
    if (threadIdx.x >= last) out[threadIdx.x] = 1;
}
