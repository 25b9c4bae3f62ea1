// With -DSCALE=2, cell[i] is one of two elements.
// cutidy: -O2
#ifndef SCALE
#define SCALE 1
#endif
constexpr int cells = SCALE;
#define CELLS cells
__global__ void k(int *out, int i) {
  int cell[CELLS];
  cell[0] = 1;
  cell[i] = 2;
  if (cell[0] == 2) out[0] = 1;
}
