// finding: none
__global__ void all_are_used(float *out, const float *in) {
  float acc[16];
  for (int j = 0; j < 16; ++j) acc[j] = in[j];
  for (int j = 0; j < 16; ++j) out[j] = acc[15 - j];
}

__global__ void element_is_unknown(float *out, const float *in) {
  float acc[40];
  for (int j = 0; j < 40; ++j) acc[j] = in[j];
  out[threadIdx.x] = acc[threadIdx.x];
}

__global__ void loop_also_counts(float *out, const float *in) {
  float acc[40];
  int count = 0;
  for (int j = 0; j < 40; ++j) {
    acc[j] = in[j];
    count += j;
  }
  out[count] = acc[0];
}

__global__ void read_through_a_pointer(float *out, const float *in) {
  float acc[40];
  float copy[12];
  const float *view = acc;
  for (int j = 0; j < 40; ++j) acc[j] = in[j];
  for (int j = 0; j < 12; ++j) copy[j] = view[j];
  for (int j = 0; j < 12; ++j) out[j] = copy[j] + acc[0];
}

__global__ void loads_are_volatile(float *out, const volatile float *in) {
  float acc[40];
  for (int j = 0; j < 40; ++j) acc[j] = in[j];
  out[0] = acc[0];
}

__global__ void reader_moves_its_counter(float *out, const float *in) {
  float acc[40];
  for (int j = 0; j < 40; ++j) acc[j] = in[j];
  for (int j = 1; j < 4; ++j) {
    out[0] += acc[j];
    if (out[0] < 0.0f) j = -1;
  }
}
