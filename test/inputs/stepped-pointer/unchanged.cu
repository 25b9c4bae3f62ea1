// nvcc steps a few 32-bit indices well by itself, so these are 64-bit.
// finding: none
__global__ void continues(float *out, int n) {
  for (int k = 0; k < n; ++k) {
    if (k % 3 == 0) continue;
    out[k * 32LL] = 1.0f;
  }
}

__global__ void index_wraps(float *out, unsigned start, int n) {
  for (int k = 0; k < n; ++k) out[(long long)(start + k * 32u)] = 1.0f;
}

__global__ void square(float *out, int n) {
  for (int k = 0; k < n; ++k) out[(long long)k * k] = 1.0f;
}

__global__ void base_moves(float *out, int n) {
  for (int k = 0; k < n; ++k) {
    out[k * 32LL] = 1.0f;
    out += 1;
  }
}

__global__ void offset_is_declared_inside(float *out, const int *rows, int n) {
  for (int k = 0; k < n; ++k) {
    const int row = rows[k & 3];
    out[row + k * 32LL] = 1.0f;
  }
}
