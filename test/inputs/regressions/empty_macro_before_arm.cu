// With -DDEBUG there is code between the head and the arm.
// cutidy: -O1
#ifdef DEBUG
#define TRACED if (out[9])
#else
#define TRACED
#endif
__global__ void k(int *out, int n) {
  if (threadIdx.x < 1024) TRACED out[0] = 1;
  for (int i = 0; i < n; ++i) TRACED { if (n > 3) out[i] = 1; }
  if (n > 0) out[1] = 1; else TRACED { out[threadIdx.x % 1024] = 2; }
}
