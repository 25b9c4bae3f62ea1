// launch: grid=2 block=32
__global__ void __launch_bounds__(32) remainder_alone(float *out, const float *bias) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = (blockIdx.x & 1) * 32 + threadIdx.x;
  unsigned mod_1000 = (unsigned)t;
  for (int k = 0; k < 400; ++k) {
    out[k * 64 + t] = bias[(int)mod_1000];
    mod_1000 += 24;
    mod_1000 = mod_1000 - 1000 < mod_1000 ? mod_1000 - 1000 : mod_1000;
  }
}

__global__ void __launch_bounds__(32) wide_quotient(long long *out, unsigned short start, unsigned short d) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = (blockIdx.x & 1) * 32 + threadIdx.x;
  unsigned mod_d = (unsigned)((t + start + 9000000000LL) % (d + 1));
  unsigned long long div_d = (unsigned long long)((t + start + 9000000000LL) / (d + 1));
  for (long long k = 3; k < 300; k += 2) {
    out[k * 64 + t] = (long long)div_d * 7 + mod_d;
    mod_d += (unsigned)(6000000000LL % (d + 1));
    div_d += (unsigned long long)(6000000000LL / (d + 1)) + (mod_d >= d + 1);
    mod_d = mod_d - (d + 1) < mod_d ? mod_d - (d + 1) : mod_d;
  }
}

__global__ void __launch_bounds__(32) largest_divisor(int *out) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = (blockIdx.x & 1) * 32 + threadIdx.x;
  unsigned mod_2147483647 = (unsigned)t;
  for (long long k = 0; k < 100; ++k) {
    if (k == 90) break;
    out[k * 64 + t] = (int)mod_2147483647;
    mod_2147483647 += 2147483646;
    mod_2147483647 = mod_2147483647 - 2147483647 < mod_2147483647 ?
        mod_2147483647 - 2147483647 : mod_2147483647;
  }
}
