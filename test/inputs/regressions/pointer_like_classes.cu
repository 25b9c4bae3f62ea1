// `*view` is not `view[0]`, and `handle->x` is not `handle[0].x`.
// cutidy: -O1
struct View {
  float *data;
  __device__ operator float *() const { return data; }
  __device__ float &operator[](int i) const { return data[i + 1]; }
};

struct Handle {
  float4 *data;
  __device__ float4 *operator->() const { return data; }
};

__global__ void converted(float *out, float *in) {
  View view{in};
  out[threadIdx.x % 1024] = *view;
}

__global__ void arrow(float *out, float4 *in) {
  Handle handle{in};
  out[threadIdx.x % 1024] = handle->x;
}
