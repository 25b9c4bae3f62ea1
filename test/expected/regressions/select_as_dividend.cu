// The prover's lemmas for the quotient and for the select must not wait on each other.
// cutidy: -O1
__global__ void narrow(int *out, int h, int w) {
  const int b = blockIdx.x;
  out[b] = w && (w ? b : b - 1) / 2 < h;
}

__global__ void wide(int *out, long long c) {
  const int b = (int)blockIdx.x;
  if ((c >= 0 && b ? (long long)b : c) / 2 < c) out[b] = 1;
}
