// An error that says which file, or which place in it, is at fault.

#ifndef CUTIDY_PLACEDERROR_H
#define CUTIDY_PLACEDERROR_H

#include "llvm/Support/Error.h"

namespace cutidy {

class PlacedError : public llvm::ErrorInfo<PlacedError> {
public:
  PlacedError(const llvm::Twine &Place, const llvm::Twine &Message)
      : Place(Place.str()), Message(Message.str()) {}

  void log(llvm::raw_ostream &OS) const override {
    OS << Place << ": " << Message;
  }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  inline static char ID;
  std::string Place; ///< `FILE` or `FILE:LINE:COLUMN`.
  std::string Message;
};

inline llvm::Error errorAt(const llvm::Twine &Place,
                           const llvm::Twine &Message) {
  return llvm::make_error<PlacedError>(Place, Message);
}

} // namespace cutidy

#endif
