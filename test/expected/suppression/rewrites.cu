// cutidy: -O1
// launch: grid=1
__global__ void same_line(int *a, int n) {
  if (n < 4) return;
  if (n > 0) a[0] = 1; // NOLINT
  a[3] = 0;
  if (n > 1) a[1] = 1; // NOLINT(cutidy-redundant-*)
  a[4] = 0;
  a[2] = 1; // NOLINT(cutidy-wide-index)
}

__global__ void next_line(int *a) {
  __syncthreads();
  // NOLINTNEXTLINE(cutidy-redundant-barrier)
  __syncthreads();
  a[threadIdx.x] = 1;
}

__global__ void region(int *a, int *b, int n) {
  // NOLINTBEGIN(cutidy-*)
  if (threadIdx.x < n) a[threadIdx.x] = 1;
  if (threadIdx.x < n) b[threadIdx.x] = 2;
  // NOLINTEND(cutidy-*)
}
