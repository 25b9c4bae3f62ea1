// A start that names the outer counter twice does not double at each level.
// launch: grid=1 block=4 k0=5
// cutidy: -O2 --checks=-*,cutidy-single-trip
__global__ void f(int *out, int k0) {
  for (int k1 = k0 & k0; k1 < (k0 & k0) + 1; ++k1)
  for (int k2 = k1 & k1; k2 < (k1 & k1) + 1; ++k2)
  for (int k3 = k2 & k2; k3 < (k2 & k2) + 1; ++k3)
  for (int k4 = k3 & k3; k4 < (k3 & k3) + 1; ++k4)
  for (int k5 = k4 & k4; k5 < (k4 & k4) + 1; ++k5)
  for (int k6 = k5 & k5; k6 < (k5 & k5) + 1; ++k6)
  for (int k7 = k6 & k6; k7 < (k6 & k6) + 1; ++k7)
  for (int k8 = k7 & k7; k8 < (k7 & k7) + 1; ++k8)
  for (int k9 = k8 & k8; k9 < (k8 & k8) + 1; ++k9)
  for (int k10 = k9 & k9; k10 < (k9 & k9) + 1; ++k10)
  for (int k11 = k10 & k10; k11 < (k10 & k10) + 1; ++k11)
  for (int k12 = k11 & k11; k12 < (k11 & k11) + 1; ++k12)
  for (int k13 = k12 & k12; k13 < (k12 & k12) + 1; ++k13)
  for (int k14 = k13 & k13; k14 < (k13 & k13) + 1; ++k14)
  for (int k15 = k14 & k14; k15 < (k14 & k14) + 1; ++k15)
  for (int k16 = k15 & k15; k16 < (k15 & k15) + 1; ++k16)
  for (int k17 = k16 & k16; k17 < (k16 & k16) + 1; ++k17)
  for (int k18 = k17 & k17; k18 < (k17 & k17) + 1; ++k18)
  for (int k19 = k18 & k18; k19 < (k18 & k18) + 1; ++k19)
  for (int k20 = k19 & k19; k20 < (k19 & k19) + 1; ++k20)
  for (int k21 = k20 & k20; k21 < (k20 & k20) + 1; ++k21)
  for (int k22 = k21 & k21; k22 < (k21 & k21) + 1; ++k22)
  for (int k23 = k22 & k22; k23 < (k22 & k22) + 1; ++k23)
  for (int k24 = k23 & k23; k24 < (k23 & k23) + 1; ++k24)
  for (int k25 = k24 & k24; k25 < (k24 & k24) + 1; ++k25)
  for (int k26 = k25 & k25; k26 < (k25 & k25) + 1; ++k26)
  for (int k27 = k26 & k26; k27 < (k26 & k26) + 1; ++k27)
  for (int k28 = k27 & k27; k28 < (k27 & k27) + 1; ++k28)
    out[threadIdx.x] = k28;
}
