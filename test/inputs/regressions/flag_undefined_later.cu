// N comes from the command line, though it is no macro by the end of the file.
// cutidy: -O2 -- -DN=16
__global__ void k(int *out) {
  if (threadIdx.x < 16) if (threadIdx.x < N) out[threadIdx.x] = 1;
}
#undef N
