// A temporary goes before the statement only where that evaluates it as often.
__device__ int2 pick(int2 mask, const int2 *p) { return mask ? p[0] : p[1]; }

__global__ void positions(const int2 *in, int2 *out, int n) {
  const int t = threadIdx.x;
  const int2 m = make_int2(t & 1, t & 2), zero = make_int2(0, 0);
  int2 sum = pick(m, in);
  if (t < n) sum = m ? in[t] : sum;
  else
    sum = m ? sum : in[0];
  if (t < n && (m ? in[t] : zero).x > 1)
    sum.x += 1;
  for (int i = 0; i < 4 && (m ? in[i] : zero).y; ++i)
    sum.y += 1;
  switch (t) {
  case 0:
    sum = m ? in[1] : /* kept */ sum;
    break;
  default:
    break;
  }
  out[t] = m ? (sum ? in[2] : zero) : (in[3] ? sum : m);
}
