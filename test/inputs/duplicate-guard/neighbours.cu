// launch: grid=1
__global__ void same_meaning(int *a, int *b, int *c, int n) {
  const int t = threadIdx.x;
  if (t < n) a[t] = 1;
  if (n > t) b[t] = 2;
  if (!(t + 1 > n)) c[t] = 3;
}

__global__ void opposite(int *a, int n) {
  const int t = threadIdx.x;
  if (t < n) a[t] = 1;
  if (t >= n) a[t] = 2;
}

__global__ void shared_conjunct(int *a, int *b, int n) {
  const int t = threadIdx.x;
  if (t < n && t % 2 == 0) a[t] = 1;
  if (t < n && t % 3 == 0) b[t] = 2;
}

__global__ void shifted(int *a, int *b, int n) {
  const int t = threadIdx.x;
  if ((t >> 3) < n) a[t] = 1;
  if (t < n * 8) b[t] = 2;
}

__global__ void restrict_store(int *__restrict__ a, const int *__restrict__ flags) {
  const int t = threadIdx.x;
  if (flags[t] > 0) a[2 * t] = 1;
  if (flags[t] > 0) a[2 * t + 1] = 2;
}

__global__ void uniform_barrier(int *a, int n) {
  __shared__ int ring[1024];
  const int t = threadIdx.x;
  if (n > 2) ring[t] = t;
  if (n > 2) __syncthreads();
  if (n > 2) a[t] = ring[blockDim.x - 1 - t];
}

__global__ void same_local_name(int *a, int *b, int n) {
  const int t = threadIdx.x;
  if (t < n) {
    int v = a[t];
    a[t] = v ^ 1;
  }
  if (t < n) {
    int v = b[t];
    b[t] = v ^ 2;
  }
}
