// With -D these macros can have other types, so the casts stay.
// cutidy: -O1
#ifndef SCALE
#define SCALE 2.0f
#endif
#ifndef PITCH
#define PITCH 4096LL
#endif
__global__ void k(float *out, int i) {
  out[threadIdx.x % 1024 + (long long)i * PITCH] = (float)i / SCALE;
}
