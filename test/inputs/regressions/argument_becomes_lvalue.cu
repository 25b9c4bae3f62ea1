// Without its select, the argument would pick the overload for references.
// cutidy: -O1
__device__ int g(long long x) { return (int)x; }
__device__ int g(int &x) { return ++x; }
__global__ void f(int *a, int *out) {
  int t = threadIdx.x;
  out[t] = g(t >= 0 ? a[t] : 0);
}
template <class T> __device__ int h(T x) { return 1; }
__device__ int h(int &x) { return 2; }
__global__ void folded(int *a, int *out) {
  int t = threadIdx.x;
  out[t] = h(t >= 0 ? a[t] : 0);
}
__global__ void named(int *a, int *out, int n) {
  int t = threadIdx.x;
  int i = t * n + 3 * t + n;
  out[t] = h(t * n + 3 * t + n) + a[i];
}
