// A C-style cast would move the pointer to the base class.
// cutidy: -O1
struct Pad { int z; };
struct Padded : Pad, float2 {};
__global__ void k(Padded *d, float *o) { o[threadIdx.x] = reinterpret_cast<float2 *>(d)->x; }
