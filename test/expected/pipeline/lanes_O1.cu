// cutidy: -O1
// launch: grid=1 block=32
extern "C" __global__ void __launch_bounds__(32) crop(float* __restrict__ result, float* __restrict__ image) {
  *(float2 *)(result + (int)threadIdx.x * 2) =
      make_float2(image[(int)threadIdx.x * 2 / 12 * 16 + (int)threadIdx.x * 2 % 12],
        image[((int)threadIdx.x * 2 + 1) / 12 * 16 + ((int)threadIdx.x * 2 + 1) % 12]);
}
