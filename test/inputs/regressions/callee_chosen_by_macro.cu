// With -DRESET=1 the call does store.
// cutidy: -O1
#ifndef RESET
#define RESET 0
#endif
template <int Reset> __device__ void step(int *p) { if constexpr (Reset) p[0] = 0; }
__global__ void k(int *out) {
  if (out[0] > 0) { step<RESET>(out); if (out[0] > 0) out[1] = 1; }
}
