// Translates a command line, one flag to a line. The same text is also the
// options file `flags.rsp`, which it can thus include in itself.

#include "cutidy/Frontend/CompileFlags.h"
#include "llvm/ADT/StringExtras.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const llvm::StringRef Text = llvm::toStringRef(llvm::ArrayRef(Data, Size));
  llvm::vfs::InMemoryFileSystem Files;
  Files.addFile("flags.rsp", 0, llvm::MemoryBuffer::getMemBufferCopy(Text));
  std::vector<std::string> Flags;
  for (const llvm::StringRef Line : llvm::split(Text, '\n'))
    Flags.emplace_back(Line);
  llvm::consumeError(cutidy::translateFlags(Flags, Files).takeError());
  return 0;
}
