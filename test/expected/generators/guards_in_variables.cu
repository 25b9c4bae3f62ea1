// cutidy: -O1
// launch: grid=1
__global__ void named_bool(int *out, int n) {
  const int t = threadIdx.x;
  const bool fits = t + 1 < n;
  if (fits) {
    out[t] = 1;
  }
}

__global__ void one_element_array(int *out, int n) {
  bool fits[1];
  fits[0] = (int)threadIdx.x < n;
  if (fits[0]) {
    out[threadIdx.x] = 1;
  }
}

__global__ void bitwise_and(int *out, int n) {
  const int t = threadIdx.x;
  if (t < n) out[t] = 1;
}

__global__ void conditional_value(float *out, const float *in, int n) {
  const int t = threadIdx.x;
  if (t >= n) return;
  float condval;
  condval = in[t];
  out[t] = condval;
}

__global__ void clamped_index(int *out, int n) {
  int at;
  if (n < 0) {
    at = 0;
  } else {
    at = n;
  }
  out[0] = at;
}
