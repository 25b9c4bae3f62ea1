// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-floor-correction,cutidy-wide-index
// launch: grid=2 block=32
__global__ void floor_division(int *out, int w) {
  const int t = threadIdx.x;
  out[t] = (w >= 0 && t % w >= 0) || (w < 0 && t % w <= 0) ? t / w : t / w - 1;
}

__global__ void wide_sizes(float *out, const float *in, long long w, long long h) {
  const long long i = (long long)blockIdx.x * 32 + threadIdx.x;
  if (i / (w * h) < 2) out[i] = in[i % w];
}

// The test of the product must not overflow itself.
__global__ void three_factors(float *out, long long a, long long b, long long c, int use) {
  const long long t = threadIdx.x;
  if (use > 0) out[t] = t / (a * b * c) + t % a;
}

__global__ void product_of_a_quotient(float *out, long long a, long long b, long long c) {
  const long long t = threadIdx.x;
  if (b > c) out[t] = t / (a / (b - c) * a) + t % a;
}

// Half of a positive size may be zero.
__global__ void half_a_size(long long *out, long long w) {
  const long long t = threadIdx.x;
  if (w != 1) out[t] = t / (w / 2) + (t + 7) % (w / 2);
}

// The test of a divisor must not overflow itself.
__global__ void sum_of_sizes(long long *out, int a, int b, int use) {
  const long long t = threadIdx.x;
  if (use > 0) out[t] = t / (a + b - 9) + (a >= 0 || t % a <= 0 ? t / a : t / a - 1);
}

// Nor may a factor in the test of a product.
__global__ void product_of_a_sum(long long *out, long long a, int i, int j, int use) {
  const long long t = threadIdx.x;
  if (use > 0) out[t] = t / ((i + j) * a) + t % a + (t + 1) / a;
}
