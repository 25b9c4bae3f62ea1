__global__ void assignments(uint2 *out) {
  const int i = 3 * threadIdx.x;
  out[i] = make_uint2(out[i].x + 4, out[i].y + 7);
  out[i + 1] = make_uint2(out[i + 1].x - 4, out[i + 1].y - 7);
  out[i + 2] = make_uint2(3, 6);
}
