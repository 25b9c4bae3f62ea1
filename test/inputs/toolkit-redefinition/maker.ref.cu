__global__ void maker(float2 *out) { out[threadIdx.x] = make_float2(-2.0f, -1.0f); }
