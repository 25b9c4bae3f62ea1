__global__ void arithmetic(const int2 *in, int2 *out, uchar2 *bytes, float2 *reals) {
  const int t = threadIdx.x;
  const int2 a = in[t], b = make_int2(t + 1, 3);
  out[4 * t] = make_int2(((a.x & 255) * (b.x - 1)) + -b.x, ((a.y & 255) * (b.y - 1)) + -b.y);
  const int2 operand = in[t];
  out[4 * t + 1] = make_int2(~operand.x ^ (b.x << 2), ~operand.y ^ (b.y << 2));
  out[4 * t + 2] = make_int2((a.x < b.x) && !a.x, (a.y < b.y) && !a.y);
  out[4 * t + 3] = make_int2(min(a.x, b.x), min(a.y, b.y));
  // The sum wraps in each byte before it is halved.
  const uchar2 lhs = bytes[t];
  const uchar2 lhs_2 = make_uchar2(lhs.x + 250, lhs.y + 250);
  bytes[t] = make_uchar2(lhs_2.x / 2, lhs_2.y / 2);
  reals[t] = make_float2(b.x * 0.5f, b.y * 0.5f);
}
