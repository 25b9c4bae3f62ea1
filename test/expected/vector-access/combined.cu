// cutidy: -O2 --checks=-*,cutidy-vector-access --assume-aligned=16
// launch: grid=1 block=32
__global__ void short_loop(float *__restrict__ out, const float *__restrict__ in) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume-aligned=16
  const int t = threadIdx.x;
  const float4 in_vec = *(const float4 *)(in + t * 4);
  float4 out_vec;
  out_vec.x = in_vec.x * 2.0f;
  out_vec.y = in_vec.y * 2.0f;
  out_vec.z = in_vec.z * 2.0f;
  out_vec.w = in_vec.w * 2.0f;
  *(float4 *)(out + t * 4) = out_vec;
}

__global__ void pair_in_any_order(double *out, const double *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume-aligned=16
  const int t = threadIdx.x;
  const double2 in_vec = *(const double2 *)(in + 2 * t);
  const double im = in_vec.y;
  const double re = in_vec.x;
  out[t] = re * im;
}

__global__ void gather(int4 *out, const int *in) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume-aligned=16
  const int t = threadIdx.x;
  const int4 in_vec = *(const int4 *)(in + t * 4 % 64);
  out[t] = make_int4(in_vec.x, in_vec.y, in_vec.z, in_vec.w);
}
