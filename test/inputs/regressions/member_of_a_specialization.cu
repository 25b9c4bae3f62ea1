// With -DBITS=32 the member is an int, and the guard is needed.
// cutidy: -O1
#ifndef BITS
#define BITS 8
#endif
template <int Bits> struct Word { int value; };
template <> struct Word<8> { unsigned char value; };

__global__ void k(int *out, int n) {
  Word<BITS> word;
  word.value = n;
  if (word.value < 256) out[threadIdx.x] = 1;
}
