// The file's own operator need not be lane-wise, and is used as it is.
// finding: none
__device__ float2 operator*(float2 a, float2 b) {
  return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

__global__ void own_operator(float2 *z) {
  z[threadIdx.x] = z[threadIdx.x] * (make_float2)(0.0f, 1.0f);
}
