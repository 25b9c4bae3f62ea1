// A loop in an `else` counts towards the size, though the first arm is empty.
// no-harness: it runs 10^8 iterations
__global__ void k(float *out, const float *in) {
  int t = threadIdx.x;
  float s = 0;
  for (int k = 0; k < 7; ++k) {
    if (t * 7 + k < 197) s += in[t * 7 + k];
    if (t == 0) {} else { for (int j = 0; j < 100000000; ++j) s += 1.0f; }
  }
  out[t] = s;
}
