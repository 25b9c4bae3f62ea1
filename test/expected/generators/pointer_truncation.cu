// The low bits of a pointer say how it is aligned; only nvcc takes the cast.
// cutidy: -O1
// no-harness: Clang refuses the cast
__global__ void pointer_truncation(float *out, int n) {
  const unsigned low = (unsigned)out;
  if (n > 1) {
    if (low % 16 == 0 && (int)(out + 1) > 0)
      out[threadIdx.x] = 0.0f;
  }
}
