// With -DBIG, M and f are those of the other namespace.
// cutidy: -O2
namespace a { constexpr int M = 16; __device__ int f(int *p) { return 0; } }
namespace b { constexpr int M = 8; __device__ int f(int *p) { return p[0] = 0; } }
#ifdef BIG
using namespace b;
#else
using namespace a;
#endif
__global__ void k(int *out) {
  if (threadIdx.x < 16) if (threadIdx.x < M) out[threadIdx.x] = 1;
  if (out[0] > 0) { f(out); if (out[0] > 0) out[1] = 1; }
}
