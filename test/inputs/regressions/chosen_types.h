#ifndef CHOSEN_TYPES_H
#define CHOSEN_TYPES_H

#ifndef REAL
#define REAL float
#endif

#ifdef WIDE
typedef double2 Complex;
#else
typedef float2 Complex;
#endif

#ifdef WIDE
using Offset = long long;
#endif
#ifndef WIDE
using Offset = int;
#endif

#ifdef WIDE
__device__ inline double weigh(double x) { return x * x; }
#else
__device__ inline float weigh(float x) { return x * x; }
#endif

#ifdef WIDE
#include "chosen_double.h"
#else
#include "chosen_float.h"
#endif

struct Problem {
  REAL scale;
#ifdef WIDE
  long long size;
#else
  int size;
#endif
};

__constant__ REAL weights[4];
__device__ inline void keep(double *to, REAL value) { *to = value; }

#endif
