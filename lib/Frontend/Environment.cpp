#include "cutidy/Frontend/Environment.h"
#include "cutidy/Frontend/Declarations.h"
#include "cutidy/Frontend/EmbeddedHeaders.h"
#include "cutidy/Frontend/KnownHeaders.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace cutidy {

constexpr StringLiteral DefaultArchitecture = "sm_90";
/// The toolkit that the embedded declarations follow.
constexpr unsigned EmbeddedMajor = 13;

static std::optional<Toolkit> toolkitIn(const Twine &Folder) {
  const auto Header = MemoryBuffer::getFile(Folder + "/cuda_runtime_api.h");
  unsigned Version = 0;
  if (!Header || (*Header)
                     ->getBuffer()
                     .split("#define CUDART_VERSION")
                     .second.ltrim()
                     .take_while(isDigit)
                     .getAsInteger(10, Version))
    return std::nullopt;
  return Toolkit{Folder.str(), Version / 1000, Version % 1000 / 10};
}

static std::vector<std::string> toolkitRoots() {
  std::vector<std::string> Roots;
  if (std::optional<std::string> Home = sys::Process::GetEnv("CUDA_HOME"))
    Roots.push_back(*Home);
  SmallString<128> Nvcc;
  if (const auto Found = sys::findProgramByName("nvcc");
      Found && !sys::fs::real_path(*Found, Nvcc))
    Roots.emplace_back(sys::path::parent_path(sys::path::parent_path(Nvcc)));
  Roots.emplace_back("/usr/local/cuda");
  return Roots;
}

std::optional<Toolkit> findToolkit(StringRef Root) {
  for (const std::string &Candidate :
       Root.empty() ? toolkitRoots() : std::vector{Root.str()})
    // conda keeps the headers under targets/ alone.
    for (const char *Folder : {"/include", "/targets/x86_64-linux/include",
                               "/targets/sbsa-linux/include"})
      if (std::optional<Toolkit> Found = toolkitIn(Candidate + Folder))
        return Found;
  return std::nullopt;
}

/// The C and C++ libraries' folders, as Clang's driver finds them.
static std::vector<std::string> findHostIncludeFolders() {
  const std::unique_ptr<clang::CompilerInvocation> Host =
      clang::createInvocation(
          {"/usr/bin/clang++", "-fsyntax-only", "-xc++", "-nobuiltininc", "-"});
  std::vector<std::string> Folders;
  if (Host)
    for (const auto &Entry : Host->getHeaderSearchOpts().UserEntries)
      Folders.push_back(Entry.Path);
  // The first is reached from GCC's own folder, which has omp.h.
  if (!Folders.empty())
    Folders.push_back(
        (StringRef(Folders[0]).split("/../../").first + "/include").str());
  return Folders;
}

namespace {

class InvocationBuilder {
public:
  void add(std::initializer_list<StringRef> New) {
    Arguments.insert(Arguments.end(), New.begin(), New.end());
  }
  void define(const Twine &Macro) { add({"-D", Macro.str()}); }
  void search(const Twine &Folder) { add({"-internal-isystem", Folder.str()}); }

  void mount(const Twine &Folder, ArrayRef<EmbeddedHeader> Headers) {
    for (const EmbeddedHeader &Header : Headers)
      Memory->addFile(Folder + Header.Path, 0,
                      MemoryBuffer::getMemBuffer(Header.Text));
  }
  void generate(StringRef Name, StringRef Text) {
    Memory->addFile(ProjectFolder + "embedded/" + Name, 0,
                    MemoryBuffer::getMemBufferCopy(Text));
  }

  Invocation finish(const Environment &Env) && {
    append_range(Arguments, Env.Flags.Arguments);
    auto Files = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(Env.Files);
    Files->pushOverlay(Memory);
    return {std::move(Arguments), Files};
  }

private:
  std::vector<std::string> Arguments;
  IntrusiveRefCntPtr<vfs::InMemoryFileSystem> Memory =
      makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
};

} // namespace

static void useEmbedded(InvocationBuilder &Builder, StringRef Source,
                        const CompileFlags &Flags) {
  const Declarations Generated = declareFor(Source, Flags.Arguments);
  Builder.generate("__cutidy_device.inc", Generated.Device);
  Builder.generate("__cutidy_half.inc", Generated.Half);
  Builder.generate("__cutidy_bfloat16.inc", Generated.Bfloat16);
  Builder.search(ProjectFolder + "embedded");
}

static void useToolkit(InvocationBuilder &Builder, const Toolkit &Cuda) {
  static const std::vector<std::string> HostFolders = findHostIncludeFolders();
  Builder.mount(ClangFolder, clangHeaders());
  Builder.search(ProjectFolder + "toolkit");
  Builder.search(Cuda.IncludeFolder);
  Builder.search(Cuda.IncludeFolder + "/cccl");
  Builder.search(ClangFolder + "cuda_wrappers");
  Builder.search(ClangFolder);
  for (const std::string &Folder : HostFolders)
    Builder.search(Folder);
}

/// The architecture is set by macros alone, so that Clang need not know it.
static void defineAsNvcc(InvocationBuilder &Builder, const Environment &Env) {
  for (const char *Macro : {"__CUDACC__", "__NVCC__", "__CUDACC_VER_BUILD__=0",
                            "__CUDACC_DEVICE_ATOMIC_BUILTINS__"})
    Builder.define(Macro);
  const Toolkit Version = Env.Cuda.value_or(Toolkit{"", EmbeddedMajor, 0});
  Builder.define("__CUDACC_VER_MAJOR__=" + Twine(Version.Major));
  Builder.define("__CUDACC_VER_MINOR__=" + Twine(Version.Minor));

  StringRef Architecture = Env.Flags.Architecture;
  if (Architecture.empty())
    Architecture = DefaultArchitecture;
  const StringRef Number = Architecture.drop_until(isDigit).take_while(isDigit);
  Builder.define("__CUDA_ARCH__=" + Number + "0");
  Builder.define("__CUDA_ARCH_LIST__=" + Number + "0");
  if (Architecture.ends_with("a")) {
    Builder.define("__CUDA_ARCH_FEAT_SM" + Number + "_ALL");
    Builder.define("__CUDA_ARCH_SPECIFIC__=" + Number + "0");
  }
}

Invocation makeInvocation(StringRef Source, const Environment &Env) {
  InvocationBuilder Builder;
  // -fgpu-rdc lets an `extern __shared__` array have a size, as nvcc does.
  Builder.add({"-triple", "nvptx64-nvidia-cuda", "-aux-triple",
               sys::getProcessTriple(), "-target-cpu", DefaultArchitecture,
               "-target-sdk-version=12.0", "-fcuda-is-device", "-fgpu-rdc",
               "-x", "cuda"});
  Builder.add({"-std=gnu++17", "-fgnuc-version=4.2.1", "-fcxx-exceptions",
               "-fexceptions", "-fno-spell-checking", "-Wno-everything", "-w"});
  Builder.add(
      {"-nostdsysteminc", "-nobuiltininc", "-include", "__cutidy_prelude.h"});
  defineAsNvcc(Builder, Env);
  Builder.mount(ProjectFolder, projectHeaders());
  if (Env.Cuda)
    useToolkit(Builder, *Env.Cuda);
  else
    useEmbedded(Builder, Source, Env.Flags);
  return std::move(Builder).finish(Env);
}

} // namespace cutidy
