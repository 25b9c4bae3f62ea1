// A chain of variables that each name the last twice is not written out.
__global__ void f(const float *in, float *out, int n) {
  int t = threadIdx.x;
  int a0 = n;
  int a1 = (a0 >> 3) + (a0 & 1023) * 5;
  int a2 = (a1 >> 3) + (a1 & 1023) * 5;
  int a3 = (a2 >> 3) + (a2 & 1023) * 5;
  int a4 = (a3 >> 3) + (a3 & 1023) * 5;
  int a5 = (a4 >> 3) + (a4 & 1023) * 5;
  int a6 = (a5 >> 3) + (a5 & 1023) * 5;
  int a7 = (a6 >> 3) + (a6 & 1023) * 5;
  int a8 = (a7 >> 3) + (a7 & 1023) * 5;
  int a9 = (a8 >> 3) + (a8 & 1023) * 5;
  int a10 = (a9 >> 3) + (a9 & 1023) * 5;
  int a11 = (a10 >> 3) + (a10 & 1023) * 5;
  int a12 = (a11 >> 3) + (a11 & 1023) * 5;
  int a13 = (a12 >> 3) + (a12 & 1023) * 5;
  int a14 = (a13 >> 3) + (a13 & 1023) * 5;
  int a15 = (a14 >> 3) + (a14 & 1023) * 5;
  int a16 = (a15 >> 3) + (a15 & 1023) * 5;
  int a17 = (a16 >> 3) + (a16 & 1023) * 5;
  int a18 = (a17 >> 3) + (a17 & 1023) * 5;
  int a19 = (a18 >> 3) + (a18 & 1023) * 5;
  int a20 = (a19 >> 3) + (a19 & 1023) * 5;
  int a21 = (a20 >> 3) + (a20 & 1023) * 5;
  int a22 = (a21 >> 3) + (a21 & 1023) * 5;
  int a23 = (a22 >> 3) + (a22 & 1023) * 5;
  int a24 = (a23 >> 3) + (a23 & 1023) * 5;
  int a25 = (a24 >> 3) + (a24 & 1023) * 5;
  int a26 = (a25 >> 3) + (a25 & 1023) * 5;
  int a27 = (a26 >> 3) + (a26 & 1023) * 5;
  int a28 = (a27 >> 3) + (a27 & 1023) * 5;
  out[t] = in[a28 + 1 + t] + in[2 + a28 + t] + in[a28 + 3 + t] + in[4 + t + a28];
}
