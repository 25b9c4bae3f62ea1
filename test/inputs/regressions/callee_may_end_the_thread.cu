// The call may end the thread before the division, so that stays behind it.
// cutidy: -O1
__device__ int check(int d) { if (d == 0) asm("exit;"); return 0; }
__global__ void k(int *out, int x, int d) {
  out[x / d + x / d * 2] = check(d);
}
