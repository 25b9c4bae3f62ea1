// The bound does not double in size with each check that it takes in.
// launch: grid=1 block=1
__global__ void k(int *out, int n, int a0, int a1, int a2, int a3, int a4, int a5, int a6, int a7, int a8, int a9, int a10, int a11, int a12, int a13, int a14, int a15, int a16, int a17, int a18, int a19, int a20, int a21, int a22, int a23, int a24, int a25, int a26, int a27) {
  for (int k = 0; k < n; ++k)
    if (k < a0 && k < a1 && k < a2 && k < a3 && k < a4 && k < a5 && k < a6 && k < a7 && k < a8 && k < a9 && k < a10 && k < a11 && k < a12 && k < a13 && k < a14 && k < a15 && k < a16 && k < a17 && k < a18 && k < a19 && k < a20 && k < a21 && k < a22 && k < a23 && k < a24 && k < a25 && k < a26 && k < a27) out[k] = 1;
}
