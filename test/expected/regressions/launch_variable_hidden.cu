// A swizzle hides blockIdx, so an earlier use of the real one cannot move past it.
// cutidy: -O1
// launch: grid=1 block=8
__global__ void k(int *out, const int *in) {
  int2 a = make_int2(blockIdx.x, 1);
  const dim3 blockIdx(3, 2, 1);
  out[threadIdx.x] = (int)(in[a.x] + in[1] + blockIdx.x);
}
