// launch: grid=1
__global__ void digits(int *out, const int *in, int w, int h) {
  const int t = threadIdx.x;
  if (t / w < h) out[t % w * h + t / w] = in[t / w * 70 + t % w];
}

__global__ void long_sum(int *out, const int *in) {
  out[blockIdx.x * 512 + threadIdx.x * 2 + 1] = in[blockIdx.x * 512 + threadIdx.x * 2 + 1];
  out[blockIdx.x * 512 + threadIdx.x * 2] = in[blockIdx.x * 512 + threadIdx.x * 2];
}

__global__ void existing_name(int *out, int w) {
  const int t = threadIdx.x;
  const int row = t / w;
  out[t] = row + t / w;
}

__global__ void name_is_taken(int *out, int w, int div_w) {
  const int t = threadIdx.x;
  out[2 * t] = t / w + div_w;
  out[2 * t + 1] = t / w;
}
