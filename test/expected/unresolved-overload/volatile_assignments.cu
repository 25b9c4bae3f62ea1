// no-harness: the harness has no volatile half
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__device__ volatile half &next(volatile half *&v) { return *v++; }

__global__ void volatile_assignments(volatile half *v, volatile nv_bfloat16 *b, half *h, float x, int i) {
  v[0] = half(v[0]) / half(2);
  v[1] = half(v[1]) - half(x);
  const half rhs_5 = half(v[3]) + h[0];
  v[2] = half(v[2]) * rhs_5;
  v[4] = half(0.5f);
  v[5] = half(v[5]) + half(1);
  h[1] = (v[6] = half(v[6]) - half(1));
  const nv_bfloat16 rhs = b[1];
  b[0] = nv_bfloat16(b[0]) / rhs;
  // The right side goes first, and the left one is evaluated once.
  const half rhs_2 = h[i++];
  v[i] = half(v[i]) + rhs_2;
  const half rhs_3 = x;
  volatile half &target = v[i++];
  target = half(target) / rhs_3;
  const half rhs_4 = x;
  volatile half &target_2 = next(v);
  target_2 = half(target_2) * rhs_4;
  x += (float)half(v[0]);
  i += (float)h[0];
  h[2] = x + i;
}
