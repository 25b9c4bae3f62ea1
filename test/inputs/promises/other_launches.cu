// cutidy: --checks=-*,cutidy-redundant-guard
// finding: none
__global__ void visible_to_other_files(int *out) {
  if (threadIdx.x < 128) out[threadIdx.x] = 1;
}

static __global__ void launched_twice(int *out) {
  if (threadIdx.x < 128) out[threadIdx.x] = 1;
}

static __global__ void launched_in_a_skipped_branch(int *out) {
  if (threadIdx.x < 128) out[threadIdx.x] = 1;
}

static __global__ void shape_is_assigned(int *out) {
  if (threadIdx.x < 128) out[threadIdx.x] = 1;
}

void run(int *out) {
  visible_to_other_files<<<1, 128>>>(out);
  launched_twice<<<1, 128>>>(out);
  launched_twice<<<1, 256>>>(out);
  launched_in_a_skipped_branch<<<1, 128>>>(out);
  dim3 block(128);
  block.x *= 2;
  shape_is_assigned<<<1, block>>>(out);
}

#ifdef LARGE
void run_large(int *out) { launched_in_a_skipped_branch<<<1, 512>>>(out); }
#endif
