// launch: grid=1
__global__ void quotients(float2 *out, const float *in) {
  const int t = threadIdx.x;
  int2 at = make_int2(t * 2 + 1 * 0, t * 2 + 1 * 1);
  int2 by = make_int2(30, 30);
  int2 row;
  row.x = at.x / by.x;
  row.y = at.y / by.y;
  out[t] = make_float2(in[row.x], in[row.y]);
}

__global__ void one_lane_is_loaded(int *out, const int *in) {
  const int t = threadIdx.x;
  int2 at = make_int2(t, in[t] & 7);
  int2 twice;
  twice.x = at.x * 2;
  twice.y = at.y * 2;
  out[t] = twice.x + twice.y;
}
