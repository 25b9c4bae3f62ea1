__global__ void assignments(uint2 *out) {
  int i = 3 * threadIdx.x;
  uint2 step = make_uint2(1, 2);
  step = make_uint2(step.x * 3, step.y * 3);
  step = make_uint2(step.x + 1, step.y + 1);
  const uint2 lhs = out[i];
  out[i] = make_uint2(lhs.x + step.x, lhs.y + step.y);
  ++i;
  const uint2 rhs = step;
  uint2 &target = out[i++];
  target = make_uint2(target.x - rhs.x, target.y - rhs.y);
  out[i] = (step = make_uint2(step.x - 1, step.y - 1));
}
