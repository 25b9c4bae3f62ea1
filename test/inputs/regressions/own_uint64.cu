// With -DOWN_TYPES, a `size_t *` does not convert to a `uint64_t *`.
// finding: none
#ifdef OWN_TYPES
#define uint64_t unsigned long long
#else
#include <stdint.h>
#endif

__global__ void k(char *bytes, size_t start) {
  uint64_t *words = (uint64_t *)(bytes + (threadIdx.x < 2048 ? start : 0));
  words[threadIdx.x] = 1;
}
