// finding: none
__global__ void block_offset(int *out) {
  const long long i = (long long)blockIdx.x * 256 + threadIdx.x;
  out[i] = 0;
}

__global__ void bound_is_a_parameter(int *out, long long n) {
  for (long long i = 0; i < n; ++i) out[i] = 0;
}

__global__ void last_step_overflows(int *out) {
  for (long long i = 0; i < 4294967295LL; i += 1000000000) out[i] = 0;
}

__global__ void starts_negative_and_ends_unsigned(int *out) {
  for (long long i = -1; i < 3000000000LL; i += 1000000000) out[0] = i > 0;
}

__global__ void grows_later(long long *out) {
  long long sum = threadIdx.x;
  sum += out[0];
  out[1] = sum;
}

__global__ void least_by_minus_one(long long *out, int x, int d) {
  out[0] = (long long)x % d;
  out[1] = (long long)x / d;
}

__device__ void bump(long long *p) { *p += 1LL << 40; }

__global__ void address_is_taken(long long *out) {
  long long i = threadIdx.x;
  bump(&i);
  out[0] = i;
}

__global__ void size_is_read(int *out) {
  const long long i = threadIdx.x;
  out[0] = sizeof(i);
}
