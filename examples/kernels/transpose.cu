// Transposes a matrix of any shape. Indices are 64 bits wide, and division is
// corrected for signs that never occur. Try it with and without
// --assume='rows > 0'. Launch: ceil(rows * cols / 256) blocks of 256.
extern "C" __global__ void __launch_bounds__(256) transpose(float* __restrict__ y, const float* __restrict__ x, long long rows, long long cols) {
  if (((((long long)((int)blockIdx.x)) * 256LL) + ((long long)((int)threadIdx.x))) < (rows * cols)) {
    long long rmod = (((((long long)((int)blockIdx.x)) * 256LL) + ((long long)((int)threadIdx.x))) % rows);
    long long rdiv = (((((long long)((int)blockIdx.x)) * 256LL) + ((long long)((int)threadIdx.x))) / rows);
    y[((((long long)((int)blockIdx.x)) * 256LL) + ((long long)((int)threadIdx.x)))] = x[((((((rows >= 0LL) && (rmod >= 0LL)) || ((rows < 0LL) && (rmod <= 0LL))) ? rmod : (rmod + rows)) * cols) + ((((rows >= 0LL) && (rmod >= 0LL)) || ((rows < 0LL) && (rmod <= 0LL))) ? rdiv : (rdiv - 1LL)))];
  }
}
