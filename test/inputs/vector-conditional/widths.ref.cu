__global__ void widths(const int4 *in, float *out) {
  const int4 v = in[threadIdx.x];
  out[threadIdx.x] = (v.x & 1 ? 1.5 : 2.5) + (v.x & 2 ? 3 : 5) +
                     (v.y & 1 ? 8 : 12) + (v.x & 1) * 7 + (v.y & 1) * 8 +
                     (v.z & 1) * 9 + (v.x ? 1 : -1) + (v.w ? 2 : -2);
}
