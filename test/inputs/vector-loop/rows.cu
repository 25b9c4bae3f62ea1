// launch: grid=1 block=8
// launch: grid=1 block=8 n=32
// launch: grid=1 block=8 n=37
// launch: grid=1 block=8 n=70 in=+1
__global__ void row_sum(float *out, const float *in, int n) {
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += in[(int)threadIdx.x * n + k];
  out[threadIdx.x] = sum;
}

__global__ void weighted_shorts(int *__restrict__ out, const short *__restrict__ in, long long n) {
  for (long long k = 2; k < n; ++k)
    out[threadIdx.x * n + k] = in[threadIdx.x * n + k] * (int)k;
}
