// All of CUDA's arithmetic is known to touch no memory.
// no-harness: the host lacks these functions
__global__ void rare_math(float *__restrict__ out, const float *__restrict__ in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (n > 0) {
    float acc = out[threadIdx.x];
    for (int k = 0; k < n; ++k) {
      acc += sinpif(in[k]) * normcdff(in[k]) + erfinvf(in[k]) * rcbrtf(in[k]);
    }
    out[threadIdx.x] = acc;
  }
}
