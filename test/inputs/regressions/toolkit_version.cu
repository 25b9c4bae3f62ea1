// Another toolkit takes the other arm.
// cutidy: -O2
// toolkit: it names the runtime's version
#include <cuda_runtime.h>
__global__ void k(int *out) { if (CUDART_VERSION >= 12000) out[0] = 1; else out[0] = 2; }
