// With -DBLOCK=64 each call is an atomic, and the loop runs four times.
// finding: none
#ifndef BLOCK
#define BLOCK 32
#endif

template <class T> __device__ T by_arm(T *counter) {
  if constexpr (BLOCK > 32) return atomicAdd(counter, 1);
  return 1;
}

template <bool> struct Shared {};
__device__ int by_tag(int *counter, Shared<true>) { return atomicAdd(counter, 1); }
__device__ int by_tag(int *, Shared<false>) { return 1; }
__device__ int tagged(int *counter) { return by_tag(counter, Shared<(BLOCK > 32)>()); }

struct Once { static constexpr int Trips = 1; };
struct Often { static constexpr int Trips = 4; };
template <int Block> struct Plan : Often {};
template <> struct Plan<32> : Once {};

__global__ void discarded_arm(int *out, int *counter) {
  if (by_arm(counter) > 0) out[0] = 1;
  if (by_arm(counter) > 0) out[1] = 1;
}

__global__ void tag(int *out, int *counter) {
  if (tagged(counter) > 0) out[0] = 1;
  if (tagged(counter) > 0) out[1] = 1;
}

__global__ void inherited(int *out) {
  for (int i = 0; i < Plan<BLOCK>::Trips; ++i) out[i] = 1;
}
