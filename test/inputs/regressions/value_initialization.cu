// In parentheses, int() would be a type, and the sum a cast to it.
// cutidy: -O1
__global__ void k(int *out, int n) { out[threadIdx.x % 1024] = int() + n; }
