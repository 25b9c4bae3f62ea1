#define SELECT(m, a, b) ((m) ? (a) : (b))
#define STORE(p, v) do { if (p) *(p) = (v); } while (0)

__global__ void macros(const float2 *in, float2 *out) {
  const int t = threadIdx.x;
  const int2 m = make_int2(t & 1, t & 2);
  const float2 if_true = in[0];
  const float2 if_false = in[1];
  const float2 first = make_float2(m.x ? if_true.x : if_false.x, m.y ? if_true.y : if_false.y);
  STORE(out + t, [&] { const float2 if_true_2 = in[2]; return make_float2(m.x ? if_true_2.x : first.x, m.y ? if_true_2.y : first.y); }());
}
