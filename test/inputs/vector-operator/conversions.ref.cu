__global__ void conversions(longlong2 *wide, float2 *reals) {
  const int t = threadIdx.x;
  wide[3 * t] = wide[3 * t + 2] = make_longlong2(-t - 1, -7);
  wide[3 * t + 1] = make_longlong2(-2 * t - 16, -2 * t - 16);
  for (int i = 0; i < 3; ++i)
    reals[4 * t + i] = make_float2(-t - 1, -7);
  reals[4 * t + 3] = make_float2(0.25f, 0.25f);
}
