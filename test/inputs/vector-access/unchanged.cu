// cutidy: -O2 --checks=-*,cutidy-vector-access --assume-aligned=16
// finding: none
__global__ void odd_offset(float *out, const float *in) {
  const int t = threadIdx.x;
  out[t] = in[2 * t + 1] + in[2 * t + 2];
}

__global__ void store_between_loads(float *out, const float *in) {
  const int t = threadIdx.x;
  out[t] = in[2 * t];
  out[t + 2048] = in[2 * t + 1];
}

__global__ void load_between_stores(float *out, const float *in) {
  const int t = threadIdx.x;
  out[2 * t] = 1.0f;
  out[2 * t + 1] = in[t];
}

__global__ void second_lane_is_conditional(float *out, const float *in, int n) {
  const int t = threadIdx.x;
  out[t] = in[2 * t] + (2 * t + 1 < n ? in[2 * t + 1] : 0.0f);
}

__global__ void volatile_lanes(float *out, const volatile float *in) {
  const int t = threadIdx.x;
  out[t] = in[2 * t] + in[2 * t + 1];
}

__global__ void flag_between_loads(float *__restrict__ out, const float *__restrict__ in,
                                   volatile int *__restrict__ ready) {
  const int t = threadIdx.x;
  const float first = in[2 * t];
  const int seen = ready[0];
  const float second = in[2 * t + 1];
  out[t] = first + second + seen;
}
