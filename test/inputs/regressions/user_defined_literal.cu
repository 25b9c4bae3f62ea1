// A user-defined literal is no call.
// cutidy: -O1
__device__ float operator""_k(unsigned long long v) { return v * 1000.0f; }
__global__ void k(float *out) { out[threadIdx.x % 1024] = 2_k; }
