// cutidy: -O1
// launch: grid=1
__global__ void chain(int *out, int n) {
  if (n < 0) {
    out[0] = 1;
  } else if (n < -5) {
    out[0] = 2;
  } else if (n >= 0 && n < 10) {
    out[0] = 3;
  } else {
    out[0] = 4;
  }
}

// Without the middle guard, the `else` must still belong to the outer one.
__global__ void dangling_else(int *out, int n, int m) {
  if (n > 5)
    if (n > 0) {
      if (m > 0) out[0] = 1;
    } else
      out[0] = 2;
  else
    out[0] = 3;
}
