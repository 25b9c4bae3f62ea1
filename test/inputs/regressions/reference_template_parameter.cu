// A template parameter that is a reference is no constant.
// cutidy: -O1
template <int &R> __global__ void k(int *out) {
  if (R > 0) { R = 0; if (R > 0) out[0] = 1; }
}
