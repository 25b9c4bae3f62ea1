// At -O2 a named extent is known, which shows that the guard can go.
// cutidy: -O2 --checks=-*,cutidy-local-padding
constexpr int rows = 4;
enum { width = 8 };
__global__ void k(float *out, const float *in, int n) {
  float tile[width], acc[rows];
  for (int i = 0; i < 8; ++i) tile[i] = in[i];
  for (int i = 0; i < 4; ++i) acc[i] = 0;
  for (int i = 0; i < 4; ++i)
    if (i < n) acc[i] += tile[i * 2];
  for (int i = 0; i < 4; ++i)
    if (i < n) out[threadIdx.x * 4 + i] = acc[i];
}
