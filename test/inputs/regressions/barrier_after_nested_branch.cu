// A branch inside a loop splits a warp too, so the second barrier stays.
// cutidy: -O1
__global__ void k3(unsigned *out) {
  int x = 0;
  __syncthreads();
  for (int i = 0; i < 4; ++i) if (threadIdx.x % 4 == i) x += i;
  __syncthreads();
  out[threadIdx.x] = __activemask() + x;
}
