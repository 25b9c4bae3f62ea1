// A call cannot move past a local that has the name of its template argument.
// cutidy: -O1
constexpr int N = 3;
template <int M> __device__ int times(int x) { return x * M; }
__global__ void k(int *out, const int *in) {
  int t = threadIdx.x;
  int2 a = make_int2(times<N>(t), t);
  { constexpr int N = 5; out[t] = in[a.x] + in[t] + N; }
}
