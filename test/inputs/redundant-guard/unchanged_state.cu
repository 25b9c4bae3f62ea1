// finding: none
__global__ void assigned_in_branch(int *a, int i) {
  if (i < 8) {
    if (a[0] > 0) {
      a[2] = 0;
      i += 8;
    }
    if (i < 8) a[1] = 1;
  }
}

__global__ void assigned_in_loop(int *a, int n) {
  int seen = 0;
  for (int i = 0; i < n; ++i) {
    if (seen == 0) a[i] = 1;
    seen = a[i + 1];
  }
}

__global__ void body_moves_counter(int *a, int n) {
  for (int i = 0; i < n; ++i) {
    if (i >= 0) a[0] = 1;
    i -= a[1];
  }
}

__global__ void step_may_be_negative(int *a, int step) {
  for (int i = 0; i != 64; i += step)
    if (i >= 0) a[0] = i;
}

__global__ void body_turns_step(int *a) {
  int step = 1;
  for (int i = 0; step > 0; i += a[1] > 0 ? step : 0) {
    if (i >= 0) a[0] = i;
    step = a[2];
  }
}

__global__ void body_changes_the_step_it_tested(int *a) {
  for (int i = 0; a[1] > 0; i += a[1]) {
    if (i >= 0) a[0] = i;
    a[1] = a[2];
  }
}

__global__ void counter_wraps(int *a, unsigned n) {
  for (unsigned i = 8; i != n; i += 3)
    if (i >= 8) a[0] = 1;
}

__global__ void store_may_alias(int *a, const int *keys) {
  if (keys[0] > 4) {
    a[0] = 0;
    if (keys[0] > 4) a[1] = 2;
  }
}

__global__ void restrict_across_barrier(int *__restrict__ a, int *__restrict__ keys) {
  if (keys[0] > 4) {
    __syncthreads();
    if (keys[0] > 4) a[1] = 2;
  }
}

__global__ void volatile_load(int *a, volatile int *flag) {
  if (*flag > 0) {
    if (*flag > 0) a[0] = 1;
  }
}

__global__ void decided_but_counts(int *a, unsigned *count) {
  if ((atomicAdd(count, 1u) & 3u) < 4u) a[0] = 1;
}

__global__ void remembered_atomic(int *a, int *count) {
  const int first = atomicAdd(count, 1) - atomicAdd(count, 1);
  if (first == 0) a[0] = 1;
}

__global__ void clock_moves(int *a) {
  if (clock64() > 99) {
    a[0] = 1;
  } else if (clock64() > 99) {
    a[1] = 1;
  }
}

__global__ void shadowed_bound(int *a, int n) {
  const int t = threadIdx.x;
  if (t < n) {
    const int n = a[0];
    if (t < n) a[t + 1] = 1;
  }
}

__global__ void written_through_pointer(int *a, int n) {
  int *bound = &n;
  if (n > 0) {
    *bound = a[0];
    if (n > 0) a[1] = 1;
  }
}

// The flag says that another block has written the data.
__global__ void load_after_a_flag(int *a, const int *data, volatile int *ready) {
  if (data[0] == 0) {
    while (*ready == 0) {
    }
    if (data[0] == 0) a[0] = 1;
  }
}
