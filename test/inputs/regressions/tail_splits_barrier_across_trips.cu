// Threads that reach a barrier in different iterations would wait in two loops.
// launch: grid=1 block=32 n=32 out=32 in=32
__global__ void k(float *out, const float *in, int n) {
  int t = threadIdx.x & 31;
  float a = 0;
  for (int k = 0; k < n / 32 + 1; ++k) {
    if (k * 32 + t < n) a += in[k * 32 + t];
    if ((k & 1) != (t & 1)) continue;
    __syncthreads();
  }
  out[t] = a;
}
