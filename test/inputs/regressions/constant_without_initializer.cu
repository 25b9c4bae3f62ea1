// A constant object need not have an initializer.
// cutidy: -O2
struct Tag {};
__global__ void k(int *out, int n) {
  constexpr Tag tag;
  out[threadIdx.x] = n;
}
