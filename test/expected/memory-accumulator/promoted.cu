// launch: grid=1 n=7
// launch: grid=1 n=0
// launch: grid=1 n=-1
__global__ void store_first(float *__restrict__ out, const float *__restrict__ in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  float acc = 0.0f;
  for (int k = 0; k < n; ++k) {
    if (in[k] > 0.0f) acc += in[k * 64 + t];
  }
  out[t] = acc;
}

__global__ void loop_may_be_empty(float *__restrict__ out, const float *__restrict__ in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  if (n > 0) {
    float acc = out[t];
    for (int k = 0; k < n; ++k) {
      acc = fmaxf(acc, in[k * 64 + t]);
    }
    out[t] = acc;
  }
}

__global__ void loop_is_known_to_run(float *__restrict__ out, const float *__restrict__ in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  if (n < 1) return;
  float acc = out[t];
  for (int k = 0; k < n; ++k) acc *= in[k];
  out[t] = acc;
}

__global__ void narrow_element(unsigned char *__restrict__ out, const int *__restrict__ in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  unsigned char acc = 1;
  for (int k = 0; k < n; ++k) {
    acc += in[k] & 1023;
  }
  out[t] = acc;
}
