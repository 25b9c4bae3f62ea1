// launch: grid=1
__global__ void digits(int *out, int w) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int i = threadIdx.x;
  out[i] = i;
}

__global__ void literal_digits(int *out) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int i = threadIdx.x;
  out[i] = i;
}

__global__ void bound(int *out, int w, int h) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int i = threadIdx.x;
  if (w > 0) {
    if (i < (long long)h * w) out[i] = 1;
  }
}

__global__ void two_divisions(int *out, int w, int h) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int i = threadIdx.x;
  if (w > 0 && w < 4096 && h > 0 && h < 4096) out[i] = i / (h * w);
}

__global__ void chained(int *out, int w, int h) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int i = threadIdx.x;
  if (w > 0 && h > 0) out[i] = (i / w % h) ^ (i % w);
}
