// The author's name for the value is assigned or hidden, so a new one is needed.
// launch: grid=1 block=1
__global__ void assigned(int *out, int n, int w) {
  const int div_w = n / w;
  int row = div_w;
  row ^= 1;
  out[0] = row;
  out[1] = div_w;
}

__global__ void hidden(int *out, int n, int w) {
  const int div_w = n / w;
  const int row = div_w;
  out[0] = row;
  {
    const int row = out[2];
    out[1] = row ^ div_w;
  }
}
