// A cast to int, as cutidy would write it, would not truncate.
// cutidy: -O1
#define int long long
__global__ void k(int *out) {
  for (int i = 0; i < 8; ++i) out[i] = (signed)(threadIdx.x % 1024 - 5);
}
