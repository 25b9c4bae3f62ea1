struct own_double3 {
  double x, y, z, padding;
};

__global__ void type(int *out) { out[threadIdx.x] = sizeof(own_double3); }
