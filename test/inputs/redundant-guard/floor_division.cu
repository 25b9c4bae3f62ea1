// launch: grid=1 block=1
__global__ void rounded_down(float *out, int n) {
  for (int k = -9; k < n / 12 + (n % 12 >> 31); ++k)
    if (k * 12 + 11 < n) out[k + 9] = 1.0f;
}

// Without the correction, or with another's, a negative n rounds up.
__global__ void rounded_up(float *out, int n) {
  for (int k = -9; k < n / 12; ++k)
    if (k * 12 + 11 < n) out[k + 9] = 1.0f;
}

__global__ void other_remainder(float *out, int n) {
  for (int k = -9; k < n / 12 + (n % 5 >> 31); ++k)
    if (k * 12 + 11 < n) out[k + 9] = 1.0f;
}

__global__ void nested_quotients(float *out, int i, int w, int h, int n) {
  if (i >= 0 && w > 0 && h > 0 && i < n * h * w)
    if (i / w / h < n) out[0] = 1.0f;
}
