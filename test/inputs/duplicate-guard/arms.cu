// launch: grid=1
__global__ void identical(int *a, int n) {
  const int t = threadIdx.x;
  if (t < n) {
    const int v = t * 2;
    a[t] = v;
  } else {
    const int w = t * 2;
    a[t] = w;
  }
}

__global__ void full_tile(int *a, int n) {
  const int t = threadIdx.x;
  if (n >= 1024) {
    a[t] = 5;
  } else {
    if (t < n) a[t] = 5;
  }
}
