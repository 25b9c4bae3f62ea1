// cutidy: -O1
// no-harness: it has no tensor cores or bfloat16
// toolkit: it includes mma.h
#include <cuda_bf16.h>
#include <mma.h>
namespace wmma = nvcuda::wmma;

__global__ void multiply(float *out, const __nv_bfloat16 *a, int n, int m) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, __nv_bfloat16, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, __nv_bfloat16, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::fill_fragment(sum, 0.0f);
  for (int k = 0; k < m; ++k) {
    // This guard differs between warps, so it stays in its loop.
    if (threadIdx.y < n) {
      wmma::load_matrix_sync(left, a + k * 256, 16);
      wmma::load_matrix_sync(right, a + k * 256, 16);
      wmma::mma_sync(sum, left, right, sum);
    }
  }
  wmma::store_matrix_sync(out, sum, 16, wmma::mem_row_major);
}
