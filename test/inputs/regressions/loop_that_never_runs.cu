// In a loop that never runs the facts contradict each other, which must not upset the rules.
// cutidy: -O2 --checks=-*,cutidy-invariant-division,cutidy-shared-base
#ifdef _WIN32
using int64_t = long long;
#else
#define int64_t long long
#endif
extern "C" __global__ void kernel638(float* __restrict__ out, float* __restrict__ data, int64_t* __restrict__ ints, int* __restrict__ keys, int64_t m, int64_t k, int p) {
  const int id = (((int64_t)((int)blockIdx.x)) + ((int64_t)((int)threadIdx.x)));
  for (int64_t i1 = 0; i1 < ((int64_t)100 & (int64_t)3); ++i1) {
    ints[i1] += i1;
    int64_t i3 = 0;
    int v4 = p;
    ints[id] ^= v4;
    ints[4] ^= i3;
    ints[(int64_t)100] = p;
  }
}
