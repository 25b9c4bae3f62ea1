// At -O1 a sum stays under its guards, though it could not overflow outside them.
// cutidy: -O1 --checks=-*,cutidy-repeated-index
// finding: none
__global__ void guarded_sum(int *out, int n) {
  if (n > 0) out[(int)threadIdx.y * 2048 + (int)threadIdx.x * 2 + (int)threadIdx.z] = 1;
  if (n > 1) out[(int)threadIdx.y * 2048 + (int)threadIdx.x * 2 + (int)threadIdx.z] += 2;
}
