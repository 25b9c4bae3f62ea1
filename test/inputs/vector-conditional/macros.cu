#define SELECT(m, a, b) ((m) ? (a) : (b))
#define STORE(p, v) do { if (p) *(p) = (v); } while (0)

__global__ void macros(const float2 *in, float2 *out) {
  const int t = threadIdx.x;
  const int2 m = make_int2(t & 1, t & 2);
  const float2 first = SELECT(m, in[0], in[1]);
  STORE(out + t, m ? in[2] : first);
}
