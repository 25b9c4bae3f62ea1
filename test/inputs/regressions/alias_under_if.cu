// With -DBIG, cfg and T stand for something else.
// cutidy: -O2
namespace a { constexpr int M = 16; typedef unsigned char T; }
namespace b { constexpr int M = 8; typedef int T; }
#ifdef BIG
namespace cfg = b;
using b::T;
#else
namespace cfg = a;
using a::T;
#endif
__global__ void k(int *out) {
  if (threadIdx.x < 16) if (threadIdx.x < cfg::M) out[threadIdx.x] = 1;
}
__global__ void typed(int *out, T x) {
  if (x < 256) out[0] = 1;
}
