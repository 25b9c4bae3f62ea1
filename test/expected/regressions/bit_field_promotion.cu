// A narrow unsigned bit-field promotes to `int`, so the literal must stay unsigned.
// cutidy: -O1
struct S { unsigned b : 3; };
__global__ void k(unsigned *out, S s) {
  out[threadIdx.x] = (((unsigned)s.b) - 9) / 3;
}
