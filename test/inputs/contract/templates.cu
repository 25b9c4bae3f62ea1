// What holds for the uses in this file need not hold for every use.
// finding: none
template <int Limit> __global__ void value_parameter(int *out, int n) {
  if (n < 32) {
    out[0] = 1;
    if (n < Limit) out[1] = 1;
  }
}
template __global__ void value_parameter<64>(int *, int);

template <class Index> __global__ void type_parameter(int *out, Index i) {
  if (i + 1 < 8) {
    out[0] = 1;
    if (i < 8) out[1] = 1;
  }
}
template __global__ void type_parameter<int>(int *, int);

template <class Hook> __global__ void unknown_callee(int *out, int n, Hook hook) {
  if (n > 0) {
    hook(n);
    if (n > 0) out[0] = 1;
  }
}
