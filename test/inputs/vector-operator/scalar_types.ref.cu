__global__ void scalar_types(const int2 *in, int2 *out, float2 *reals, const uchar2 *bytes) {
  const int t = threadIdx.x;
  const unsigned by = t + 1, x = in[t].x, y = in[t].y;
  const int low = bytes[t].x, high = bytes[t].y;
  out[4 * t] = make_int2(x / by / 2, y / by / 2);
  out[4 * t + 1] = make_int2(low * t, high * t);
  out[4 * t + 2] = make_int2(low + 256, high + 256);
  out[4 * t + 3] = make_int2((low + 255) % 256, (high + 255) % 256);
  reals[t] = make_float2(x + 1, y + 1);
}
