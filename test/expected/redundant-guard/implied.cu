// launch: grid=1
__global__ void enclosing(int *a, int n) {
  const int t = threadIdx.x;
  if (t + 4 < n) {
    a[t] = 1;
    a[t] += 3;
  }
}

__global__ void early_exit(int *a, int n) {
  const int t = threadIdx.x;
  if (t >= n) return;
  a[t] = a[t] ^ 1;
}

__global__ void loop_range(int *a, int n) {
  for (int i = 2; i < 6; ++i) {
    if (i < n) a[threadIdx.x * 8 + i] = i;
  }
}

__global__ void falling_loop(int *a) {
  for (int i = 7; i > 0; --i) {
    a[threadIdx.x * 8 + i] = i;
  }
}

__global__ void __launch_bounds__(64) launch_bound(int *a) {
  a[threadIdx.x] = (int)threadIdx.x;
}

__global__ void shift_and_product(int *a, int n) {
  const int t = threadIdx.x;
  if ((t >> 5) < n) {
    a[t] = 1;
  }
}

__global__ void positive_divisor(int *a, int n, int k) {
  const int t = threadIdx.x;
  if (k > 0 && t / k < n) {
    a[t] = 1;
  }
}

__global__ void stricter_inside(int *a, int n) {
  const int t = threadIdx.x;
  if (t + 8 < n) a[t] = 1;
}

__global__ void stricter_later(int *a, int n) {
  const int t = threadIdx.x;
  if (t + 8 < n) a[t] = 1;
}

__global__ void repeated_load(int *__restrict__ a, const int *__restrict__ keys) {
  const int t = threadIdx.x;
  if (keys[t] > 4) {
    a[t] = 1;
    a[t] = 2;
  }
}
