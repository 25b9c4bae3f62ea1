// Equal comments are each kept, and no line is broken inside one.
// cutidy: -O1
#define SUM(a, b) ((a) + (b))

__global__ void twins(int *out, int n) {
  out[threadIdx.x] = (n++, /* n */ n);
  /* n */
}

__global__ void wide(int *out, const int *in, int first_long_parameter, int second_long_parameter) {
  out[threadIdx.x] = in[first_long_parameter] * SUM(first_long_parameter /* rows, then columns, then planes, then batches */,
        second_long_parameter);
}
