// Threads that meet in different iterations do not agree on the counter.
// launch: grid=1 block=32 n=3 out=32 in=128
__global__ void k(float *out, const float *in, int n) {
  int t = threadIdx.x;
  float a = 0;
  for (int k = 0; k < 2; ++k)
    if (k == (t & 1))
      for (int j = 0; j < n; ++j) {
        __syncthreads();
        if (k > 0) a += in[j * 32 + t];
      }
  out[t] = a;
}
