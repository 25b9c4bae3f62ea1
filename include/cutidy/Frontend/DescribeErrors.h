// Words a failed parse for the user.

#ifndef CUTIDY_FRONTEND_DESCRIBEERRORS_H
#define CUTIDY_FRONTEND_DESCRIBEERRORS_H

#include "cutidy/EditedSource.h"
#include "cutidy/Frontend/ParsedFile.h"

namespace cutidy {

/// The first few errors of `File`, a parse of `Source`, one to a line as
/// `file:line:column: message`. Places in `Source` are given as in `Input`.
llvm::Error describeErrors(const ParsedFile &File, const Environment &Env,
                           llvm::StringRef FileName, llvm::StringRef Input,
                           const EditedSource &Source);

} // namespace cutidy

#endif
