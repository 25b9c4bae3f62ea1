__global__ void assignments(uint2 *out) {
  int i = 3 * threadIdx.x;
  uint2 step = make_uint2(1, 2);
  step *= 3;
  step++;
  out[i] += step;
  ++i;
  out[i++] -= step;
  out[i] = --step;
}
