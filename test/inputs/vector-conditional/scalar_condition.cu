// A scalar may choose between whole vectors, and then evaluates only one.
// finding: none
__global__ void scalar_condition(const float2 *in, float2 *out, int n) {
  const int t = threadIdx.x;
  out[t] = t < n ? in[t] : make_float2(0.0f, 0.0f);
}
