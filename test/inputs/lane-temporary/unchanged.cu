// finding: none
__global__ void set_under_a_guard(int *out, const int2 *in, int n) {
  int2 loaded = in[0];
  int2 v;
  v.y = loaded.y;
  if (n > 0) v.x = n;
  if (n > 0) out[0] = v.x + v.y;
}

__global__ void set_twice(int *out, const int2 *in, int n) {
  int2 loaded = in[0];
  int2 v = make_int2(n, loaded.y);
  if (out[1] > 0) v.x = loaded.x;
  out[0] = v.x + v.y;
}

__global__ void operand_changes(int *out, const int2 *in, int n) {
  int2 loaded = in[0];
  int2 v = make_int2(n, loaded.y);
  n = 0;
  out[n] = v.x + v.y;
}

__global__ void operand_is_hidden(int *out, const int2 *in, int n) {
  int2 loaded = in[0];
  int2 v = make_int2(n, loaded.y);
  {
    const int n = out[1];
    out[n] = v.x + v.y;
  }
}
