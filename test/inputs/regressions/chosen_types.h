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
