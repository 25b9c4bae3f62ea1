__global__ void arithmetic(const int2 *in, int2 *out, uchar2 *bytes, float2 *reals) {
  const int t = threadIdx.x, x = in[t].x, y = in[t].y;
  out[4 * t] = make_int2((x & 255) * t - t - 1, (y & 255) * 2 - 3);
  out[4 * t + 1] = make_int2(~in[t].x ^ (4 * t + 4), ~in[t].y ^ 12);
  out[4 * t + 2] = make_int2(x == 0, y == 0);
  out[4 * t + 3] = make_int2(min(x, t + 1), min(y, 3));
  bytes[t] = make_uchar2((bytes[t].x + 250) % 256 / 2, (bytes[t].y + 250) % 256 / 2);
  reals[t] = make_float2((t + 1) * 0.5f, 1.5f);
}
