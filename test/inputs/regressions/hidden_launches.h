static __global__ void declared_in_header(int *out);
inline void launch_wide(int *out) { launched_in_header<<<1, 64>>>(out); }
#define LAUNCH_WIDE(out) launched_by_macro<<<1, 64>>>(out)
