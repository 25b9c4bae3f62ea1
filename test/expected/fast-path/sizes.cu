// cutidy: -O2 --checks=-*,cutidy-fast-path,cutidy-floor-correction,cutidy-wide-index
// launch: grid=2 block=32
__global__ void floor_division(int *out, int w) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive.
  if (w > 0) {
    out[(int)threadIdx.x] = (int)threadIdx.x / w;
  } else {
    const int t = threadIdx.x;
    out[t] = w >= 0 || t % w <= 0 ? t / w : t / w - 1;
  }
}

__global__ void wide_sizes(float *out, const float *in, long long w, long long h) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive and indices fit 32 bits.
  if ((unsigned long long)(w | h) < 1073741824 && (int)w > 0 && (int)h > 0 && w * h < 1073741824 &&
      blockIdx.x < 33554432) {
    if (((int)blockIdx.x * 32 + (int)threadIdx.x) / ((int)w * (int)h) < 2) {
      out[(int)blockIdx.x * 32 + (int)threadIdx.x] =
          in[((int)blockIdx.x * 32 + (int)threadIdx.x) % (int)w];
    }
  } else {
    const long long i = (long long)blockIdx.x * 32 + threadIdx.x;
    if (i / (w * h) < 2) out[i] = in[i % w];
  }
}

// The test of the product must not overflow itself.
__global__ void three_factors(float *out, long long a, long long b, long long c, int use) {
  const int t = (int)threadIdx.x;
  if (use > 0) {
    out[t] = (int)(t / (a * b * c)) + (int)(t % a);
  }
}

__global__ void product_of_a_quotient(float *out, long long a, long long b, long long c) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive and indices fit 32 bits.
  if ((unsigned long long)(a | b | c) < 1073741824 && (int)a > 0 && (int)b > 0 && (int)c > 0 &&
      b - c > 0) {
    if ((int)b > (int)c) {
      out[threadIdx.x] = (int)(threadIdx.x / ((long long)((int)a / ((int)b - (int)c)) * (unsigned)a)) +
          (int)threadIdx.x % (int)a;
    }
  } else {
    const int t = (int)threadIdx.x;
    if (b > c) {
      out[t] = (int)(t / (a / (b - c) * a)) + (int)(t % a);
    }
  }
}

// Half of a positive size may be zero.
__global__ void half_a_size(long long *out, long long w) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive and indices fit 32 bits.
  if ((unsigned long long)w < 1073741824 && (int)w > 0 && w / 2 > 0) {
    if ((int)w != 1) {
      out[threadIdx.x] = (int)threadIdx.x / ((int)w / 2) + ((int)threadIdx.x + 7) % ((int)w / 2);
    }
  } else {
    const int t = (int)threadIdx.x;
    if (w != 1) {
      out[t] = (int)(t / (w / 2)) + (int)((t + 7) % (w / 2));
    }
  }
}

// The test of a divisor must not overflow itself.
__global__ void sum_of_sizes(long long *out, int a, int b, int use) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive and indices fit 32 bits.
  if (a > 0 && b > 0) {
    if (use > 0) {
      out[threadIdx.x] = (int)threadIdx.x / (a + b - 9) + (int)threadIdx.x / a;
    }
  } else {
    const int t = (int)threadIdx.x;
    if (use > 0) {
      out[t] = t / (a + b - 9) + (a >= 0 || t % a <= 0 ? t / a : t / a - 1);
    }
  }
}

// Nor may a factor in the test of a product.
__global__ void product_of_a_sum(long long *out, long long a, int i, int j, int use) {
  // Optimized by cutidy, which skips this function while this line is here.
  // Fast path: sizes are positive and indices fit 32 bits.
  if ((unsigned long long)a < 1073741824 && i > 0 && j > 0 && (int)a > 0) {
    if (use > 0) {
      out[threadIdx.x] = (int)(threadIdx.x / ((long long)(i + j) * (unsigned)a)) +
          (int)threadIdx.x % (int)a + ((int)threadIdx.x + 1) / (int)a;
    }
  } else {
    const int t = (int)threadIdx.x;
    if (use > 0) {
      out[t] = (int)(t / ((i + j) * a)) + (int)(t % a) + (int)((t + 1) / a);
    }
  }
}
