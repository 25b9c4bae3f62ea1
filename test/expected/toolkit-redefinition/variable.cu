// The toolkit's y1 is a Bessel function.
// no-harness: only names change
__constant__ float own_y1;

__global__ void variable(float *out) { out[threadIdx.x] = own_y1; }
