// N comes from a type that #if chooses, so its value is unknown.
// cutidy: -O2
struct A { static const int N = 4; };
struct B { static const int N = 2000; };
#ifdef BIG
typedef B Cfg;
#else
typedef A Cfg;
#endif
const int N = Cfg::N;
__global__ void k(int *out) { if (N < 100) out[0] = 1; }
