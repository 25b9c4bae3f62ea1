// Values are converted, never bits: each lane of `narrow` is negative.
__device__ float2 toReal(int2 v) { return v; }
__device__ long long total(const longlong2 &v) { return v.x + v.y; }

__global__ void conversions(longlong2 *wide, float2 *reals) {
  const int t = threadIdx.x;
  const int2 narrow = (int2)(-t - 1, -7);
  longlong2 first = narrow;
  longlong2 second(narrow);
  wide[3 * t] = narrow;
  wide[3 * t + 1] = total(narrow) + first.x + second.y;
  wide[3 * t + 2] = t & 1 ? narrow : first;
  reals[4 * t] = (float2)narrow;
  reals[4 * t + 1] = static_cast<float2>(wide[3 * t]);
  reals[4 * t + 2] = toReal(narrow);
  reals[4 * t + 3] = make_float2(0.25f);
}
