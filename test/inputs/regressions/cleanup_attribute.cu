// done runs at the end of the block, so the block must keep its braces.
// cutidy: -O1
// launch: grid=1 block=1
__device__ int last;
__device__ void done(int *p) { last = *p; }
__global__ void k(int *out) {
  if (threadIdx.x < 1024) { int held __attribute__((cleanup(done))) = 1; out[0] = held; }
  out[1] = last;
}
