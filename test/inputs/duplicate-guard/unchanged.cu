// finding: none
__global__ void off_by_one(int *a, int *b, int n) {
  const int t = threadIdx.x;
  if (t < n) a[t] = 1;
  if (t <= n) b[t] = 2;
}

__global__ void bound_assigned(int *a, int *b, int n) {
  const int t = threadIdx.x;
  if (t < n) n = a[t];
  if (t < n) b[t] = 2;
}

__global__ void store_may_alias(int *a, const int *flags) {
  const int t = threadIdx.x;
  if (flags[t] > 0) a[t] = 0;
  if (flags[t] > 0) a[t + 1024] = 2;
}

__global__ void shuffle_in_part_of_a_block(int *a, int n) {
  int v = threadIdx.x;
  if (threadIdx.x < n) a[threadIdx.x] = v;
  if (threadIdx.x < n) v = __shfl_down_sync(__activemask(), v, 1);
  a[threadIdx.x + 1024] = v;
}

__global__ void conjunct_needs_its_guard(int *a, int *b, int n, int d) {
  if (d > 0 && n / d > 3) a[threadIdx.x] = 1;
  if (d < 0 && n / d > 3) b[threadIdx.x] = 2;
}

__global__ void tile_not_full(int *a, int n) {
  const int t = threadIdx.x;
  if (n >= 1023) {
    a[t] = 5;
  } else {
    if (t < n) a[t] = 5;
  }
}

// In the first arm, the product overflows for a large n.
__global__ void arm_would_overflow(int *a, int n) {
  const int t = threadIdx.x;
  if (n >= 1024) {
    a[t] = 5;
  } else {
    if (t < n * 4) a[t] = 5;
  }
}

__global__ void arms_differ_in_type(float *a, int n) {
  if (n > 0) a[threadIdx.x] *= 0.1f;
  else a[threadIdx.x] *= 0.1;
}

__global__ void not_opposite_for_nan(float *a, float x) {
  if (x < 1.0f) a[0] = 1.0f;
  if (x >= 1.0f) a[1] = 2.0f;
}

__global__ void condition_counts(int *a, int *count) {
  if (atomicAdd(count, 1) < 9) a[0] = 1;
  if (atomicAdd(count, 1) < 9) a[1] = 2;
}

__global__ void other_threads_write(int *a) {
  __shared__ int flag;
  if (flag > 0) __threadfence_block();
  if (flag > 0) a[0] = 2;
}

__global__ void load_after_a_flag(int *a, const int *data, volatile int *ready) {
  int seen = 0;
  if (data[0] == 0) seen = *ready;
  if (data[0] == 0) a[0] = seen;
}
