#include "CompileFlags.h"
#include "clang/Basic/LangStandard.h"
#include "clang/Basic/OffloadArch.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace cutidy {
namespace {

void addMacrosAndForcedIncludes(const PreprocessorOptions &Opts,
                                std::vector<std::string> &Flags) {
  for (const auto &[Macro, IsUndef] : Opts.Macros)
    if (!Macro.starts_with("__CUDA_ARCH_LIST__"))
      Flags.push_back((IsUndef ? "-U" : "-D") + Macro);
  for (const std::string &Header : Opts.Includes)
    if (Header != "__clang_cuda_runtime_wrapper.h")
      llvm::append_values(Flags, "-include", Header);
}

void addSearchPaths(const HeaderSearchOptions &Opts,
                    std::vector<std::string> &Flags) {
  // The driver's system folders follow the user's and begin with its CUDA
  // wrappers. Nothing else tells the two apart.
  bool DriverFolders = false;
  for (const HeaderSearchOptions::Entry &Folder : Opts.UserEntries) {
    DriverFolders |= Folder.Path.starts_with(Opts.ResourceDir);
    if (Folder.Group == frontend::Angled)
      Flags.push_back("-I" + Folder.Path);
    else if (Folder.Group == frontend::Quoted)
      llvm::append_values(Flags, "-iquote", Folder.Path);
    else if (Folder.Group == frontend::After)
      llvm::append_values(Flags, "-idirafter", Folder.Path);
    else if (Folder.Group == frontend::System && !DriverFolders)
      llvm::append_values(Flags, "-isystem", Folder.Path);
  }
}

} // namespace

std::vector<std::string> compileFlags(const Preprocessor &PP) {
  const LangOptions &Language = PP.getLangOpts();
  std::vector<std::string> Flags = {
      std::string("-std=") +
      LangStandard::getLangStandardForKind(Language.LangStd).getName()};
  const std::string &Gpu = PP.getTargetInfo().getTargetOpts().CPU;
  if (Language.CUDAIsDevice &&
      StringToOffloadArch(Gpu) != OffloadArch::CudaDefault)
    Flags.push_back("--offload-arch=" + Gpu);
  addMacrosAndForcedIncludes(PP.getPreprocessorOpts(), Flags);
  addSearchPaths(PP.getHeaderSearchInfo().getHeaderSearchOpts(), Flags);
  return Flags;
}

} // namespace cutidy
