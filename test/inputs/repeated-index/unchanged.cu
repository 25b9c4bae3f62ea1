// finding: none
__global__ void divisor_may_be_zero(int *out, int n, int w) {
  if (out[0] > 0) out[1] = n / w;
  if (out[2] > 0) out[3] = n / w;
}

__global__ void divides_only_if_asked(int *out, int n, int w, int use) {
  out[0] = use > 0 && n / w > 1;
  out[1] = use > 1 && n / w > 2;
}

__global__ void product_may_overflow(int *out, int a, int b) {
  if (out[0] > 0) out[1] = a * b * a * b * a;
  if (out[2] > 0) out[3] = a * b * a * b * a;
}

__global__ void operand_is_assigned(int *out, int n, int w) {
  if (w < 1) return;
  out[0] = n / w;
  n = out[2];
  out[1] = n / w;
}

__global__ void operand_is_loaded(int *out, int w) {
  out[0] = out[2] / w;
  out[1] = out[2] / w;
}
