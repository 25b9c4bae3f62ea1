// New lines are indented like their neighbours, though the first level is deeper.
// cutidy: -O1
// launch: grid=1,2 block=4,4
__global__ void k(float *A, float *C)
{
    int b0 = blockIdx.y, t0 = threadIdx.y, t1 = threadIdx.x;
    {
      const int A_index = (32 * b0 + t0) * 1024 + t1;
      C[A_index] = A[A_index];
      const int A_index_2 = A_index + 16;
      C[A_index_2] = A[A_index_2];
    }
}
