// `&` evaluates its right operand even where the left is false, so it cannot leave the loop as it is.
// cutidy: -O1
__global__ void k(int *out, int m, int d, int x) {
  for (int k = 0; k < m; ++k)
    if ((d > 0) & (x / d > 3)) out[k] = 1;
}
