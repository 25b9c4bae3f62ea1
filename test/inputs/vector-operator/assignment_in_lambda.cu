// Where no declaration can go, an assignment still yields its target.
__global__ void assignment_in_lambda(uint2 *out) {
  int i = 3 * threadIdx.x;
  const int end = i + 2;
  for (; i < end; out[i++] += 1) {
  }
  end > 2 && ((out[i++] *= 3).x = 7);
}
