// launch: grid=1 block=64
__global__ void last_tile(float *out, int n) {
  for (int k = 0; k < ((n & 63) + 63) >> 6; ++k)
    if ((n >> 6) * 64 + k * 64 + (int)threadIdx.x < n)
      out[(n >> 6) * 64 + k * 64 + (int)threadIdx.x] = 1.0f;
}

__global__ void inclusive_from_a_variable(float *out, int n) {
  for (int k = n & 7; k <= (n & 7) + 3; k += 4) {
    const float value = k;
    out[k * 64 + threadIdx.x] = value;
  }
}
