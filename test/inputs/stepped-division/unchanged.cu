// finding: none
__global__ void may_be_negative(int *out, short start, int n) {
  for (int k = 0; k < n; ++k) out[k] = (start + k * 3LL) % 1000;
}

__global__ void falls(int *out, int n) {
  for (int k = 0; k < n; ++k) out[k] = (500 - k * 3LL) % 1000;
}

__global__ void divisor_may_be_zero(int *out, unsigned short d, int n) {
  for (int k = 0; k < n; ++k) out[k] = k % d;
}

__global__ void divisor_is_too_large(long long *out, int n) {
  for (int k = 0; k < n; ++k) out[k] = k * 1000000007LL % 3000000001LL;
}

__global__ void divisor_moves(int *out, int n) {
  for (int k = 0; k < n; ++k) out[k] = k * 5LL % ((k & 7) + 1);
}

__global__ void continues(int *out, int n) {
  for (int k = 0; k < n; ++k) {
    if (out[k] == 0) continue;
    out[k] = k % 1000;
  }
}

__global__ void dividend_wraps(unsigned *out, unsigned start, int n) {
  for (int k = 0; k < n; ++k) out[k] = (start + k * 1000003u) % 1000;
}

__global__ void narrow_quotient(int *out, int n) {
  for (int k = 0; k < n; ++k) out[k] = k / 1000 + k % 1000;
}
