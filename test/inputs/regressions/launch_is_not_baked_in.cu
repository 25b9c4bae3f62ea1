// The only launch is a fact, but its numbers are not written into the kernel.
// cutidy: -O1
static __global__ void k(float *p, int n) {
  const int tid = blockIdx.x * blockDim.x + threadIdx.x;
  const int stride = gridDim.x * blockDim.x;
  for (int i = tid; i < n; i += stride)
    p[i] = 1.0f;
}
void run(float *p, int n) { k<<<32, 256>>>(p, n); }
