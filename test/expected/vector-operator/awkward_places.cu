// no-harness: the cases are about spelling, which nvcc checks
struct Tile {
  using vector = float2;
  vector data[4];
};

__device__ float2 after_keyword(float2 a, float2 b) { return make_float2(a.x + b.x, a.y + b.y); }

__global__ void member_type(float2 *out, const Tile *tile, float2 b) {
  const float2 lhs = tile->data[threadIdx.x];
  out[threadIdx.x] = make_float2(lhs.x + b.x, lhs.y + b.y);
}

__global__ void after_bracket(int *out, const int2 *a, const int2 *b, int n) {
  out[0] = n > 0 ? out[([&] { const int2 lhs_2 = a[n]; const int2 rhs = b[n]; return make_int2(lhs_2.x + rhs.x, lhs_2.y + rhs.y); }()).x] : 0;
}

__global__ void guard_under_if(float2 *out, const float2 *a, int n) {
#ifdef CHECK_BOUNDS
  if (n > 0)
#endif
    out[n] = [&] { const float2 lhs_3 = a[n]; const float2 rhs_2 = a[0]; return make_float2(lhs_3.x + rhs_2.x, lhs_3.y + rhs_2.y); }();
}

__global__ void split_by_if(float2 *out, const float2 *a, int n) {
  if (n > 0)
    out[n] =
#ifndef NO_BIAS
        [&] { const float2 lhs_4 = a[n]; const float2 rhs_3 = a[0]; return make_float2(lhs_4.x + rhs_3.x, lhs_4.y + rhs_3.y); }();
#else
        a[n];
#endif
}
