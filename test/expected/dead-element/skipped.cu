// launch: grid=1 block=32
__global__ void strided(float *out, const float *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  float acc[97];
  #pragma unroll
  for (int j = 0; j < 97; j += 32) acc[j] = 0.0f;
  for (int k = 0; k < 3; ++k) {
    #pragma unroll
    for (int j = 0; j < 97; j += 32) acc[j] += in[k * 128 + j + t];
  }
  #pragma unroll
  for (int j = 0; j < 4; ++j) out[j * 32 + t] = acc[j * 32];
}

__global__ void through_a_second_array(float *out, const float *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  float loaded[40];
  float sums[20];
  #pragma unroll
  for (int j = 6; j < 10; ++j) loaded[j] = in[j];
  #pragma unroll
  for (int j = 3; j < 5; ++j) sums[j] = loaded[2 * j] + loaded[2 * j + 1];
  out[threadIdx.x] = sums[3] * sums[4];
}
