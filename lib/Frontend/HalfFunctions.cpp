#include "cutidy/Frontend/Declarations.h"

namespace cutidy {

llvm::ArrayRef<DeclarationFamily> halfFunctions() { return {}; }
llvm::ArrayRef<DeclarationFamily> bfloat16Functions() { return {}; }

} // namespace cutidy
