// The enumerator hides the variable that holds the quotient.
// cutidy: -O1
__global__ void k(int *out, int x, int w) {
  const int div_w = x * 5 / w;
  int c = div_w;
  out[0] = c;
  { enum { c = 4 }; out[1] = div_w; }
}
