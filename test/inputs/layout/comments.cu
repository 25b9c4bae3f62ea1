// cutidy: -O1
// launch: grid=1
__global__ void merged(int *a, int *b, int n) {
  const int t = threadIdx.x;
  // Before the first guard.
  if (t < n) { // After its brace.
    a[t] = 1; /* After a statement. */
  }

  // Before the second guard.
  if (/* In a condition. */ t < n) {
    b[t] = 2;
    // Last in a block.
  }
  // Last in the kernel.
}

__global__ void removed(int *a, int n) {
  if (n < 4) return;
  /* Two lines
     of comment. */
  if (n > 0) {
    a[0]   =   1;  // Odd spacing stays.
  } else {
    // In an arm that never runs.
    a[0] = 2;
  }
}
