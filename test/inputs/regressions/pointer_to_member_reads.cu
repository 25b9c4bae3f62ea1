// p->*m reads memory, which the store may change.
// cutidy: -O1
struct S { int a, b; };
__global__ void k(S *p, int S::*m, int *out) {
  if (p->*m > 0) { p->a = 0; if (p->*m > 0) out[0] = 1; }
}
