__global__ void one_overload(float *reals, int *whole) {
  const int t = threadIdx.x;
  reals[t] = reals[t] > 0.0f ? reals[t] : 1.0f;
  whole[t] = whole[t] > 0 ? whole[t] : 0;
}
