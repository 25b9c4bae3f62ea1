__global__ void type(int *out) { out[threadIdx.x] = 32; }
