// finding: none
__global__ void may_run_twice(float *out, int n) {
  for (int k = 0; k <= (n & 1); ++k) out[k * 64 + threadIdx.x] = 1.0f;
}

__global__ void breaks(float *out, int n) {
  for (int k = 0; k < (n & 1); ++k) {
    if (threadIdx.x == 3) break;
    out[threadIdx.x] = 1.0f;
  }
}

__global__ void continues(float *out, int n) {
  for (int k = 0; k < (n & 1); ++k) {
    if (threadIdx.x == 3) continue;
    out[threadIdx.x] = 1.0f;
  }
}

__global__ void start_is_hidden(float *out, int n) {
  for (int k = n & 7; k < (n & 7) + 1; ++k) {
    const int n = 5;
    out[k * 64 + threadIdx.x] = n;
  }
}

__global__ void counter_is_in_text(float *out, int n) {
  for (int k = 0; k < (n & 1); ++k) {
    switch (k) {
    case 0: out[threadIdx.x] = 1.0f;
    }
  }
}
