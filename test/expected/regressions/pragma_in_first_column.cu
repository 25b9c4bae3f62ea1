// A loop takes its indentation from its own line, not from its pragma's.
// cutidy: -O1
__global__ void k(int *d, const int *s, size_t n) {
    const int id = (int)threadIdx.x;
    const int step = (int)blockDim.x;
#pragma unroll(5)
    for (size_t i = (size_t)id; i < n; i += (size_t)step) {
        d[i] = s[i];
    }
}
