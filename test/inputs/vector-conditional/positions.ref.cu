__device__ int2 blend(int2 m, int2 a, int2 b) {
  return make_int2(m.x ? a.x : b.x, m.y ? a.y : b.y);
}

__global__ void positions(const int2 *in, int2 *out, int n) {
  const int t = threadIdx.x;
  const int2 m = make_int2(t & 1, t & 2), zero = make_int2(0, 0);
  int2 sum = blend(m, in[0], in[1]);
  sum = t < n ? blend(m, in[t], sum) : blend(m, sum, in[0]);
  if (t < n && blend(m, in[t], zero).x > 1)
    sum.x += 1;
  for (int i = 0; i < 4 && blend(m, in[i], zero).y; ++i)
    sum.y += 1;
  if (t == 0)
    sum = blend(m, in[1], sum);
  out[t] = blend(m, blend(sum, in[2], zero), blend(in[3], sum, m));
}
