// finding: none
__global__ void other_work(float *out, short run, short n) {
  for (int k = 0; k < run; ++k) {
    if (k < n) out[k] = 1.0f;
    out[k + 32768] = 2.0f;
  }
}

__global__ void has_an_else(float *out, short run, short n) {
  for (int k = 0; k < run; ++k)
    if (k < n) out[k] = 1.0f;
    else out[k] = 2.0f;
}

__global__ void passes_later(float *out, short run, short n) {
  for (int k = 0; k < run; ++k)
    if (k > n) out[k] = 1.0f;
}

__global__ void limit_moves(float *out, short run, int n) {
  for (int k = 0; k < run; ++k)
    if (k < n) {
      out[k] = 1.0f;
      n = n + 2;
    }
}

__global__ void bound_may_not_fit(float *out, int run, long long n) {
  for (int k = 0; k < run; ++k)
    if (k < n) out[k] = 1.0f;
}

__global__ void shuffles(float *out, short run, short n) {
  for (int k = 0; k < run; ++k)
    if (k < n) out[k] = __shfl_down_sync(0xffffffffu, out[k], 1);
}

__global__ void __launch_bounds__(32) side_by_side(float *out, short run, short n) {
  for (int k = 0; k < run; ++k)
    if (k * 32 + (int)threadIdx.x < n) out[k * 32 + (int)threadIdx.x] = 1.0f;
}

// Below zero, `/` would round the bound the wrong way.
__global__ void starts_below_zero(float *out, short run, short n) {
  for (int k = -5; k < run; ++k)
    if (k * 10000 < n) out[k + 5] = 1.0f;
}
