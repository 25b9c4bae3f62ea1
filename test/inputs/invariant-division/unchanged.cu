// finding: none
__global__ void divisor_may_be_negative(int *out, int w) {
  out[0] = (int)threadIdx.x / w;
}

__global__ void dividend_may_be_negative(int *out, int x) {
  out[0] = x / 7;
}

__global__ void loop_may_be_empty(int *out, int x, int n) {
  for (int i = 0; i < n; ++i) out[i] = x / (n - 9);
}

__global__ void least_by_minus_one(int *out, int x, int w, int n) {
  if (w != 0)
    for (int i = 0; i < n; ++i) out[i] = x / w;
}
