// An integer scalar takes the vector's type only if that surely holds it.
__global__ void scalar_types(const int2 *in, int2 *out, float2 *reals, const uchar2 *bytes) {
  const int t = threadIdx.x;
  const unsigned by = t + 1;
  const int2 a = in[t];
  const uchar2 b = bytes[t];
  out[4 * t] = (a / by) >> 1;
  out[4 * t + 1] = b * t;
  out[4 * t + 2] = b + 256;
  out[4 * t + 3] = b + 255;
  reals[t] = a + 1u;
}
