// What the rules that write vector accesses have in common.

#ifndef CUTIDY_RULES_VECTORS_H
#define CUTIDY_RULES_VECTORS_H

#include "cutidy/Rules/Rule.h"

namespace cutidy {

/// The CUDA vector type with `Count` lanes of `Element`. Null if there is none,
/// or if the file gives its name or a lane's another meaning.
TypeRef vectorOf(Function &Fn, TypeRef Element, unsigned Count);

/// Whether `T` is an element of a parameter's buffer that could be one lane of
/// `Count`.
bool isVectorElement(Function &Fn, TermRef T, unsigned Count);

/// Whether the accesses in `S` may be moved, and replaced by copies of their
/// values.
bool hasPlainAccesses(StmtRef S);

/// The vector that starts at `Base[Offset]`.
TermRef vectorAt(TermPool &Terms, TypeRef Vector, TermRef Base, TermRef Offset,
                 bool Const);

} // namespace cutidy

#endif
