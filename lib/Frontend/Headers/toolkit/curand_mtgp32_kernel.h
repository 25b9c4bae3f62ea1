// Clang's wrapper includes this only to mend its own built-in variables, and a
// toolkit can be installed without cuRAND.

#ifndef __CUTIDY_IN_PRELUDE
#include_next <curand_mtgp32_kernel.h>
#endif
