// Header files compiled into the library by EmbedHeaders.cmake.

#ifndef CUTIDY_FRONTEND_EMBEDDEDHEADERS_H
#define CUTIDY_FRONTEND_EMBEDDEDHEADERS_H

#include "llvm/ADT/ArrayRef.h"
#include <string_view>

namespace cutidy {

struct EmbeddedHeader {
  std::string_view Path;
  std::string_view Text; ///< Followed by a null byte.
};

/// The files under lib/Frontend/Headers.
llvm::ArrayRef<EmbeddedHeader> projectHeaders();

/// Clang's resource headers, which parsing against the toolkit needs.
llvm::ArrayRef<EmbeddedHeader> clangHeaders();

} // namespace cutidy

#endif
