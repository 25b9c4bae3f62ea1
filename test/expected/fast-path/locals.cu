// Each version inlines the indices that never change, and shares one declaration of shared memory.
// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-wide-index
// launch: grid=1 block=32
__global__ void assigned_and_hidden(long long *out, long long w) {
  // Optimized by cutidy, which skips this function while this line is here.
  __shared__ int cells[1024];
  // Fast path: sizes are positive and indices fit 32 bits.
  if ((unsigned long long)w < 1073741824 && (int)w > 0) {
    const int first = (int)threadIdx.x / (int)w;
    long long moving = (int)threadIdx.x % (int)w;
    moving += 2;
    cells[threadIdx.x] = 3;
    {
      const int w = cells[threadIdx.x];
      out[threadIdx.x] = first + moving + w;
    }
  } else {
    const int t = (int)threadIdx.x;
    const int first = (int)(t / w);
    long long moving = t % w;
    moving += 2;
    cells[t] = 3;
    {
      const int w = cells[t];
      out[t] = first + moving + w;
    }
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
