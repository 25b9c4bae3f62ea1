// `half` is a number here, so the cast must say `__half`.
// cutidy: -O1
// launch: kernel=tile::k grid=1 block=32
#include <cuda_fp16.h>
using Element = __half;

namespace tile {
constexpr int half = 64;
__global__ void k(Element *out, const float *in) { out[threadIdx.x % 1024] = (Element)in[half]; }
}
