// launch: grid=1 block=1 n=4
// launch: grid=1 block=1 n=0
__global__ void out_of_the_loop(int *out, int x, int w, int n) {
  if (w > 0)
    for (int i = 0; i < n; ++i) out[i] = x / w;
}
