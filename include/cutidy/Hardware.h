// The limits that every CUDA GPU has.

#ifndef CUTIDY_HARDWARE_H
#define CUTIDY_HARDWARE_H

#include <array>

namespace cutidy {

constexpr unsigned WarpSize = 32;
constexpr unsigned MaxBlockThreads = 1024;
constexpr std::array<unsigned, 3> MaxBlockDim = {1024, 1024, 64};
constexpr std::array<unsigned, 3> MaxGridDim = {2147483647, 65535, 65535};
/// The widest access that a thread can make.
constexpr unsigned VectorBytes = 16, VectorLanes = 4;

} // namespace cutidy

#endif
