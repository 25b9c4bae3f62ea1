// Printed again, each of these would get a cast that is wrong under -DWIDE or -DREAL=double.
// finding: none
#include "chosen_types.h"
#define TWICE(x) ((x) * 2)

#ifdef WIDE
__device__ long long *offsets;
#else
__device__ int *offsets;
#endif

template <class T = REAL> struct Boxed { T value; };
__device__ void put(double *to, REAL value) { *to = value; }

__global__ void vector_alias(Complex *out) { out[threadIdx.x % 1024].x *= 0.1; }

__global__ void field_by_macro(Problem *out, double scale) { out[threadIdx.x % 1024].scale = scale; }

__global__ void field_by_branch(long long *out, Problem problem) {
  long long size = problem.size;
  out[threadIdx.x] = size;
}

__global__ void field_in_macro(long long *out, Problem problem) {
  long long size = TWICE(problem.size);
  out[threadIdx.x] = size;
}

__global__ void variable(double *out) { out[threadIdx.x % 1024] = weights[1] * 0.1; }

__global__ void parameter_in_header(double *out) { keep(out, out[threadIdx.x % 1024]); }

__global__ void parameter_in_file(double *out) { put(out, out[threadIdx.x % 1024]); }

__global__ void pointer_by_branch(long long *out) {
  long long first = offsets[blockIdx.x];
  out[blockIdx.x] = first;
}

__global__ void default_argument(double *out, Boxed<> box) { out[threadIdx.x % 1024] = box.value * 0.1; }

__global__ void separate_branches(long long *out, Offset offset) {
  long long wide = offset;
  out[threadIdx.x] = wide;
}

__global__ void function_by_branch(double *out) { out[threadIdx.x % 1024] = weigh(out[1024]); }

__global__ void header_by_branch(double *out) { out[threadIdx.x % 1024] = (Scalar)out[1024]; }
