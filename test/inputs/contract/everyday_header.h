#pragma once
#define RADIUS 3
#define TAPS (2 * RADIUS + 1)
#define EPSILON 1e-5f
#define RESTRICT __restrict__
#define WARP_SIZE 32
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))

#if __CUDA_ARCH__ >= 800
constexpr int Stages = 3;
#else
constexpr int Stages = 2;
#endif

__constant__ float taps[TAPS];
__device__ inline float first(const float *RESTRICT row) { return row[0]; }
__device__ inline float shifted(float x, float by = EPSILON) { return x + by; }
