// The constructors of the array's elements have effects, so the guard stays behind them.
// cutidy: -O1
__device__ int made;
struct Tick { __device__ Tick() { atomicAdd(&made, 1); } };
__global__ void k(int *out, int c, int n) {
  for (int i = 0; i < n; ++i) { Tick t[2] = {}; if (c > 1) out[i] = 0; }
}
