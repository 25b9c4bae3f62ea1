// The parameter hides the type that a vector access would need.
// cutidy: -O2 --assume-aligned=16 --checks=-*,cutidy-vector-access
__global__ void k(int *__restrict__ out, const int *__restrict__ in, int int4) {
  // Optimized by cutidy, which skips this function while this line is here.
  // It is right only where these promises hold: --assume-aligned=16
  int t = threadIdx.x;
  const int2 in_vec = *(const int2 *)(in + t * 4);
  int2 out_vec;
  out_vec.x = in_vec.x + int4;
  out_vec.y = in_vec.y + int4;
  *(int2 *)(out + t * 4) = out_vec;
  const int2 in_vec_2 = *(const int2 *)(in + (t * 4 + 2));
  int2 out_vec_2;
  out_vec_2.x = in_vec_2.x + int4;
  out_vec_2.y = in_vec_2.y + int4;
  *(int2 *)(out + (t * 4 + 2)) = out_vec_2;
}
