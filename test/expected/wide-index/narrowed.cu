// launch: grid=1
__global__ void counter(int *out, const int *in) {
  for (int i = (int)threadIdx.x; i < 700; i += 1024) out[i] = in[i / 3];
}

__global__ void guarded(int *out, long long n) {
  const int t = (int)threadIdx.x;
  if (n > 0 && n < 5000) out[t] = (t * 3 + (int)n) % (int)n;
}

__global__ void sign_shift(long long *out, int x) {
  out[threadIdx.x] = x / 8 + ((x % 8) >> 31);
}

__global__ void shift_past_the_word(long long *out, unsigned x) {
  out[threadIdx.x] = 1;
}

// The product needs 64 bits, though the difference does not.
__global__ void wide_intermediate(long long *out, int x) {
  out[threadIdx.x] = (int)((unsigned)x * 4096 - (unsigned)x * 4095);
}

__global__ void fits_only_unsigned(long long *out) {
  const unsigned i = blockIdx.x * 2 + 1;
  out[threadIdx.x] = (int)(i / 5);
}
