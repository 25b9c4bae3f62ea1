// All of CUDA's arithmetic is known to touch no memory.
// no-harness: the host lacks these functions
__global__ void rare_math(float *__restrict__ out, const float *__restrict__ in, int n) {
  for (int k = 0; k < n; ++k)
    out[threadIdx.x] += sinpif(in[k]) * normcdff(in[k]) + erfinvf(in[k]) * rcbrtf(in[k]);
}
