// Plain variables, as nvcc has them. Clang's own header makes them properties,
// which would give another AST against the toolkit than without it.

extern const __attribute__((device)) uint3 threadIdx, blockIdx;
extern const __attribute__((device)) dim3 blockDim, gridDim;
extern const __attribute__((device)) int warpSize;
