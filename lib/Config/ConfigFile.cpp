// Finds and parses `.cutidy.yaml`.

#include "cutidy/Frontend/CompileFlags.h"
#include "cutidy/Paths.h"
#include "cutidy/PlacedError.h"
#include "cutidy/Settings.h"
#include "cutidy/Text.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace cutidy {
namespace {

/// Stops at the first error, its own or the YAML parser's.
class ConfigParser {
public:
  ConfigParser(StringRef Text, StringRef Path)
      : Stream(MemoryBufferRef(Text, Path), Sources) {
    Sources.setDiagHandler(
        [](const SMDiagnostic &D, void *Self) {
          auto &Failure = static_cast<ConfigParser *>(Self)->Failure;
          if (!Failure)
            Failure = D;
        },
        this);
  }

  Expected<Settings> parse() {
    Settings Parsed;
    yaml::document_iterator Document = Stream.begin();
    forEachKey(Document->getRoot(), [&](StringRef Key, yaml::Node *Value) {
      if (Key == "flags")
        return Parsed.set(Key, arguments(Value));
      if (Key != "kernels")
        return Parsed.set(Key, texts(Value));
      parseKernels(Value, Parsed);
      return Error(Error::success());
    });
    if (!Failure && ++Document != Stream.end())
      fail(Document->getRoot(), "expected only one YAML document");
    if (Failure)
      return errorAt(formatv("{0}:{1}:{2}", Failure->getFilename(),
                             Failure->getLineNo(), Failure->getColumnNo() + 1),
                     Failure->getMessage());
    return Parsed;
  }

private:
  void parseKernels(yaml::Node *Kernels, Settings &Parsed) {
    forEachKey(Kernels, [&](StringRef Name, yaml::Node *Keys) -> Error {
      // Such a name would match nothing, in any file.
      if (Name.find_first_of(":<(*, ") != StringRef::npos)
        return createStringError("expected one kernel's name, without "
                                 "namespace, template arguments or globs");
      KernelSettings &Kernel = Parsed.ByKernel[Name.str()];
      forEachKey(Keys, [&](StringRef Key, yaml::Node *Value) {
        return Kernel.setKernelKey(Key, texts(Value));
      });
      return Error::success();
    });
  }

  void forEachKey(yaml::Node *Node,
                  function_ref<Error(StringRef, yaml::Node *)> Visit) {
    if (!Node || isa<yaml::NullNode>(Node))
      return;
    auto *Mapping = dyn_cast<yaml::MappingNode>(Node);
    if (!Mapping)
      return fail(Node, "expected lines of the form 'key: value'");
    StringSet<> Seen;
    for (yaml::KeyValueNode &Entry : *Mapping) {
      std::string Key = text(Entry.getKey());
      if (!Seen.insert(Key).second)
        fail(Entry.getKey(), "'" + Key + "' is given twice");
      if (!Failure)
        if (Error E = Visit(Key, Entry.getValue()))
          fail(Entry.getKey(), toString(std::move(E)));
      if (Failure)
        return;
    }
  }

  /// A list, or one value that is split as a shell would.
  std::vector<std::string> arguments(yaml::Node *Node) {
    return isa_and_nonnull<yaml::SequenceNode>(Node)
               ? texts(Node)
               : splitArguments(text(Node));
  }

  /// One value or a list of them.
  std::vector<std::string> texts(yaml::Node *Node) {
    auto *Sequence = dyn_cast_or_null<yaml::SequenceNode>(Node);
    if (!Sequence)
      return {text(Node)};
    std::vector<std::string> Items;
    for (yaml::Node &Item : *Sequence) {
      Items.push_back(text(&Item));
      if (Failure)
        break;
    }
    return Items;
  }

  std::string text(yaml::Node *Node) {
    // YAML takes the `!` of `! (n < 0)` for a tag. Without it, the promise
    // would say the opposite.
    if (Node && (!Node->getRawTag().empty() || !Node->getAnchor().empty() ||
                 isa<yaml::AliasNode>(Node))) {
      fail(Node, "a value that begins with '!', '&' or '*' needs quotes");
      return "";
    }
    SmallString<64> Storage;
    if (auto *Scalar = dyn_cast_or_null<yaml::ScalarNode>(Node))
      return Scalar->getValue(Storage).str();
    if (auto *Block = dyn_cast_or_null<yaml::BlockScalarNode>(Node))
      return Block->getValue().trim().str();
    fail(Node, "expected a value");
    return "";
  }

  void fail(yaml::Node *Node, const Twine &Message) {
    Stream.printError(Node, Message);
  }

  SourceMgr Sources;
  yaml::Stream Stream;
  std::optional<SMDiagnostic> Failure;
};

} // namespace

Expected<Settings> parseConfig(StringRef Text, StringRef Path) {
  // The YAML parser takes only UTF-8, even in comments.
  std::string Valid = asUtf8(Text);
  Expected<Settings> Parsed = ConfigParser(Valid, Path).parse();
  if (Parsed)
    Parsed->CompilerFlags =
        anchorPaths(Parsed->CompilerFlags, sys::path::parent_path(Path));
  return Parsed;
}

Expected<Settings> readConfig(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return errorAt(Path, "cannot read: " + Buffer.getError().message());
  return parseConfig((*Buffer)->getBuffer(), Path);
}

std::optional<std::string> findConfig(StringRef InputFile) {
  std::string Start = absolutePath(sys::path::parent_path(InputFile));
  for (StringRef Folder = Start; !Folder.empty();
       Folder = sys::path::parent_path(Folder)) {
    SmallString<256> Path(Folder);
    sys::path::append(Path, ".cutidy.yaml");
    if (sys::fs::exists(Path))
      return Path.str().str();
  }
  return std::nullopt;
}

Expected<Settings> projectSettings(StringRef InputFile) {
  std::optional<std::string> Path = findConfig(InputFile);
  return Path ? readConfig(*Path) : Settings();
}

} // namespace cutidy
