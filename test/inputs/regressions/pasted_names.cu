// No token shows a name that ## makes.
// finding: none
#define JOIN(a, b) a##b
__device__ int weight1 = 9;

__global__ void captured(int *out, int n) {
  if (n > 0) { int weight1 = 1; out[2] = weight1; }
  if (n > 0) { out[3] = JOIN(weight, 1); }
}

static __global__ void fill1(int *out) {
  if (threadIdx.x < 32) out[threadIdx.x] = 1;
}

void narrow(int *out) { fill1<<<1, 32>>>(out); }
void wide(int *out) { JOIN(fill, 1)<<<1, 64>>>(out); }
