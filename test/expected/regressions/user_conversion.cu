// A user's conversion applies to the whole sum.
// cutidy: -O1
struct V { int v; __device__ operator int() const { return v; } };
__device__ V operator+(V a, V b) { return V{a.v * b.v}; }
__global__ void k(float *out, V a, V b) { out[threadIdx.x] = ((int)(a + b)); out[threadIdx.x + 1024] = ((int)a) + ((int)b); }
