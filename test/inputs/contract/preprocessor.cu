// Other -D flags can change what each of these means.
// cutidy: -O2 --checks=-*,cutidy-*-guard -- -DROWS=64
// finding: none
#ifndef LIMIT
#define LIMIT 64
#endif

#ifdef SHRINK
#define ADJUST(x) x -= 8
#else
#define ADJUST(x) (void)0
#endif

#ifdef UNSIGNED_INDEX
typedef unsigned position;
#else
typedef int position;
#endif

__device__ int lookup(int *table) {
#ifdef COUNT_LOOKUPS
  return ++table[0];
#else
  return 3;
#endif
}

__global__ void skipped_branch_assigns(int *out, int n) {
  if (n > 0) {
#ifdef SHRINK
    n -= 8;
#endif
    if (n > 0) out[0] = 1;
  }
}

__global__ void directive_between_guards(int *out, int n) {
  if (n > 0) out[0] = 1;
#if __CUDA_ARCH__ >= 1000
  out[0] = 2;
#endif
  if (n > 0) out[1] = 1;
}

__global__ void directive_in_a_condition(int *out, int n) {
  if (n < 1) return;
  if (n > 0
#ifdef SHRINK
      && n > 8
#endif
  )
    out[0] = 1;
}

__global__ void macro_defined_in_a_body(int *out, int n) {
  if (n < 1) return;
  if (n > 0) {
#define LOCAL 1
    out[0] = LOCAL;
  }
}

__global__ void value_has_a_default(int *out, int n) {
  if (n < 32) {
    out[0] = 1;
    if (n < LIMIT) out[1] = 1;
  }
}

__global__ void value_from_the_command_line(int *out, int n) {
  if (n < 32) {
    out[0] = 1;
    if (n < ROWS) out[1] = 1;
  }
}

__global__ void statement_macro(int *out, int n) {
  if (n > 0) {
    ADJUST(n);
    if (n > 0) out[0] = 1;
  }
}

__global__ void conditional_type(int *out, position i) {
  if (i + 1 < 8) {
    out[0] = 1;
    if (i < 8) out[1] = 1;
  }
}

__global__ void conditional_callee(int *out) {
  if (out[0] > 0) {
    const int got = lookup(out);
    if (out[0] > 0) out[1] = got;
  }
}

__global__ void __launch_bounds__(LIMIT) conditional_launch_bound(int *out) {
  if (threadIdx.x < 64) out[0] = 1;
}
