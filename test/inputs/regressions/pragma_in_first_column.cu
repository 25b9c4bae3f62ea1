// A loop takes its indentation from its own line, not from its pragma's.
// cutidy: -O1
__global__ void k(int *d, const int *s, size_t n) {
    size_t id = threadIdx.x;
    size_t step = blockDim.x;
#pragma unroll(5)
    for (size_t i = id; i < n; i += step) {
        d[i] = s[i];
    }
}
