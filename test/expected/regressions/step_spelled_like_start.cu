// What holds at a loop's entry does not hold at its step.
// cutidy: -O1
// no-harness: the loop's length comes from memory
__global__ void k(int *o, int n, int pos) {
  if (pos >= 0) {
    for (int c = pos; c < n && o[0] > 0; c = max(pos, 0)) {
      pos -= 7;
      o[c + 1] += 1;
      o[0] -= 1;
    }
  }
}
