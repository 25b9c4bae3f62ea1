__global__ void arithmetic(const int2 *in, int2 *out, uchar2 *bytes, float2 *reals) {
  const int t = threadIdx.x;
  const int2 a = in[t], b = make_int2(t + 1, 3);
  out[4 * t] = (a & 255) * (b - 1) + -b;
  out[4 * t + 1] = ~in[t] ^ (b << 2);
  out[4 * t + 2] = (a < b) && !a;
  out[4 * t + 3] = min(a, b);
  // The sum wraps in each byte before it is halved.
  bytes[t] = (bytes[t] + 250) / 2;
  reals[t] = b * 0.5f;
}
