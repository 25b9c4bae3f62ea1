// launch: grid=2 block=32
__global__ void __launch_bounds__(32) remainder_alone(float *out, const float *bias) {
  const int t = (blockIdx.x & 1) * 32 + threadIdx.x;
  for (int k = 0; k < 400; ++k) out[k * 64 + t] = bias[(k * 1024 + t) % 1000];
}

__global__ void __launch_bounds__(32) wide_quotient(long long *out, unsigned short start, unsigned short d) {
  const int t = (blockIdx.x & 1) * 32 + threadIdx.x;
  for (long long k = 3; k < 300; k += 2)
    out[k * 64 + t] = (k * 3000000000LL + start + t) / (d + 1) * 7 + (k * 3000000000LL + start + t) % (d + 1);
}

__global__ void __launch_bounds__(32) largest_divisor(int *out) {
  const int t = (blockIdx.x & 1) * 32 + threadIdx.x;
  for (long long k = 0; k < 100; ++k) {
    if (k == 90) break;
    out[k * 64 + t] = (k * 2147483646 + t) % 2147483647;
  }
}
