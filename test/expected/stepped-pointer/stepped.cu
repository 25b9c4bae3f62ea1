// nvcc steps a few 32-bit indices well by itself, so these are 64-bit.
// launch: grid=1 block=32 n=5 pitch=200
// launch: grid=1 block=32 n=0 pitch=2147483647
// launch: grid=1 block=32 n=3 pitch=0
__global__ void rows(float *out, const float *in, int n, int pitch) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  float sum = 0.0f;
  if (n > 0) {
    const float *in_at = in + (long long)pitch * t;
    for (int k = 0; k < n; ++k) {
      sum += in_at[0] - in_at[1];
      in_at += 32;
    }
  }
  out[t] = sum;
}

__global__ void columns(float *out, const float *in, int n, int pitch) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  if (n > 1) {
    const float *in_at = in + ((long long)t + pitch);
    float *out_at = out + (t + 32);
    for (int k = 1; k < n; k += 2) {
      out_at[0] = in_at[0];
      in_at += (long long)pitch * 2;
      out_at += 64;
    }
  }
}

// The stride is named outside the loop, and another name hides it inside.
__global__ void hidden_stride(int *out, const int *in, int n, int pitch) {
  // Optimized by cutidy, which skips this function while this line is here.
  const int t = threadIdx.x;
  if (n > 0) {
    const int *in_at = in + t;
    int *out_at = out + t;
    for (int k = 0; k < n; ++k) {
      {
        const int got = in_at[0];
        const int pitch = got & 1;
        out_at[0] = pitch;
      }
      in_at += pitch;
      out_at += 32;
    }
  }
}
