// The file has its own type of a CUDA vector's name.
// cutidy: -O2 --assume-aligned=16
// launch: kernel=my::k grid=1 block=8
namespace my {
struct float4 { float v[4]; };
__global__ void k(float *__restrict__ out, const float *__restrict__ in) {
  int t = threadIdx.x;
  for (int j = 0; j < 4; ++j) out[t * 4 + j] = in[t * 4 + j] * 2.0f;
}
}
