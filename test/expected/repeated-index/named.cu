// launch: grid=1
__global__ void digits(int *out, const int *in, int w, int h) {
  const int t = threadIdx.x;
  const int div_w = t / w;
  if (div_w < h) {
    const int mod_w = t % w;
    out[mod_w * h + div_w] = in[div_w * 70 + mod_w];
  }
}

__global__ void long_sum(int *out, const int *in) {
  const unsigned global_x = blockIdx.x * 512 + threadIdx.x * 2;
  out[global_x + 1] = in[global_x + 1];
  out[global_x] = in[global_x];
}

__global__ void existing_name(int *out, int w) {
  const int t = threadIdx.x;
  const int row = t / w;
  out[t] = row + row;
}

__global__ void name_is_taken(int *out, int w, int div_w) {
  const int t = threadIdx.x;
  const int div_w_2 = t / w;
  out[2 * t] = div_w_2 + div_w;
  out[2 * t + 1] = div_w_2;
}
