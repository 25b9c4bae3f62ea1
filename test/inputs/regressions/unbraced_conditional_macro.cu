// With -DTRACE the macro is two statements, so it gets no braces.
// cutidy: -O1
#ifdef TRACE
#define NOTE(x) out[1] = x; out[2] = x
#else
#define NOTE(x) out[1] = x
#endif
__global__ void k(int *out, int c) {
  if (c > 0 && threadIdx.x < 2000) NOTE(c);
}
