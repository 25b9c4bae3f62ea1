// A bit cast is no conversion.
// cutidy: -O1
__global__ void k(float *out, const int *in) {
  out[threadIdx.x] = (__builtin_bit_cast(float, in[0]));
}
