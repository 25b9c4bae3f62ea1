// Every width, with masks and lanes of unlike types, and scalar arms.
__global__ void widths(const int4 *in, float *out) {
  const int4 v = in[threadIdx.x];
  uint1 one = make_uint1(v.x & 1);
  uchar2 two = make_uchar2(v.x & 2, v.y & 1);
  float3 three = make_float3(v.x & 1, v.y & 1, v.z & 1);
  double1 a = make_double1(1.5), b = make_double1(2.5);
  short2 c = make_short2(3, 4), d = make_short2(5, 6);
  longlong3 e = make_longlong3(7, 8, 9);
  double1 first = make_double1(one.x ? a.x : b.x);
  short2 second = make_short2(two.x ? c.x : d.x, two.y ? c.y : d.y);
  longlong3 third = make_longlong3(three.x ? e.x : 0, three.y ? e.y : 0, three.z ? e.z : 0);
  float4 fourth = make_float4(v.x ? 1.0f : -1.0f, v.y ? 1.0f : -1.0f, v.z ? 1.0f : -1.0f, v.w ? 1.0f : -1.0f);
  out[threadIdx.x] = first.x + second.x + 2 * second.y + third.x + third.y +
                     third.z + fourth.x + 2 * fourth.w;
}
