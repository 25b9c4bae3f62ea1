// The two constants share nothing but their name.
// cutidy: -O1
__global__ void k(int *out) {
  static const int N = 8, &first = N;
  if (threadIdx.x < N) {
    static const int N = 2, &second = N;
    if (threadIdx.x < N) out[threadIdx.x] = 1;
  }
}
