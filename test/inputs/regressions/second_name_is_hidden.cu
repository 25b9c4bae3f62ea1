// A variable keeps its name where the one that it equals is hidden.
// cutidy: -O1
__global__ void alias(int *out, int p, int n) {
  int t = threadIdx.x;
  int i = t * n + 3 * t + n;
  int v = p + (t * n + 3 * t + n) * 0;
  for (int p = 0; p < 4; ++p)
    out[t * 4 + p] = v + i;
}
