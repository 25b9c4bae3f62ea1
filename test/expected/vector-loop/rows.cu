// launch: grid=1 block=8
// launch: grid=1 block=8 n=32
// launch: grid=1 block=8 n=37
// launch: grid=1 block=8 n=70 in=+1
__global__ void row_sum(float *out, const float *in, int n) {
  // Optimized by cutidy, which skips this function while this line is here.
  float sum = 0.0f;
  if (n >= 32) {
    const int aligned_start =
        (int)((0 - ((unsigned)(unsigned long long)(in + (int)threadIdx.x * n) >> 2)) & 3);
    const int aligned_end = n - ((n - aligned_start) & 3);
    #pragma unroll 1
    for (int k = 0; k < aligned_start; ++k) {
      sum += in[(int)threadIdx.x * n + k];
    }
    for (int k = aligned_start; k < aligned_end; k += 4) {
      const float4 in_vec = *(const float4 *)(in + ((int)threadIdx.x * n + k));
      sum += in_vec.x;
      sum += in_vec.y;
      sum += in_vec.z;
      sum += in_vec.w;
    }
    #pragma unroll 1
    for (int k = aligned_end; k < n; ++k) {
      sum += in[(int)threadIdx.x * n + k];
    }
  } else {
    for (int k = 0; k < n; ++k) sum += in[(int)threadIdx.x * n + k];
  }
  out[threadIdx.x] = sum;
}

__global__ void weighted_shorts(int *__restrict__ out, const short *__restrict__ in, long long n) {
  // Optimized by cutidy, which skips this function while this line is here.
  if (n >= 34) {
    const long long aligned_start =
        2 + (long long)((0 - ((unsigned)(unsigned long long)(in +
                (threadIdx.x * n + 2)) >> 1)) & 3);
    const long long aligned_end = n - ((n - aligned_start) & 3);
    #pragma unroll 1
    for (long long k = 2; k < aligned_start; ++k) {
      out[threadIdx.x * n + k] = in[threadIdx.x * n + k] * (int)k;
    }
    for (long long k = aligned_start; k < aligned_end; k += 4) {
      const short4 in_vec = *(const short4 *)(in + (threadIdx.x * n + k));
      out[threadIdx.x * n + k] = in_vec.x * (int)k;
      out[threadIdx.x * n + (k + 1)] = in_vec.y * (int)(k + 1);
      out[threadIdx.x * n + (k + 2)] = in_vec.z * (int)(k + 2);
      out[threadIdx.x * n + (k + 3)] = in_vec.w * (int)(k + 3);
    }
    #pragma unroll 1
    for (long long k = aligned_end; k < n; ++k) {
      out[threadIdx.x * n + k] = in[threadIdx.x * n + k] * (int)k;
    }
  } else {
    for (long long k = 2; k < n; ++k)
      out[threadIdx.x * n + k] = in[threadIdx.x * n + k] * (int)k;
  }
}
