// Leaky ReLU on four lanes at once. nvcc rejects it, because `?:` takes no
// vector mask. Launch: n / 512 blocks of 128.
extern "C" __global__ void __launch_bounds__(128) leaky_relu(float* __restrict__ y, const float* __restrict__ x, float slope) {
  float4 _1 = ((const float4*)(x + ((((int)blockIdx.x) * 512) + (((int)threadIdx.x) * 4))))[0];
  float4 _2 = make_float4((_1.x * slope), (_1.y * slope), (_1.z * slope), (_1.w * slope));
  ushort4 _3;
  _3.x = (_1.x > 0.000000e+00f);
  _3.y = (_1.y > 0.000000e+00f);
  _3.z = (_1.z > 0.000000e+00f);
  _3.w = (_1.w > 0.000000e+00f);
  ((float4*)(y + ((((int)blockIdx.x) * 512) + (((int)threadIdx.x) * 4))))[0] = (_3 ? _1 : _2);
}
