// Runs a block's threads as fibers, each until it waits for others or ends.

#ifndef HARNESS_BLOCK_H
#define HARNESS_BLOCK_H

#include <cstdint>

namespace harness {

/// Runs the block at `blockIdx`. Returns why it is undefined, or null.
const char *runBlock(void (*Entry)());

/// Who did something, and between which barriers.
struct Moment {
  /// Grows at each block and barrier; 0 is before all launches.
  uint32_t Phase = 0;
  /// Grows at each `__syncwarp` of the thread's warp.
  uint16_t WarpPhase = 0;
  uint16_t Thread = 0;
};

Moment now();

/// Whether nothing orders `Earlier` before what the running thread does now.
bool isConcurrent(Moment Earlier);

/// Adds a volatile or atomic access to the running thread's sequence of them.
void recordOrderedAccess(uint64_t Digest);

} // namespace harness

#endif
