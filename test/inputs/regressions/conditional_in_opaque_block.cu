// The macro keeps the block as text, and with -DRESET that text stores.
// cutidy: -O1
#define SWAP_BACK(x) x = -x; x = -x
__device__ int g;
__device__ void touch(int *out) {
  if (g > 0) {
    {
#ifdef RESET
      g = 0;
#endif
      int own = 1;
      SWAP_BACK(own);
    }
    if (g > 0) out[0] = 1;
  }
}
