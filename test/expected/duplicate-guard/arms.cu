// launch: grid=1
__global__ void identical(int *a, int n) {
  const int t = threadIdx.x;
  const int v = t * 2;
  a[t] = v;
}

__global__ void full_tile(int *a, int n) {
  const int t = threadIdx.x;
  if (t < n) a[t] = 5;
}
