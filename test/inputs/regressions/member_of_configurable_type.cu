// With -DWIDE, the header makes rows a long long.
// cutidy: -O1
#include "index_type.h"
__global__ void k(int *out, const shapes::Shape *shape) {
  if (shape->rows < 256) out[0] = 1;
}
