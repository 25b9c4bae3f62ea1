// With -DWIDE, these values can reach 256.
// cutidy: -O1
struct Outer {
  struct Inner {
#ifdef WIDE
    int count;
#else
    unsigned char count;
#endif
  };
  Inner inner;
};
__global__ void nested(int *out, const Outer *p) { if (p->inner.count < 256) out[0] = 1; }

__device__ auto pack(int x) {
#ifdef WIDE
  return x;
#else
  return (unsigned char)x;
#endif
}
__global__ void deduced(int *out, int n) {
  int x = pack(n);
  if (x < 256) out[0] = 1;
}
