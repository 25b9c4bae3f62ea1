// Equal arms stay apart where threads meet in them.
// cutidy: -O1
// launch: grid=1 block=32 out=32
__global__ void k(unsigned *out) {
  int t = threadIdx.x;
  out[t] = t < 16 ? __activemask() : __activemask();
}
