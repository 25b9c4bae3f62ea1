__global__ void macros(const float2 *in, float2 *out) {
  const int t = threadIdx.x;
  const float2 low = in[1], high = in[2];
  out[t] = make_float2(t & 1 ? high.x : low.x, t & 2 ? high.y : low.y);
}
