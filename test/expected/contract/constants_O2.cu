// cutidy: -O2 --checks=-*,cutidy-redundant-guard
// launch: grid=1 block=1
#define TILE 64
constexpr int rows = 64;
enum { columns = 64 };

__global__ void named(int *out, int n) {
  const int depth = 64;
  if (n >= 32) return;
  out[0] = 1;
  out[1] = 1;
  out[2] = 1;
  out[3] = 1;
}
