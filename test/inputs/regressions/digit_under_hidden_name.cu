// The inner `w` hides the parameter, so `x / wh` cannot become `x / w / h`.
// cutidy: -O2 --checks=-*,cutidy-fused-index
__global__ void k(int *out, int x, int w, int h) {
  if (x >= 0 && w > 0 && h > 0 && w < 1000 && h < 1000) {
    int wh = w * h;
    { int w = out[5]; out[1] = x / wh + w; }
    if (out[2]) out[0] = x / w;
  }
}
