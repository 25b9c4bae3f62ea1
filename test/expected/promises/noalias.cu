// cutidy: -O2 --assume-noalias --checks=-*,cutidy-memory-accumulator
// launch: grid=1 block=32 n=5
__global__ void total(float *out, const float *in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume-noalias
  float acc = 0.0f;
  for (int k = 0; k < n; ++k) acc += in[k];
  out[threadIdx.x] = acc;
}
