// cutidy: -O1
// finding: none
// no-nvcc: a callee has no body
__device__ void shrink(int &n) { n -= 8; }
__device__ void clear(int *p) { *p = 0; }
__device__ void wait_for_all() { __syncthreads(); }
__device__ int unseen(int value);
__device__ int level;

__global__ void reference_argument(int *out, int n) {
  if (n > 0) {
    shrink(n);
    if (n > 0) out[0] = 1;
  }
}

__device__ void reference_parameter(int *out, const int &n) {
  if (n > 0) {
    out[0] = 0;
    if (n > 0) out[1] = 1;
  }
}

__global__ void callee_stores(int *out) {
  if (out[0] > 0) {
    clear(out);
    if (out[0] > 0) out[1] = 1;
  }
}

__global__ void callee_waits(int *out, int n, int m) {
  for (int k = 0; k < m; ++k)
    if (threadIdx.x < n) wait_for_all();
}

__global__ void body_is_unknown(int *out, int n) {
  if (unseen(n) > 0) out[0] = 1;
  if (unseen(n) > 0) out[1] = 1;
}

__global__ void global_may_be_the_buffer(int *__restrict__ out) {
  if (level > 0) {
    clear(&level);
    if (level > 0) out[1] = 1;
  }
}

__global__ void built_in_stores(float *out, float x) {
  if (out[0] > 0.0f) {
    sincosf(x, out, out + 1);
    if (out[0] > 0.0f) out[2] = 1.0f;
  }
}

__global__ void jumps_back(int *out, int n) {
  if (n < 1) return;
again:
  if (n > 0) out[0] = 1;
  if (--n > -3) goto again;
}
