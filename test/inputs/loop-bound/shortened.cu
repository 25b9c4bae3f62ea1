// launch: grid=1 block=32
__global__ void __launch_bounds__(32) own_run(float *out, const float *in, short run, short n) {
  float sum = 0.0f;
  for (int k = 0; k < run; ++k)
    if ((int)threadIdx.x * run + k < n) sum += in[(int)threadIdx.x * run + k];
  out[threadIdx.x] = sum;
}

__global__ void __launch_bounds__(32) grid_stride(float *out, short n) {
  for (int k = 0; k < 100; ++k)
    if (k % 3 != 1 && k * 10000 + (int)threadIdx.x < n) out[k * 10000 + (int)threadIdx.x] = 1.0f;
}

__global__ void __launch_bounds__(32) bound_on_a_quotient(float *out, unsigned char w, unsigned char h) {
  for (int k = 0; k < 1000; ++k)
    if (k / (w + 1) < h) out[k * 32 + (int)threadIdx.x] = 1.0f;
}
