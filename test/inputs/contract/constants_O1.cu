// An edit must stay right when someone changes a named constant.
// cutidy: -O1 --checks=-*,cutidy-redundant-guard
// launch: grid=1 block=1
#define TILE 64
constexpr int rows = 64;
enum { columns = 64 };

__global__ void named(int *out, int n) {
  const int depth = 64;
  if (n >= 32) return;
  if (n < TILE) out[0] = 1;
  if (n < rows) out[1] = 1;
  if (n < columns) out[2] = 1;
  if (n < depth) out[3] = 1;
}

__global__ void holds_for_any_value(int *out, int n) {
  if (n >= TILE) return;
  if (n <= TILE) out[0] = 1;
}
