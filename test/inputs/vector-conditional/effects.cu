// Each operand is evaluated once, and the mask first.
__device__ int2 bump(int2 &v) {
  v = make_int2(!v.x, v.y + 1);
  return v;
}

__global__ void effects(int2 *out) {
  const int t = threadIdx.x;
  int2 m = make_int2(t & 1, t & 2), calls = make_int2(0, 0);
  out[3 * t] = m ? bump(m) : bump(calls);
  out[3 * t + 1] = (bump(calls), m ? calls : bump(m));
  out[3 * t + 2] = calls;
}
