// cutidy: -O1
// launch: kernel=ops::first grid=1
// launch: kernel=second<4> grid=1
// launch: kernel=scratch grid=1 block=32
namespace ops {
__global__ void first(int *out, int n);

__global__ void first(int *out, int n) {
  if (n > 1) {
    out[0] = 1;
  }
}
} // namespace ops

template <int Width> __global__ void second(int *out, int n) {
  if (n > 1) {
    out[0] = Width;
  }
}

__global__ void scratch(int *out, int n) {
  extern __shared__ int cells[];
  const int t = threadIdx.x;
  if (t < n) {
    cells[t] = t;
    out[t] = cells[t];
  }
}

int host_code(int n) {
  if (n > 1) {
    if (n > 0) return 1;
  }
  return 0;
}
