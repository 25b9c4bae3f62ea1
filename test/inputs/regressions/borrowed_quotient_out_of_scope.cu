// A quotient is not borrowed from a loop whose counter it names.
__global__ void f(int *out, int w, int h) {
  int x = threadIdx.x;
  if (w > 0 && h > 0) {
    out[x] = x / (w * h);
    for (int k = 0; k < h; ++k)
      out[x] += x / (w + k * 0);
  }
}
