// Without -DNDEBUG the assertion runs, and changes `t`.
// cutidy: -O1 -- -DNDEBUG
// toolkit: it includes assert.h
#include <assert.h>
__global__ void k(int *out) {
  int t = threadIdx.x;
  assert(--t < 64);
  if (t >= 0) out[0] = 1;
}
