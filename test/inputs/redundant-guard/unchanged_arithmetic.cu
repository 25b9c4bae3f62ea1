// finding: none
__global__ void unsigned_sum_wraps(int *a, unsigned i, unsigned n) {
  if (i + 1 < n) {
    a[0] = 1;
    if (i < n) a[1] = 1;
  }
}

__global__ void cast_truncates(int *a, int i) {
  if (i >= 0) {
    a[0] = 1;
    if ((short)i >= 0) a[1] = 1;
  }
}

__global__ void remainder_may_be_negative(int *a, int i) {
  if (i % 8 >= 0) a[0] = 1;
}

__global__ void divisor_may_be_negative(int *a, int n, int k) {
  const int t = threadIdx.x;
  if (t / k < n) {
    a[t] = 1;
    if (t < n * k) a[t] = 2;
  }
}

__global__ void comparison_is_unsigned(int *a, int n) {
  if (threadIdx.x < n) {
    a[0] = 1;
    if (n > 0) a[1] = 1;
  }
}

__global__ void nan_is_unordered(float *a, float x, float y) {
  if (x < y) return;
  if (x >= y) a[0] = 1.0f;
  if (x == x) a[1] = 1.0f;
}

__global__ void __launch_bounds__(64) bound_is_no_shape(int *a) {
  if (threadIdx.y < 1) a[0] = 1;
  if (blockDim.x == 64) a[1] = 1;
  if (threadIdx.x < 63) a[2] = 1;
}

// Without the outer test, the sum could overflow.
__global__ void outer_guard_protects(int *a, int i) {
  if (i < 100)
    if (i + 7 < 50) a[0] = 1;
}

__global__ void first_conjunct_protects(int *a, int i) {
  if (i < 100 && i + 7 < 50) a[0] = 1;
}

__global__ void literal_switch(int *a) {
  if (0) a[0] = 1;
}
