// nvcc steps a few 32-bit indices well by itself, so these are 64-bit.
// launch: grid=1 block=32 n=5 pitch=200
// launch: grid=1 block=32 n=0 pitch=2147483647
// launch: grid=1 block=32 n=3 pitch=0
__global__ void rows(float *out, const float *in, int n, int pitch) {
  const int t = threadIdx.x;
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += in[t * pitch + k * 32LL] - in[t * pitch + k * 32LL + 1];
  out[t] = sum;
}

__global__ void columns(float *out, const float *in, int n, int pitch) {
  const int t = threadIdx.x;
  for (int k = 1; k < n; k += 2) out[k * 32LL + t] = in[k * pitch + t];
}

// The stride is named outside the loop, and another name hides it inside.
__global__ void hidden_stride(int *out, const int *in, int n, int pitch) {
  const int t = threadIdx.x;
  for (int k = 0; k < n; ++k) {
    const int got = in[k * pitch + t];
    const int pitch = got & 1;
    out[k * 32LL + t] = pitch;
  }
}
