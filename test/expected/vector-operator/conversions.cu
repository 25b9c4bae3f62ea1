// Values are converted, never bits: each lane of `narrow` is negative.
__device__ float2 toReal(int2 v) { return make_float2(v.x, v.y); }
__device__ long long total(const longlong2 &v) { return v.x + v.y; }

__global__ void conversions(longlong2 *wide, float2 *reals) {
  const int t = threadIdx.x;
  const int2 narrow = make_int2(-t - 1, -7);
  longlong2 first = make_longlong2(narrow.x, narrow.y);
  longlong2 second(make_longlong2(narrow.x, narrow.y));
  wide[3 * t] = make_longlong2(narrow.x, narrow.y);
  const long long source = total(make_longlong2(narrow.x, narrow.y)) + first.x + second.y;
  wide[3 * t + 1] = make_longlong2(source, source);
  wide[3 * t + 2] = t & 1 ? make_longlong2(narrow.x, narrow.y) : first;
  reals[4 * t] = make_float2(narrow.x, narrow.y);
  const longlong2 source_2 = wide[3 * t];
  reals[4 * t + 1] = make_float2(source_2.x, source_2.y);
  reals[4 * t + 2] = toReal(narrow);
  reals[4 * t + 3] = make_float2(0.25f, 0.25f);
}
