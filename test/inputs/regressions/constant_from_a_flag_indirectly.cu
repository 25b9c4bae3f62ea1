// ARCH reaches these constants through a template argument and a member's default.
// cutidy: -O2 --checks=-*,cutidy-redundant-guard
#ifndef ARCH
#define ARCH 1
#endif
template <int A> struct Config { static constexpr int tile = A * 16; };
__global__ void k(int *out) {
  if (threadIdx.x < 16) if (threadIdx.x < Config<ARCH>::tile) out[threadIdx.x] = 1;
}
template <int A> constexpr int tile = 16;
template <> constexpr int tile<2> = 8;
__global__ void specialized(int *out) {
  if (threadIdx.x < 16) if (threadIdx.x < tile<ARCH>) out[threadIdx.x] = 1;
}
struct Shape { int n = ARCH * 16; };
constexpr Shape shape{};
constexpr int N = shape.n;
__global__ void member(int *out) {
  if (threadIdx.x < 16) if (threadIdx.x < N) out[threadIdx.x] = 1;
}
