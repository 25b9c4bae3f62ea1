// A fast path could not test CUDA's `blockDim` in any of these.
// finding: none
template <int blockDim>
__global__ void __launch_bounds__(256) parameter(float *out, const float *in) {
  out[threadIdx.x] = in[threadIdx.x];
}

namespace around {
constexpr int blockDim = 256;
__global__ void __launch_bounds__(256) member(float *out, const float *in) {
  out[threadIdx.x] = in[threadIdx.x];
}
}

using namespace around;
__global__ void __launch_bounds__(256) imported(float *out, const float *in) {
  out[threadIdx.x] = in[threadIdx.x];
}
