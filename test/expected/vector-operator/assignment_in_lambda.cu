// Where no declaration can go, an assignment still yields its target.
__global__ void assignment_in_lambda(uint2 *out) {
  int i = 3 * threadIdx.x;
  const int end = i + 2;
  for (; i < end; [&] { uint2 &target = out[i++]; target = make_uint2(target.x + 1, target.y + 1); }()) {
  }
  end > 2 && ([&]() -> auto & { uint2 &target_2 = out[i++]; return target_2 = make_uint2(target_2.x * 3, target_2.y * 3); }().x = 7);
}
