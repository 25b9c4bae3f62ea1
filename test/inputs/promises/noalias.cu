// cutidy: -O2 --assume-noalias --checks=-*,cutidy-memory-accumulator
// launch: grid=1 block=32 n=5
__global__ void total(float *out, const float *in, int n) {
  out[threadIdx.x] = 0.0f;
  for (int k = 0; k < n; ++k) out[threadIdx.x] += in[k];
}
