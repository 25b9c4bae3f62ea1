// Where no launch comes, both divisors count as positive, and each as a multiple of the other.
// cutidy: -O2 --checks=-*,cutidy-fused-index
__global__ void k(int *out, int a, int b) {
  if (0) out[0] = 100 / (a - b) + 100 / (b - a);
}
