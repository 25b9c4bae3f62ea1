// launch: grid=1
__global__ void digits(int *out, int w) {
  const int i = threadIdx.x;
  out[i / w * w + i % w] = i;
}

__global__ void literal_digits(int *out) {
  const int i = threadIdx.x;
  out[i / 60 * 60 + i % 60 / 12 * 12 + i % 12] = i;
}

__global__ void bound(int *out, int w, int h) {
  const int i = threadIdx.x;
  if (w > 0)
    if (i / w < h) out[i] = 1;
}

__global__ void two_divisions(int *out, int w, int h) {
  const int i = threadIdx.x;
  if (w > 0 && w < 4096 && h > 0 && h < 4096) out[i] = i / w / h;
}

__global__ void chained(int *out, int w, int h) {
  const int i = threadIdx.x;
  if (w > 0 && h > 0) out[i] = (i % (w * h) / w) ^ (i % w);
}
