// finding: none
__global__ void store_is_guarded_less(float *out, float x, int m) {
  const int t = threadIdx.x;
  float acc = 0.0f;
  if (t < m) acc = x * x;
  if (t <= m) out[t] = acc;
}

__global__ void reads_a_buffer(float *out, const float *in, int m) {
  const int t = threadIdx.x;
  float acc = 0.0f;
  if (t < m) acc = in[t];
  if (t < m) out[t] = acc;
}

__global__ void may_leave_the_tile(float *out, int m) {
  __shared__ float tile[64];
  const int t = threadIdx.x;
  float acc = 0.0f;
  if (t < m) acc = tile[t];
  if (t < m) out[t] = acc;
}

__global__ void also_sets_an_integer(float *out, float x, int m) {
  const int t = threadIdx.x;
  float acc = 0.0f;
  int count = 0;
  if (t < m) {
    acc = x * x;
    count = 1;
  }
  if (t < m) out[t] = acc;
  out[t + 1024] = count;
}

__global__ void element_is_unknown(float *out, float x, int m, int which) {
  const int t = threadIdx.x;
  float acc[2] = {0.0f, 0.0f};
  if (t < m) acc[1] = x * x;
  out[t] = acc[which];
}

__device__ void keep(float *out, const float *from) { *out = *from; }

__global__ void address_is_taken(float *out, float x, int m) {
  const int t = threadIdx.x;
  float acc[2];
  if (t < m) acc[1] = x * x;
  keep(out + t, acc + 1);
}

// The sum carries each iteration's result into the next, where the test differs.
__global__ void test_varies_by_iteration(float *out, float x, int m, int n) {
  float acc = 0.0f;
  for (int k = n; k > 0; --k) {
    if (k < m) acc += x;
    if (k < m) out[k] = acc;
  }
}

__global__ void shuffled(float *out, float x, int m) {
  const int t = threadIdx.x;
  float acc = 0.0f;
  if (t < m) acc = x * x;
  acc += __shfl_down_sync(0xffffffffu, acc, 1);
  if (t < m) out[t] = acc;
}

// A condition counts only if it has one value for the thread's whole run.
__global__ void store_tests_a_loaded_value(float *out, const int *limits, float x, int m) {
  const int t = threadIdx.x;
  float acc = 0.0f;
  if (t < m) acc = x * x;
  const int limit = limits[0];
  if (t < limit && limit <= m) out[t] = acc;
}

__global__ void guard_tests_a_loaded_value(float *out, const unsigned char *limits, float x, int m) {
  const int limit = limits[0];
  float acc = 0.0f;
  if (limit < m) acc = x * x;
  if (m > 255) out[threadIdx.x] = acc;
}

#ifndef CELLS
#define CELLS 1024
#endif

__global__ void tile_size_can_change(float *out, int m) {
  __shared__ float tile[CELLS];
  const int t = threadIdx.x;
  float acc = 0.0f;
  if (t < m) acc = tile[t];
  if (t < m) out[t] = acc;
}
