// With -DBITS=32 these values can reach 256.
// cutidy: -O1
#ifndef BITS
#define BITS 8
#endif
template <int B> struct Pick { typedef unsigned char type; };
template <> struct Pick<32> { typedef int type; };
__global__ void parameter(int *out, Pick<BITS>::type x) { if (x < 256) out[0] = 1; }
__global__ void local(int *out, int n) { Pick<BITS>::type x = n; if (x < 256) out[0] = 1; }
__global__ void cast(int *out, int n) { if ((Pick<BITS>::type)n < 256) out[0] = 1; }
