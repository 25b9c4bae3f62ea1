// The split must not call the namespace's `min` and `max`.
// cutidy: -O2 --checks=-*,cutidy-loop-tail,cutidy-redundant-guard
// launch: kernel=app::k grid=1 block=1 lo=1 m=9 n=5
// launch: kernel=app::k grid=1 block=1 lo=16777217 m=16777225 n=16777221
namespace app {
__device__ float min(float a, float b) { return a < b ? a : b; }
__device__ float max(float a, float b) { return a > b ? a : b; }
__global__ void k(float *out, int lo, int m, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (lo < 0 || m < 0 || n < 0) return;
  for (int k = lo; k < (((n - lo) >> 2) * 4 + lo < m ? ((n - lo) >> 2) * 4 + lo : m); ++k) {
    out[k] += 1;
    out[k + m] = 0;
  }
  for (int k = ((n - lo) >> 2) * 4 + lo > lo ? ((n - lo) >> 2) * 4 + lo : lo; k < m; ++k) { if (k < n) out[k] += 1; out[k + m] = 0; }
}
}
