// launch: grid=1 n=7
// launch: grid=1 n=0
// launch: grid=1 n=-1
__global__ void store_first(float *__restrict__ out, const float *__restrict__ in, int n) {
  const int t = threadIdx.x;
  out[t] = 0.0f;
  for (int k = 0; k < n; ++k)
    if (in[k] > 0.0f) out[t] += in[k * 64 + t];
}

__global__ void loop_may_be_empty(float *__restrict__ out, const float *__restrict__ in, int n) {
  const int t = threadIdx.x;
  for (int k = 0; k < n; ++k) out[t] = fmaxf(out[t], in[k * 64 + t]);
}

__global__ void loop_is_known_to_run(float *__restrict__ out, const float *__restrict__ in, int n) {
  const int t = threadIdx.x;
  if (n < 1) return;
  for (int k = 0; k < n; ++k) out[t] *= in[k];
}

__global__ void narrow_element(unsigned char *__restrict__ out, const int *__restrict__ in, int n) {
  const int t = threadIdx.x;
  out[t] = 1;
  for (int k = 0; k < n; ++k) out[t] += in[k] & 1023;
}
