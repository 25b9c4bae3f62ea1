// A pointer is not formed for a loop that does not run.
// cutidy: -O2 --checks=-*,cutidy-stepped-pointer
// launch: kernel=kernel1541 grid=268435448,1,1 block=8,1,1 n=2147483584 m=-2147483648 stride1=-2147483648 stride2=1 flag=1
extern "C" __global__ void __launch_bounds__(16) kernel1541(float* __restrict__ out, float* __restrict__ data, float* __restrict__ bias, int n, int m, int stride1, int stride2, int flag) {
  for (int k3 = 0; k3 < m; ++k3) {
    out[(((int)blockIdx.x) * 8)] = data[(((((int)blockIdx.x) * 8) * stride1) + k3)];
  }
}
