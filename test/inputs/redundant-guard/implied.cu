// launch: grid=1
__global__ void enclosing(int *a, int n) {
  const int t = threadIdx.x;
  if (t + 4 < n) {
    if (t < n) a[t] = 1;
    if (t > n) a[t] = 2;
    else a[t] += 3;
  }
}

__global__ void early_exit(int *a, int n) {
  const int t = threadIdx.x;
  if (t >= n) return;
  a[t] = t < n ? a[t] ^ 1 : 0;
}

__global__ void loop_range(int *a, int n) {
  for (int i = 2; i < 6; ++i)
    if (i >= 0 && i < 8 && i < n) a[threadIdx.x * 8 + i] = i;
}

__global__ void falling_loop(int *a) {
  for (int i = 7; i > 0; --i)
    if (i < 8) a[threadIdx.x * 8 + i] = i;
}

__global__ void __launch_bounds__(64) launch_bound(int *a) {
  if (threadIdx.x < 64) a[threadIdx.x] = min((int)threadIdx.x, 100);
}

__global__ void shift_and_product(int *a, int n) {
  const int t = threadIdx.x;
  if ((t >> 5) < n)
    if (t < n * 32) a[t] = 1;
}

__global__ void positive_divisor(int *a, int n, int k) {
  const int t = threadIdx.x;
  if (k > 0 && t / k < n)
    if (t < n * k) a[t] = 1;
}

__global__ void stricter_inside(int *a, int n) {
  const int t = threadIdx.x;
  if (t < n)
    if (t + 8 < n) a[t] = 1;
}

__global__ void stricter_later(int *a, int n) {
  const int t = threadIdx.x;
  if (t < n && t + 8 < n) a[t] = 1;
}

__global__ void repeated_load(int *__restrict__ a, const int *__restrict__ keys) {
  const int t = threadIdx.x;
  if (keys[t] > 4) {
    a[t] = 1;
    if (keys[t] > 0) a[t] = 2;
  }
}
