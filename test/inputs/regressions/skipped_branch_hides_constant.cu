// The skipped branch declares another N.
// cutidy: -O1
const int N = 4;
__global__ void k(int *out, int x) {
  if (x < N) {
#ifdef SMALL
    const int N = 1;
#endif
    if (x < N) out[0] = 1;
  }
}
