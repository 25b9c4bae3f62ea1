// launch: grid=1 block=1 n=4
// launch: grid=1 block=1 n=0
__global__ void out_of_the_loop(int *out, int x, int w, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (w > 0) {
    const int div_w = x / w;
    for (int i = 0; i < n; ++i) out[i] = div_w;
  }
}
