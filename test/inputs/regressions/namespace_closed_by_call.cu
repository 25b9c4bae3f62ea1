// The division helpers go after the namespace, not into it.
// cutidy: -O2 --checks=-*,cutidy-invariant-division --assume='d > 0'
// launch: grid=1 block=32 n=100 d=7
#define OPEN(name) namespace name {
#define CLOSE(name) }
OPEN(util)
__device__ int one() { return 1; }
CLOSE(util)
__global__ void k(int *out, const int *in, int n, int d) {
  for (int i = threadIdx.x; i < n; i += 256) out[i] = (in[i] & 65535) / d + (in[i + n] & 65535) % d;
}
