// A macro without arguments can still divide by zero, so the loop must run for it to be computed.
// cutidy: -O1
#define PER (1024 / blockIdx.x)
__global__ void k(int *out, int m) {
  if ((int)blockIdx.x > 0 && PER > 3) {
    for (int k = 0; k < (int)blockIdx.x; ++k) {
      out[k] = 1;
    }
  }
}
