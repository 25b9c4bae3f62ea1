// `float4` would be ambiguous here.
// cutidy: -O2 --checks=-*,cutidy-vector-loop
namespace algebra { struct float4 { float v[4]; }; }
using namespace algebra;

__global__ void k(float *__restrict__ out, const float *__restrict__ in, int n) {
  float sum = 0;
  for (int j = 0; j < n; ++j) sum += in[(int)threadIdx.x * n + j];
  out[threadIdx.x] = sum;
}
