// launch: grid=1
__global__ void quotients(float2 *out, const float *in) {
  const int t = threadIdx.x;
  out[t] = make_float2(in[t * 2 / 30], in[(t * 2 + 1) / 30]);
}

__global__ void one_lane_is_loaded(int *out, const int *in) {
  const int t = threadIdx.x;
  int2 at = make_int2(t, in[t] & 7);
  int2 twice;
  twice.x = t * 2;
  twice.y = at.y * 2;
  out[t] = t * 2 + twice.y;
}
