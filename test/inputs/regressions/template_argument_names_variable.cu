// A variable that a template argument names keeps its type.
// cutidy: -O1
template <int S> __device__ int f() { return S; }
__global__ void k(int *out) {
  long long i = threadIdx.x;
  out[i] = f<sizeof(i)>();
}
