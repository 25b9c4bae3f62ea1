// The file has its own type of a CUDA vector's name.
// cutidy: -O2 --assume-aligned=16
// launch: kernel=my::k grid=1 block=8
namespace my {
struct float4 { float v[4]; };
__global__ void k(float *__restrict__ out, const float *__restrict__ in) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume-aligned=16
  int t = threadIdx.x;
  const float2 in_vec = *(const float2 *)(in + t * 4);
  float2 out_vec;
  out_vec.x = in_vec.x * 2.0f;
  out_vec.y = in_vec.y * 2.0f;
  *(float2 *)(out + t * 4) = out_vec;
  const float2 in_vec_2 = *(const float2 *)(in + (t * 4 + 2));
  float2 out_vec_2;
  out_vec_2.x = in_vec_2.x * 2.0f;
  out_vec_2.y = in_vec_2.y * 2.0f;
  *(float2 *)(out + (t * 4 + 2)) = out_vec_2;
}
}
