// The enumerator hides the variable that holds the quotient.
// cutidy: -O1
__global__ void k(int *out, int x, int w) {
  int c = x * 5 / w;
  out[0] = c;
  { enum { c = 4 }; out[1] = x * 5 / w; }
}
