// One launch, as runner.py describes it, and what is recorded while it runs.

#ifndef HARNESS_LAUNCH_H
#define HARNESS_LAUNCH_H

#include "../device/hooks.h"
#include <map>
#include <string>
#include <vector>

namespace harness {

struct Argument {
  int64_t Integer = 0;
  double Real = 0;
  /// The argument that owns the buffer: this one, unless it is an alias.
  int Owner = 0;
  /// In elements. The owner's is from an aligned address, and an alias's from
  /// the owner.
  int64_t Offset = 0;
  /// In elements; negative if the buffer has no stated end.
  int64_t Count = -1;
};

struct Launch {
  std::string Entry;
  uint3 Grid, Block;
  std::vector<uint3> Blocks;
  std::vector<Argument> Arguments;
  /// Memory accesses and loop trips that it may still take.
  int64_t StepsLeft = 0;
  /// Shared arrays are no more aligned than they are declared to be.
  bool Misaligned = false;
  /// Buffers hold extreme values too, not only small ones.
  bool EdgeData = false;
  /// Uninitialised arrays hold ordinary values instead of poison.
  bool MildPoison = false;
  /// List every changed element in the outcome.
  bool ListChanges = false;

  /// How often each set of threads met at a barrier.
  std::map<std::string, int> Meetings;
  /// Several threads stored the same value to one place.
  bool StoresOverlap = false;
  /// Digests of what each thread did, in its own order.
  uint64_t WarpOperations = 0, OrderedAccesses = 0;
};

extern Launch Current;

/// Folds `Value` into the digest `Seed`.
inline uint64_t mix(uint64_t Seed, uint64_t Value) {
  __uint128_t Product =
      __uint128_t(Seed * 0x9e3779b97f4a7c15 + Value + 1) * 0xd6e8feb86659fd93;
  uint64_t Folded = uint64_t(Product >> 64) ^ uint64_t(Product);
  return (Folded ^ Folded >> 29) * 0x9e3779b97f4a7c15 ^ Folded >> 32;
}

} // namespace harness

#endif
