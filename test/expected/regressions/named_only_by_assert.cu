// Without -DNDEBUG the assertion names `t`, so it stays.
// cutidy: -O1 -- -DNDEBUG
// toolkit: it includes assert.h
#include <assert.h>
__global__ void k(int *out) {
  int t = threadIdx.x;
  assert(t < 64);
  out[0] = 1;
}
