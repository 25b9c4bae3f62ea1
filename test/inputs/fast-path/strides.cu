// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-fused-index
// launch: grid=1 block=32 w=8 row=8 column=1
// launch: grid=1 block=32 w=8 row=20 column=2
// launch: grid=1 block=32 w=-8 row=-8 column=1
__global__ void fill(int *out, int w, int row, int column) {
  out[(int)threadIdx.x / w * row + (int)threadIdx.x % w * column] = 1;
}

// A test at the top would compute the extent where the input does not.
// launch: grid=1 block=32 a=2147483647 b=2 outer=8 inner=1
// launch: grid=1 block=32 a=3 b=2 outer=6 inner=1
__global__ void extent_may_overflow(int *out, int a, int b, int outer, int inner) {
  out[0] = 1;
  if (a < 100)
    out[(int)threadIdx.x / (a * b) * outer + (int)threadIdx.x % (a * b) * inner] = 1;
}
