// finding: none
__global__ void dividend_may_be_negative(int *out, int w) {
  const int t = (int)threadIdx.x - 1;
  if (w > 0) out[t + 1] = t % w >= 0 ? t / w : t / w - 1;
}

__global__ void parameter_dividend(long long *out, long long x) {
  out[0] = x / 7 + (x % 7 >> 63);
}

__global__ void block_offset_wraps(int *out) {
  const int i = blockIdx.x * 256 + threadIdx.x;
  out[0] = i % 7 + (7 & (i % 7 >> 31));
}

__global__ void operand_reaches_divisor(int *out) {
  const int t = threadIdx.x;
  if (t <= 24) out[t % 24] = t / 24;
}
