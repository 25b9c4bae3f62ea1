// Each kernel has a second launch, with 64 threads.
// finding: none
static __global__ void launched_in_header(int *out);
#include "hidden_launches.h"

static __global__ void launched_in_header(int *out) {
  if (threadIdx.x < 32) out[threadIdx.x] = 1;
}

static __global__ void declared_in_header(int *out) {
  if (threadIdx.x < 32) out[threadIdx.x] = 1;
}

static __global__ void launched_by_macro(int *out) {
  if (threadIdx.x < 32) out[threadIdx.x] = 1;
}

void launch(int *out) {
  launched_in_header<<<1, 32>>>(out);
  declared_in_header<<<1, 32>>>(out);
  declared_in_header<<<1, 64>>>(out);
  launched_by_macro<<<1, 32>>>(out);
  LAUNCH_WIDE(out);
}
