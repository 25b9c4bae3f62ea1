// launch: grid=1 block=64
__global__ void last_tile(float *out, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if ((((n & 63) + 63) >> 6) > 0) {
    if ((n >> 6) * 64 + (int)threadIdx.x < n)
      out[(n >> 6) * 64 + (int)threadIdx.x] = 1.0f;
  }
}

__global__ void inclusive_from_a_variable(float *out, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if ((n & 7) <= (n & 7) + 3) {
    const float value = n & 7;
    out[(n & 7) * 64 + threadIdx.x] = value;
  }
}
