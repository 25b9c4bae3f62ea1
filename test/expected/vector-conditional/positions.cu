// A temporary goes before the statement only where that evaluates it as often.
__device__ int2 pick(int2 mask, const int2 *p) { const int2 if_true = p[0]; const int2 if_false = p[1]; return make_int2(mask.x ? if_true.x : if_false.x, mask.y ? if_true.y : if_false.y); }

__global__ void positions(const int2 *in, int2 *out, int n) {
  const int t = threadIdx.x;
  const int2 m = make_int2(t & 1, t & 2), zero = make_int2(0, 0);
  int2 sum = pick(m, in);
  if (t < n) {
    const int2 if_true_2 = in[t];
    sum = make_int2(m.x ? if_true_2.x : sum.x, m.y ? if_true_2.y : sum.y);
  }
  else {
    const int2 if_false_2 = in[0];
    sum = make_int2(m.x ? sum.x : if_false_2.x, m.y ? sum.y : if_false_2.y);
  }
  if (t < n && [&] { const int2 if_true_3 = in[t]; return make_int2(m.x ? if_true_3.x : zero.x, m.y ? if_true_3.y : zero.y); }().x > 1)
    sum.x += 1;
  for (int i = 0; i < 4 && [&] { const int2 if_true_4 = in[i]; return make_int2(m.x ? if_true_4.x : zero.x, m.y ? if_true_4.y : zero.y); }().y; ++i)
    sum.y += 1;
  switch (t) {
  case 0: {
    const int2 if_true_5 = in[1];
    sum = /* kept */ make_int2(m.x ? if_true_5.x : sum.x, m.y ? if_true_5.y : sum.y);
  }
    break;
  default:
    break;
  }
  const int2 if_true_6 = in[2];
  const int2 mask_2 = in[3];
  out[t] = make_int2(m.x ? (sum.x ? if_true_6.x : zero.x) : (mask_2.x ? sum.x : m.x), m.y ? (sum.y ? if_true_6.y : zero.y) : (mask_2.y ? sum.y : m.y));
}
