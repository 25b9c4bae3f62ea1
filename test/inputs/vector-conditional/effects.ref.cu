__global__ void effects(int2 *out) {
  const int t = threadIdx.x, x = t & 1, y = t & 2;
  out[3 * t] = make_int2(x ? 0 : 1, y ? y + 1 : 1);
  out[3 * t + 1] = make_int2(x, 2);
  out[3 * t + 2] = make_int2(0, 2);
}
