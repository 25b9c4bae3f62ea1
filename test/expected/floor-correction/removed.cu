// launch: grid=2
__global__ void select_form(int *out, int w) {
  const int t = threadIdx.x;
  if (w > 0) {
    out[2 * t] = t / w;
    out[2 * t + 1] = t % w;
  }
}

__global__ void both_signs(int *out, int w) {
  const int t = threadIdx.x;
  if (w > 0)
    out[t] = t / w;
}

__global__ void shift_form(int *out, int w) {
  const int t = threadIdx.x;
  if (w > 0) out[t] = t / w;
}

__global__ void mask_form(long long *out, long long w) {
  const long long t = threadIdx.x;
  if (w > 0) out[t] = t % w;
}

__global__ void small_operand(int *out) {
  const int t = threadIdx.x;
  if (t < 24) out[t] = t;
}
