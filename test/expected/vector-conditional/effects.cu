// Each operand is evaluated once, and the mask first.
__device__ int2 bump(int2 &v) {
  v = make_int2(!v.x, v.y + 1);
  return v;
}

__global__ void effects(int2 *out) {
  const int t = threadIdx.x;
  int2 m = make_int2(t & 1, t & 2), calls = make_int2(0, 0);
  const int2 mask = m;
  const int2 if_true = bump(m);
  const int2 if_false = bump(calls);
  out[3 * t] = make_int2(mask.x ? if_true.x : if_false.x, mask.y ? if_true.y : if_false.y);
  out[3 * t + 1] = (bump(calls), [&] { const int2 mask_2 = m; const int2 if_true_2 = calls; const int2 if_false_2 = bump(m); return make_int2(mask_2.x ? if_true_2.x : if_false_2.x, mask_2.y ? if_true_2.y : if_false_2.y); }());
  out[3 * t + 2] = calls;
}
