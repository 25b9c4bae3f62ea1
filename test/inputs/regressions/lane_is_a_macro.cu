// A lane cannot be written where its name is a macro.
// cutidy: -O2 --assume-aligned=16
#define w 128
__global__ void k(float *__restrict__ out, const float *__restrict__ in) {
  int t = threadIdx.x;
  for (int j = 0; j < 4; ++j) out[t * 4 + j] = in[t * 4 + j] * w;
}
