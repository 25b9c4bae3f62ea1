// launch: grid=1
__global__ void counter(int *out, const int *in) {
  for (long long i = threadIdx.x; i < 700; i += 1024) out[i] = in[i / 3];
}

__global__ void guarded(int *out, long long n) {
  const long long t = threadIdx.x;
  if (n > 0 && n < 5000) out[t] = (int)((t * 3 + n) % n);
}

__global__ void sign_shift(long long *out, int x) {
  out[threadIdx.x] = (long long)x / 8 + ((long long)x % 8 >> 63);
}

__global__ void shift_past_the_word(long long *out, unsigned x) {
  out[threadIdx.x] = ((long long)x >> 40) + 1;
}

// The product needs 64 bits, though the difference does not.
__global__ void wide_intermediate(long long *out, int x) {
  out[threadIdx.x] = (long long)x * 4096 - (long long)x * 4095;
}

__global__ void fits_only_unsigned(long long *out) {
  const long long i = (long long)blockIdx.x * 2 + 1;
  out[threadIdx.x] = i / 5;
}
