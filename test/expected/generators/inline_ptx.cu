// cutidy: -O1
// no-harness: inline PTX
__global__ void copy_async(float *out, const float *in, int n) {
  __shared__ float tile[1024];
  const int t = threadIdx.x;
  const unsigned address = (unsigned)__cvta_generic_to_shared(tile + t);
  if (t < n) {
    asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(address), "l"(in + t));
    out[t] = 0.0f;
  }
  __syncthreads();
  asm volatile("cp.async.wait_all;");
  __syncthreads();
  out[t] += tile[t];
}

__global__ void memory_barrier_object(int *out, int n) {
  __shared__ unsigned long long gate;
  const unsigned address = (unsigned)__cvta_generic_to_shared(&gate);
  if (threadIdx.x == 0) asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(address));
  if (threadIdx.x == 0) out[0] = 1;
  if (n > 0) {
    asm("neg.s32 %0, %0;" : "+r"(n));
    if (n > 0) out[1] = 1;
  }
}
