// The constructor keeps a pointer into the object, so the inner guard stays.
// cutidy: -O1
struct Acc { int v; int *p; __device__ Acc(int x) : v(x), p(&v) {} };
__global__ void k(int *out, int x) {
  Acc a(x);
  if (a.v > 0) {
    *a.p = -1;
    if (a.v > 0) out[0] = 1;
  }
}
