// Each constant is looked at once, not once for each path to it.
// cutidy: -O2
constexpr int c0 = 0;
constexpr int c1 = c0 + c0, c2 = c1 + c1, c3 = c2 + c2, c4 = c3 + c3;
constexpr int c5 = c4 + c4, c6 = c5 + c5, c7 = c6 + c6, c8 = c7 + c7;
constexpr int c9 = c8 + c8, c10 = c9 + c9, c11 = c10 + c10, c12 = c11 + c11;
constexpr int c13 = c12 + c12, c14 = c13 + c13, c15 = c14 + c14, c16 = c15 + c15;
constexpr int c17 = c16 + c16, c18 = c17 + c17, c19 = c18 + c18, c20 = c19 + c19;
constexpr int c21 = c20 + c20, c22 = c21 + c21, c23 = c22 + c22, c24 = c23 + c23;
constexpr int c25 = c24 + c24, c26 = c25 + c25, c27 = c26 + c26, c28 = c27 + c27;
constexpr int c29 = c28 + c28, c30 = c29 + c29, c31 = c30 + c30, c32 = c31 + c31;
constexpr int c33 = c32 + c32, c34 = c33 + c33, c35 = c34 + c34, c36 = c35 + c35;
constexpr int c37 = c36 + c36, c38 = c37 + c37, c39 = c38 + c38, c40 = c39 + c39;
__global__ void k(int *out) { if ((int)threadIdx.x >= c40) out[threadIdx.x] = 1; }
