// What a run reports and changes, as plain data over byte offsets.

#ifndef CUTIDY_FINDING_H
#define CUTIDY_FINDING_H

#include <cstdint>
#include <string>
#include <vector>

namespace cutidy {

/// The bytes [Begin, End) of a source text.
struct Span {
  unsigned Begin = 0;
  unsigned End = 0;

  bool empty() const { return Begin == End; }
  bool contains(Span Other) const {
    return Begin <= Other.Begin && Other.End <= End;
  }
  bool operator==(const Span &) const = default;
};

/// A place that explains a finding, such as the guard that implies another.
struct Note {
  Span Where;
  std::string Message;
};

enum class FindingKind : std::uint8_t {
  Repair,  ///< Code that did not compile; the new source mends it.
  Rewrite, ///< Code that the new source improves.
  Report,  ///< A likely bug, which is left as it is.
  Missed,  ///< A rewrite that one more fact would unlock. Never fails a run.
};

struct Finding {
  std::string Rule; ///< Without the `cutidy-` prefix.
  FindingKind Kind = FindingKind::Rewrite;
  Span Where;
  std::string Message;
  std::vector<Note> Notes;
};

/// Replaces the bytes at `Where` with `Text`.
struct Edit {
  Span Where;
  std::string Text;
};

/// One step's outcome. The edits are sorted and do not overlap.
struct Rewrite {
  std::vector<Edit> Edits;
  std::vector<Finding> Findings;
};

} // namespace cutidy

#endif
