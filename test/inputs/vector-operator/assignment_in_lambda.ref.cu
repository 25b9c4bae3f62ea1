__global__ void assignment_in_lambda(uint2 *out) {
  out += 3 * threadIdx.x;
  for (int i = 0; i < 2; ++i)
    out[i] = make_uint2(out[i].x + 1, out[i].y + 1);
  if (threadIdx.x > 0)
    out[2] = make_uint2(7, out[2].y * 3);
}
