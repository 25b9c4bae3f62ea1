// The call that another repair writes means the toolkit's function.
// cutidy: --checks=-*,cutidy-toolkit-redefinition,cutidy-vector-operator
__device__ float2 own_make_float2(float x, float y) { return {y, x}; }

__global__ void maker(float2 *out) {
  const float2 swapped = own_make_float2(1.0f, 2.0f);
  out[threadIdx.x] = make_float2(-swapped.x, -swapped.y);
}
