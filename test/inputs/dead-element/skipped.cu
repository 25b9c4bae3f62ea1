// launch: grid=1 block=32
__global__ void strided(float *out, const float *in) {
  const int t = threadIdx.x;
  float acc[97];
  for (int j = 0; j < 97; ++j) acc[j] = 0.0f;
  for (int k = 0; k < 3; ++k)
    for (int j = 0; j < 97; ++j) acc[j] += in[k * 128 + j + t];
  for (int j = 0; j < 4; ++j) out[j * 32 + t] = acc[j * 32];
}

__global__ void through_a_second_array(float *out, const float *in) {
  float loaded[40];
  float sums[20];
  for (int j = 0; j < 40; ++j) loaded[j] = in[j];
  for (int j = 0; j < 20; ++j) sums[j] = loaded[2 * j] + loaded[2 * j + 1];
  out[threadIdx.x] = sums[3] * sums[4];
}
