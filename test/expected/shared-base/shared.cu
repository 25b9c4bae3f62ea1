// launch: grid=2 block=32
__global__ void rows_of_a_tile(float *out, const float *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  const float *const in_at = in + ((int)threadIdx.x / 12 * 38 + (int)threadIdx.x);
  out[t] = in_at[0] + in_at[100] + in_at[200];
}

// The pointer is formed for every thread, though not all of them load.
// launch: grid=1 block=32 n=9
__global__ void under_guards(float *out, const float *in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  float sum = 0.0f;
  const float *const in_at = in + (int)threadIdx.x * 4;
  if (t < n) sum += in_at[4];
  if (t + 1 < n) sum += in_at[8];
  if (t + 2 < n) sum += in_at[12];
  out[t] = sum;
}
