// finding: none
__global__ void bound_beside_barrier(int *out, int rounds, int n) {
  const int t = threadIdx.x;
  for (int i = 0; i < rounds; ++i) {
    if (t < n) out[t] += i;
    __syncthreads();
  }
}

__device__ void wait_for_all() { __syncthreads(); }

__global__ void barrier_in_callee(int *out, int rounds, int n) {
  const int t = threadIdx.x;
  for (int i = 0; i < rounds; ++i) {
    if (t < n) out[t] += i;
    wait_for_all();
  }
}

__global__ void differs_through_control(int *out, int rounds) {
  int mode = 0;
  if (threadIdx.x == 0) mode = 1;
  for (int i = 0; i < rounds; ++i) {
    if (mode > 0) out[0] += i;
    __syncthreads();
  }
}

__global__ void flag_is_assigned(int *out, int rounds, int mode) {
  for (int i = 0; i < rounds; ++i) {
    if (mode > 0) out[i] = 1;
    mode ^= 1;
  }
}

__global__ void divides_only_if_it_runs(int *out, int rounds, int n) {
  for (int i = 0; i < rounds; ++i) {
    if (n / rounds > 2) out[i] = 1;
    out[i + rounds] = 2;
  }
}

__global__ void declares_shared_memory(int *out, int rounds, int mode) {
  for (int i = 0; i < rounds; ++i) {
    __shared__ int cell;
    if (mode > 0) cell = i;
    out[i] = cell;
  }
}

// Unlike `&&`, `&` divides even where d is 0.
__global__ void both_operands_are_evaluated(int *out, int rounds, int n, int d) {
  for (int i = 0; i < rounds; ++i) {
    if ((d > 0) & (n / d > 2)) out[i] = 1;
    out[i + rounds] = 2;
  }
}
