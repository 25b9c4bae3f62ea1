// The same text can name different things in two scopes.
// cutidy: -O1
template <int K> __device__ int f(int x) { return x - K; }
__global__ void k(int *out, int x) {
  const int K = 1;
  if (f<K>(x) > 0) {
    const int K = 5;
    if (f<K>(x) > 0) out[0] = 1;
  }
}
__global__ void k2(int *out, int x) {
  typedef int T;
  if (x < sizeof(T)) {
    typedef char T;
    if (x < sizeof(T)) out[0] = 1;
  }
}
__global__ void k3(int *out, int2 p, int2 q) {
  auto [a, b] = p;
  if (a > 0) {
    auto [a, b] = q;
    if (a > 0) out[0] = 1;
  }
}
