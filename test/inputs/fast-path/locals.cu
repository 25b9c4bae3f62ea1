// Each version inlines the indices that never change, and shares one declaration of shared memory.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-wide-index
// launch: grid=1 block=32
__global__ void assigned_and_hidden(long long *out, long long w) {
  const long long t = threadIdx.x;
  __shared__ int cells[1024];
  const long long first = t / w;
  long long moving = t % w;
  moving += 2;
  cells[t] = 3;
  {
    const long long w = cells[t];
    out[t] = first + moving + w;
  }
}

// Its shared memory can be neither copied nor moved to the top, so it has one version.
__global__ void shared_name_is_reused(long long *out, long long w, int cell) {
  out[threadIdx.x] = ((long long)blockIdx.x * 32 + threadIdx.x) / w + cell;
  {
    __shared__ int cell;
    cell = 1;
    out[1024] = cell;
  }
}
