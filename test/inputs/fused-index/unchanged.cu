// finding: none
__global__ void other_pitch(int *out, int w, int pitch) {
  const int i = threadIdx.x;
  out[i / w * pitch + i % w] = i;
}

__global__ void divisor_may_be_negative(int *out, int w, int h) {
  const int i = threadIdx.x;
  if (i / w < h) out[i] = 1;
}

__global__ void dividend_may_be_negative(int *out, int i, int w, int h) {
  if (w > 0)
    if (i / w < h) out[0] = 1;
}

__global__ void product_may_overflow(int *out, int w, int h) {
  const int i = threadIdx.x;
  if (w > 0 && h > 0) out[i] = i / w / h;
}
