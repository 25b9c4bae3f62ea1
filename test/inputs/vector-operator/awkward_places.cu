// no-harness: the cases are about spelling, which nvcc checks
struct Tile {
  using vector = float2;
  vector data[4];
};

__device__ float2 after_keyword(float2 a, float2 b) { return(a + b); }

__global__ void member_type(float2 *out, const Tile *tile, float2 b) {
  out[threadIdx.x] = tile->data[threadIdx.x] + b;
}

__global__ void after_bracket(int *out, const int2 *a, const int2 *b, int n) {
  out[0] = n > 0 ? out[(a[n] + b[n]).x] : 0;
}

__global__ void guard_under_if(float2 *out, const float2 *a, int n) {
#ifdef CHECK_BOUNDS
  if (n > 0)
#endif
    out[n] = a[n] + a[0];
}

__global__ void split_by_if(float2 *out, const float2 *a, int n) {
  if (n > 0)
    out[n] =
#ifndef NO_BIAS
        a[n] + a[0];
#else
        a[n];
#endif
}
