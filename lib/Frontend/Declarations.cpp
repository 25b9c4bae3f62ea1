#include "cutidy/Frontend/Declarations.h"
#include "cutidy/Frontend/EmbeddedHeaders.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cutidy {
namespace {

struct Element {
  StringLiteral Prefix;
  StringLiteral Type;
  unsigned Bytes;
};

constexpr Element Elements[] = {
    {"char", "signed char", 1},
    {"uchar", "unsigned char", 1},
    {"short", "short", 2},
    {"ushort", "unsigned short", 2},
    {"int", "int", 4},
    {"uint", "unsigned", 4},
    {"long", "long", 8},
    {"ulong", "unsigned long", 8},
    {"longlong", "long long", 8},
    {"ulonglong", "unsigned long long", 8},
    {"float", "float", 4},
    {"double", "double", 8},
};

bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

bool isEmbedded(StringRef Header) {
  return any_of(projectHeaders(), [&](const EmbeddedHeader &Known) {
    StringRef Path = Known.Path;
    return Path.consume_front("embedded/") && Path == Header;
  });
}

/// A superset of the names that some texts can use.
class Vocabulary {
public:
  /// `Text` must outlive this object.
  void add(StringRef Text) {
    // A pasted name, or one in the user's header, is not in the text.
    Everything |= Text.contains("##") || Text == "-include";
    while (!(Text = Text.drop_until(isWordCharacter)).empty()) {
      const StringRef Word = Text.take_while(isWordCharacter);
      Text = Text.drop_front(Word.size());
      Words.insert(Word);
      if (Word == "include" && includesOtherHeader(Text.ltrim()))
        Everything = true;
    }
  }

  bool has(StringRef Name) const { return Everything || Words.contains(Name); }

private:
  static bool includesOtherHeader(StringRef Rest) {
    // Generators name libcu++ for NVRTC alone; to reach it takes the toolkit.
    return (Rest.consume_front("<") || Rest.consume_front("\"")) &&
           !Rest.starts_with("cuda/std/") &&
           !isEmbedded(Rest.take_front(Rest.find_first_of(">\"\n")));
  }

  DenseSet<StringRef> Words;
  bool Everything = false;
};

std::string replace(StringRef Text, char Placeholder, StringRef Value) {
  return join(split(Text, Placeholder), Value);
}

std::string define(StringRef Pattern, StringRef Name, StringRef Type) {
  return replace(replace(Pattern, '@', Name), '$', Type) +
         (Pattern.starts_with("inline") ? " {}\n" : ";\n");
}

/// As the toolkit's prelude does it.
std::string forHostAndDevice(const std::string &Functions) {
  return "#pragma clang force_cuda_host_device begin\n" + Functions +
         "#pragma clang force_cuda_host_device end\n";
}

std::string declareDevice(const Vocabulary &Used) {
  std::string Out;
  for (const DeclarationFamily &Family : deviceFunctions())
    for (const StringRef Name : split(Family.Names, ' '))
      if (Used.has(Name))
        for (const StringRef Type :
             split(Family.Types.empty() ? "void" : Family.Types, ','))
          Out += define(Family.Pattern, Name, Type);
  return Out;
}

std::string declareFloat16(StringRef Word, StringRef Type,
                           const Vocabulary &Used) {
  std::string Out;
  if (!Used.has("cuda_fp16") && !Used.has("cuda_bf16"))
    return Out;
  for (const DeclarationFamily &Family : float16Functions())
    for (const StringRef Pattern : split(Family.Names, ' '))
      if (const std::string Name = replace(Pattern, '%', Word); Used.has(Name))
        Out += define(Family.Pattern, Name, Type);
  return Out;
}

std::string declareVectors(const Vocabulary &Used) {
  std::string Out;
  for (const Element &E : Elements) {
    for (unsigned Width = 1; Width <= 4; ++Width) {
      const std::string Name = (E.Prefix + Twine(Width)).str();
      const bool Made = Used.has("make_" + Name);
      if (Made || Used.has(Name))
        Out += formatv("struct __align__({0}) {1} {{ {2} {3}; };\n",
                       Width == 3 ? E.Bytes : std::min(E.Bytes * Width, 16U),
                       Name, E.Type, StringRef("x,y,z,w", (2 * Width) - 1));
      if (Made)
        Out +=
            define("inline $ @(" +
                       join(SmallVector<StringRef>(Width, E.Type), ",") + ")",
                   "make_" + Name, Name);
    }
  }
  return Out;
}

} // namespace

Declarations declareFor(StringRef Source, ArrayRef<std::string> Arguments) {
  Vocabulary Used;
  // The fixed headers name these.
  Used.add("uint3 float2 __int_as_float __longlong_as_double");
  Used.add(Source);
  for (const std::string &Argument : Arguments)
    Used.add(Argument);

  const std::string Functions = declareDevice(Used);
  Used.add(Functions);
  return {forHostAndDevice(declareVectors(Used) + Functions),
          forHostAndDevice(declareFloat16("half", "__half", Used)),
          forHostAndDevice(declareFloat16("bfloat16", "__nv_bfloat16", Used))};
}

} // namespace cutidy
