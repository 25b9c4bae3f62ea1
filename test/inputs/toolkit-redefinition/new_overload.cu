// Another overload of a toolkit function is no clash.
// finding: none
__device__ short2 max(short2 a, short2 b) {
  return make_short2(max(a.x, b.x), max(a.y, b.y));
}

__global__ void new_overload(short2 *v) {
  v[threadIdx.x] = max(v[threadIdx.x], make_short2(0, 0));
}
