// A suppressed declaration stays, though nothing reads it any more.
// cutidy: -O1
// launch: grid=1 block=1
__global__ void k(float *out) {
  int t = threadIdx.x; // NOLINT
  out[0] = 1;
}
