// The benchmark's own kernels, which keep large buffers off the host.

#include <cuda_fp16.h>

using u64 = unsigned long long;

// The finalizer of SplitMix64: a bijection that scatters its input's bits.
__device__ u64 scatter(u64 X) {
  X = (X ^ X >> 30) * 0xbf58476d1ce4e5b9;
  X = (X ^ X >> 27) * 0x94d049bb133111eb;
  return X ^ X >> 31;
}

template <class Visit> __device__ void forEachIndex(u64 Count, Visit Body) {
  const u64 Step = u64(gridDim.x) * blockDim.x;
  for (u64 I = u64(blockIdx.x) * blockDim.x + threadIdx.x; I < Count; I += Step)
    Body(I);
}

// Fills elements of the given Python `struct` format. Floats lie in [-1, 1).
// Integers lie in [0, 8), which makes them safe to use as indices.
extern "C" __global__ void bench_fill(void *Data, u64 Count, u64 Format,
                                      u64 Seed) {
  forEachIndex(Count, [&](u64 I) {
    const u64 Random = scatter(I + (Seed << 48));
    const float Real = (int(Random) >> 8) * 0x1p-23f;
    const unsigned Small = Random >> 61;
    switch (Format) {
    case 'e':
      static_cast<__half *>(Data)[I] = __float2half_rz(Real);
      break;
    case 'f':
      static_cast<float *>(Data)[I] = Real;
      break;
    case 'd':
      static_cast<double *>(Data)[I] = Real;
      break;
    case 'B':
      static_cast<unsigned char *>(Data)[I] = Small;
      break;
    case 'H':
      static_cast<unsigned short *>(Data)[I] = Small;
      break;
    case 'I':
      static_cast<unsigned *>(Data)[I] = Small;
      break;
    case 'Q':
      static_cast<u64 *>(Data)[I] = Small;
      break;
    }
  });
}

// Adds to `Digest` a hash of every bit and its place. Since it only reads, it
// also empties the cache without leaving dirty lines in it.
extern "C" __global__ void bench_digest(const u64 *Words, u64 Count, u64 Seed,
                                        u64 *Digest) {
  u64 Sum = 0;
  forEachIndex(Count, [&](u64 I) {
    Sum += scatter(Words[I] + (I + (Seed << 48)) * 0x9e3779b97f4a7c15);
  });
  for (int Distance = 16; Distance > 0; Distance /= 2)
    Sum += __shfl_down_sync(0xffffffff, Sum, Distance);
  if (threadIdx.x % 32 == 0)
    atomicAdd(Digest, Sum);
}
