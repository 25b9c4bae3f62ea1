// The only use stands before the helper's branch, and -DUSE_TOOLKIT must still
// compile. Neither the comment nor `#element` ends a line or a branch.
// no-harness: only names change
#include <cuda_fp16.h>

#define ACTIVATE(x) hcos(x)

#ifndef USE_TOOLKIT /* which has
                       its own */
#define NAME_OF(element) #element
__device__ half hcos(half x) { return x; }
#endif

__global__ void macro_before_branch(half *h) { h[0] = ACTIVATE(h[0]); }
