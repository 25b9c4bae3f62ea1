// What a compiled kernel may ask of the runner. Instrument.cpp inserts the
// calls of the first group, and cuda_runtime.h makes the others.

#ifndef HARNESS_HOOKS_H
#define HARNESS_HOOKS_H

#include <stdint.h>

struct uint3 {
  unsigned x, y, z; // NOLINT(readability-identifier-naming)
};

namespace harness {

enum class Format : uint8_t { Integer, Boolean, Half, Float, Double };

enum class Space : uint8_t {
  Buffer,
  Device,
  Shared,
  /// Shared, with no alignment stated beyond that of its elements.
  PlainShared,
  Local,
};

#pragma GCC visibility push(default)
extern "C" {

// NOLINTNEXTLINE(readability-identifier-naming)
extern uint3 threadIdx, blockIdx, blockDim, gridDim;

/// Every load, store and copy that is not plainly of a local scalar.
void harnessCopy(void *To, const void *From, uint64_t Size, uint64_t ToAlign,
                 uint64_t FromAlign, uint64_t Volatile);
void harnessFill(void *To, uint64_t Byte, uint64_t Size);
/// The declaration of a local array that has no initializer.
void harnessPoison(void *To, uint64_t Size);
/// The address to use for the variable at `Storage`, whose `Space` is `Where`.
/// A null `Storage` is the dynamic shared memory.
void *harnessVariable(void *Storage, uint64_t Size, uint64_t ScalarSize,
                      uint64_t Where);
/// One trip round a loop.
void harnessStep();

void *harnessPointerArgument(int Index, int ElementSize, int ScalarSize,
                             Format Scalar);
int64_t harnessIntegerArgument(int Index);
double harnessRealArgument(int Index);

/// Waits for the block, and counts its threads that gave a true `Vote`.
int harnessSyncThreads(bool Vote);
void harnessSyncWarp(unsigned Mask);
uint64_t harnessShuffle(unsigned Mask, uint64_t Bits, int SourceLane);
unsigned harnessBallot(unsigned Mask, bool Vote);
unsigned harnessActiveMask();
/// Brackets the accesses that make up an atomic operation.
void harnessAtomic(bool Inside);
[[noreturn]] void harnessFault(const char *Reason);
}
#pragma GCC visibility pop

} // namespace harness

#endif
