// An integer scalar takes the vector's type only if that surely holds it.
__global__ void scalar_types(const int2 *in, int2 *out, float2 *reals, const uchar2 *bytes) {
  const int t = threadIdx.x;
  const unsigned by = t + 1;
  const int2 a = in[t];
  const uchar2 b = bytes[t];
  out[4 * t] = make_int2((a.x / by) >> 1, (a.y / by) >> 1);
  out[4 * t + 1] = make_int2(b.x * t, b.y * t);
  out[4 * t + 2] = make_int2(b.x + 256, b.y + 256);
  const uchar2 source = make_uchar2(b.x + 255, b.y + 255);
  out[4 * t + 3] = make_int2(source.x, source.y);
  reals[t] = make_float2(a.x + 1u, a.y + 1u);
}
