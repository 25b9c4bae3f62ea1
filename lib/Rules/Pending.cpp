#include "cutidy/Rules/Rule.h"
namespace cutidy {
static Block none(Pipeline &, const Block &B) { return B; }
#define PENDING(N, S) const Rule N = {{S, RuleLevel::O2, "", ""}, none};
PENDING(FastPath, "fast-path")
PENDING(DeadElement, "dead-element")
PENDING(LocalPadding, "local-padding")
PENDING(Unswitch, "unswitch")
PENDING(InteriorTile, "interior-tile")
PENDING(LoopTail, "loop-tail")
PENDING(MemoryAccumulator, "memory-accumulator")
PENDING(FusedIndex, "fused-index")
PENDING(VectorAccess, "vector-access")
PENDING(SteppedPointer, "stepped-pointer")
PENDING(InvariantDivision, "invariant-division")
} // namespace cutidy
