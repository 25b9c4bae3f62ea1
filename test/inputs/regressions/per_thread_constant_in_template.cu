// `t` depends on a template parameter and still differs between threads, so the loop is not
// unswitched.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-unswitch,cutidy-invariant-division
// launch: kernel=k<8> grid=1 block=64 n=3 w=2
template <int N> __global__ void k(float *out, int n, int w) {
  const int t = threadIdx.x % N;
  for (int i = 0; i < n; ++i) {
    __syncthreads();
    if (t > 3) out[i * 64 + threadIdx.x] = i / w + i % w;
  }
}
template __global__ void k<8>(float *, int, int);
