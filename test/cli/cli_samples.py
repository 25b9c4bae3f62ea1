"""Small kernels whose outcome the command's tests know."""

CLEAN = b"""\
__global__ void copy(float *y, const float *x) {
  y[threadIdx.x] = x[threadIdx.x];
}
"""

# One finding, on line 3, which a repair fixes.
FIXABLE = b"""\
__global__ void pick(float2 *y, const ushort2 *mask, float2 a, float2 b) {
  ushort2 m = mask[threadIdx.x]; // the lanes to take from a
  y[threadIdx.x] = m ? a : b;
}
"""

# The guard on line 3 follows from the one on line 2.
NESTED = b"""\
__global__ void clear(float *y, int n) {
  if ((int)threadIdx.x < n) {
    if (n > 0) {
      y[threadIdx.x] = 0.0f;
    }
  }
}
"""

# One finding, which cutidy reports and cannot fix.
DIVERGENT = b"""\
__global__ void stall(float *y) {
  if (threadIdx.x < 16) {
    y[threadIdx.x] = 1.0f;
    __syncthreads();
    y[32 + threadIdx.x] = y[15 - threadIdx.x];
  }
}
"""

UNPARSABLE = b"""\
__global__ void broken(float *y) {
  y[0] = undeclared;
}
"""

# Parses only with scale.h on the include path and LANES defined.
NEEDS_FLAGS = b"""\
#include "scale.h"
__global__ void fill(float *y) { y[LANES] = scale; }
"""
SCALE_H = b"constexpr float scale = 2.0f;\n"
