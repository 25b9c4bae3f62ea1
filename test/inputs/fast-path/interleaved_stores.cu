// A block step of 16 suggests 16 threads, but each also stores 8 elements on.
// cutidy: -O2
// launch: grid=3,3 block=8,4
// launch: grid=3,3 block=4,4
__global__ void __launch_bounds__(32) two_columns(float *__restrict__ out, const float *__restrict__ in) {
  const int x = (int)blockIdx.x * 16 + (int)threadIdx.x;
  const int y = (int)blockIdx.y * 4 + (int)threadIdx.y;
  float a = 0.0f, b = 0.0f;
  for (int k = 0; k < 8; ++k) {
    if (y + k < 1000 && x + k < 1000) a += in[(y + k) * 1000 + x + k];
    if (y + k < 1000 && x + k + 8 < 1000) b += in[(y + k) * 1000 + x + k + 8];
  }
  out[(int)blockIdx.y * 4000 + (int)threadIdx.y * 1000 + (int)blockIdx.x * 16 + (int)threadIdx.x] = a;
  out[(int)blockIdx.y * 4000 + (int)threadIdx.y * 1000 + (int)blockIdx.x * 16 + (int)threadIdx.x + 8] = b;
}
