// cutidy: --checks=-*,cutidy-redundant-guard
// launch: grid=1 block=1
__global__ void at_the_top(int *out, int n) {
  __builtin_assume(n > 4);
  if (n > 0) out[0] = 1;
}

__global__ void under_a_guard(int *out, int n, int mode) {
  if (mode > 0) {
    __builtin_assume(n > 4);
    if (n > 0) out[0] = 1;
  }
  if (n > 1) out[1] = 1;
}

__global__ void after_an_exit(int *out, int n) {
  if (n < 0) return;
  __builtin_assume(n > 4);
  if (n > 0) out[0] = 1;
}
