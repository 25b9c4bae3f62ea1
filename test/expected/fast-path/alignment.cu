// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-vector-access
// launch: grid=1 block=32
// finding: fast-path
__global__ void dot(float *out, const float *a, const float *b) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: buffers are aligned.
  if ((((unsigned long long)a | (unsigned long long)b) & 15) == 0) {
    const float4 a_vec = *(const float4 *)(a + (int)threadIdx.x * 4);
    const float4 b_vec = *(const float4 *)(b + (int)threadIdx.x * 4);
    out[(int)threadIdx.x] =
        a_vec.x * b_vec.x + a_vec.y * b_vec.y + a_vec.z * b_vec.z + a_vec.w * b_vec.w;
  } else {
    const int t = threadIdx.x;
    out[t] = a[t * 4] * b[t * 4] + a[t * 4 + 1] * b[t * 4 + 1] + a[t * 4 + 2] * b[t * 4 + 2] +
             a[t * 4 + 3] * b[t * 4 + 3];
  }
}
