// The attribute aligns the pointer itself, not what it points to.
// cutidy: -O2
__device__ void fill(float *out __attribute__((aligned(16))), float x) {
  out[0] = x; out[1] = x; out[2] = x; out[3] = x;
}
