// cutidy: -O1
// launch: grid=2,2 block=4,4 m=11 depth=9
// launch: grid=2,1 block=4,4 m=8 depth=8
// launch: grid=2,2 block=4,4 m=16 depth=22
// launch: grid=1,1 block=2,4 m=3 depth=0
extern "C" __global__ void __launch_bounds__(16) product(float* __restrict__ left, float* __restrict__ right, float* __restrict__ result, int m, int depth) {
  float partial[2];
  __shared__ float left_tile[32];
  __shared__ float right_tile[16];
  for (int r = 0; r < 2; ++r) {
    partial[r] = 0.000000e+00f;
  }
  const int global_y = (int)blockIdx.y * 8 + (int)threadIdx.y * 2;
  for (int step = 0; step < ((depth + 3) >> 2); ++step) {
    __syncthreads();
    for (int r = 0; r < 2; ++r) {
      const int offset = global_y + r;
      if (offset < m) {
        if (((step * 4) + ((int)threadIdx.x)) < depth) {
          left_tile[(int)threadIdx.y * 8 + r * 4 + (int)threadIdx.x] =
              left[offset * depth + (step * 4 + (int)threadIdx.x)];
        }
      }
    }
    if (((step * 4) + ((int)threadIdx.y)) < depth) {
      right_tile[((((int)threadIdx.y) * 4) + ((int)threadIdx.x))] = right[((((step * 32) + (((int)threadIdx.y) * 8)) + (((int)blockIdx.x) * 4)) + ((int)threadIdx.x))];
    }
    __syncthreads();
    for (int k = 0; k < 4; ++k) {
      for (int r = 0; r < 2; ++r) {
        if (global_y + r < m) {
          if (((step * 4) + k) < depth) {
            partial[r] = (partial[r] + (left_tile[(((((int)threadIdx.y) * 8) + (r * 4)) + k)] * right_tile[((k * 4) + ((int)threadIdx.x))]));
          }
        }
      }
    }
  }
  for (int r = 0; r < 2; ++r) {
    if (global_y + r < m) {
      result[(((((((int)blockIdx.y) * 64) + (((int)threadIdx.y) * 16)) + (r * 8)) + (((int)blockIdx.x) * 4)) + ((int)threadIdx.x))] = partial[r];
    }
  }
}
