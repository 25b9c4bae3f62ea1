// The address of an element is not that of its copy.
__global__ void k(float *__restrict__ out, const float *__restrict__ in) {
  int t = threadIdx.x;
  float sum = 0;
  const float *last = in;
  for (int k = 0; k < 100; ++k) {
    sum += in[t * 100 + k];
    last = &in[t * 100 + k];
  }
  out[t] = sum + last[0] + last[-7];
}
