// launch: grid=2 block=32
__global__ void rows_of_a_tile(float *out, const float *in) {
  const int t = threadIdx.x;
  out[t] = in[t / 12 * 50 + t % 12] + in[(t + 24) / 12 * 50 + t % 12] +
           in[(t + 48) / 12 * 50 + t % 12];
}

// The pointer is formed for every thread, though not all of them load.
// launch: grid=1 block=32 n=9
__global__ void under_guards(float *out, const float *in, int n) {
  const int t = threadIdx.x;
  float sum = 0.0f;
  if (t < n) sum += in[(t + 1) * 4];
  if (t + 1 < n) sum += in[(t + 2) * 4];
  if (t + 2 < n) sum += in[(t + 3) * 4];
  out[t] = sum;
}
