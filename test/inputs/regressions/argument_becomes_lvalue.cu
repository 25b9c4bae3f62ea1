// Without its select, the argument would pick the overload for references.
// cutidy: -O1
__device__ int g(long long x) { return (int)x; }
__device__ int g(int &x) { return ++x; }
__global__ void f(int *a, int *out) {
  int t = threadIdx.x;
  out[t] = g(t >= 0 ? a[t] : 0);
}
