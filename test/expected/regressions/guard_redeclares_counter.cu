// The guard's body needs its own scope once it is the loop's body.
// cutidy: -O1
__global__ void k(int *out, int m, int c) {
  if (c > 0) {
    for (int i = 0; i < m; ++i) {
      {
        int i = out[0];
        out[0] = i + 1;
      }
    }
  }
}
