// A copy of the loop would have its own shared array.
// cutidy: -O2 --checks=-*,cutidy-loop-tail
#define SMEM(n) ({ __shared__ int s[n]; s; })
__global__ void k(int *out, int n, int w) {
  for (int k = 0; k < (n + 15) / 16; ++k) {
    int *s = SMEM(64);
    if (k == 0) s[threadIdx.x] = 0;
    if (k * 16 + 3 < n) s[threadIdx.x] += 1;
    out[threadIdx.x] = s[threadIdx.x];
  }
}
