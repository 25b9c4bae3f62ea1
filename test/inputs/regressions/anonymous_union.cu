// A member of an anonymous union is printed by its own name.
// cutidy: -O1
__global__ void k(int *out, float x) {
  union { int i; float f; };
  f = x;
  out[threadIdx.x % 1024] = i;
}
