// Another namespace's function, and another overload under other flags, keep their names.
// no-harness: only names change
__device__ float max(float a, float b) { return a > b ? a : b + 1.0f; }
namespace other {
__device__ float max(float a, float) { return a; }
}
#ifdef SHORTS
__device__ short max(short a, short b) { return a > b ? a : b; }
#endif

__global__ void namesakes(float *f) { f[0] = max(f[0], other::max(f[1], f[2])); }
