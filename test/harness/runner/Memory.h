// The memory that a kernel sees. Each buffer, array and shared variable is a
// region at a made-up address, and only the elements touched take room.
// Accesses are checked for bounds, alignment and data races.

#ifndef HARNESS_MEMORY_H
#define HARNESS_MEMORY_H

#include <iosfwd>

namespace harness {

void resetMemory();
void resetSharedMemory();

/// Prints a JSON object that says, for each buffer and device variable, which
/// part of it was touched and what changed.
void printMemory(std::ostream &Out);

} // namespace harness

#endif
