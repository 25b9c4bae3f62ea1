// The two formats that GitHub reads: SARIF and workflow commands. Both place
// files relative to the current folder, which in a workflow is the checkout.

#include "cutidy/Report/Report.h"
#include "cutidy/RuleInfo.h"
#include "cutidy/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace cutidy {
namespace {

/// Symbolic links are resolved, since GitHub shows nothing in a linked file.
std::string repositoryPath(StringRef Path) {
  SmallString<256> Real, Root;
  if (sys::fs::real_path(Path, Real) || sys::fs::real_path(".", Root))
    return Path.str();
  StringRef Relative = Real;
  Relative.consume_front((Root + "/").str());
  return Relative.str();
}

std::string percentEncode(StringRef Text, function_ref<bool(char)> Special) {
  std::string Encoded;
  for (char Byte : Text)
    Encoded += Special(Byte) ? "%" + toHex({&Byte, 1}) : std::string(1, Byte);
  return Encoded;
}

std::string uri(StringRef Path) {
  std::string Encoded = percentEncode(repositoryPath(Path), [](char Byte) {
    return !isAlnum(Byte) && !StringRef("/-._~").contains(Byte);
  });
  return Encoded.starts_with('/') ? "file://" + Encoded : Encoded;
}

/// SARIF doubles the braces that are not placeholders.
json::Object message(StringRef Text) {
  std::string Escaped;
  for (char Byte : asUtf8(Text))
    Escaped.append(Byte == '{' || Byte == '}' ? 2 : 1, Byte);
  return json::Object{{"text", std::move(Escaped)}};
}

json::Object location(const std::string &Uri, const LineIndex &Lines,
                      Span Where) {
  Position Begin = Lines.characterPosition(Where.Begin);
  Position End = Lines.characterPosition(Where.End);
  return json::Object{
      {"physicalLocation",
       json::Object{{"artifactLocation", json::Object{{"uri", Uri}}},
                    {"region", json::Object{{"startLine", Begin.Line},
                                            {"startColumn", Begin.Column},
                                            {"endLine", End.Line},
                                            {"endColumn", End.Column}}}}}};
}

void addResults(json::Array &Results, const FileReport &File) {
  LineIndex Lines(File.Input);
  std::string Uri = uri(File.Path);
  StringMap<unsigned> Occurrences;
  for (const Finding &F : File.Output.Findings) {
    if (File.fixed(F))
      continue;
    json::Array Related;
    for (const Note &N : F.Notes) {
      json::Object Place = location(Uri, Lines, N.Where);
      Place["id"] = Related.size();
      Place["message"] = message(N.Message);
      Related.push_back(std::move(Place));
    }
    // It follows the line's text, so that an alert survives edits elsewhere.
    std::string Hash = utohexstr(
        xxh3_64bits((F.Rule + Lines.line(F.Where.Begin).trim()).str()),
        /*LowerCase=*/true);
    Results.push_back(json::Object{
        {"ruleId", checkName(F.Rule)},
        {"level", severity(F, "error", "warning", "note")},
        {"message", message(F.Message)},
        {"locations", json::Array{location(Uri, Lines, F.Where)}},
        {"relatedLocations", std::move(Related)},
        {"partialFingerprints",
         json::Object{{"primaryLocationLineHash",
                       Hash + ":" + utostr(++Occurrences[Hash])}}}});
  }
}

json::Array ruleDescriptions() {
  json::Array Rules;
  for (const RuleInfo &Rule : allRules())
    Rules.push_back(
        json::Object{{"id", checkName(Rule.Name)},
                     {"shortDescription", json::Object{{"text", Rule.Summary}}},
                     {"fullDescription", json::Object{{"text", Rule.Summary}}},
                     {"help", json::Object{{"text", Rule.Explanation},
                                           {"markdown", Rule.Explanation}}}});
  return Rules;
}

std::string commandData(StringRef Text, StringRef Special = "%\r\n") {
  return percentEncode(asUtf8(Text),
                       [&](char Byte) { return Special.contains(Byte); });
}

std::string fileProperty(const FileReport &File) {
  return "file=" + commandData(repositoryPath(File.Path), "%\r\n:,");
}

void printAnnotation(raw_ostream &OS, StringRef FileProperty,
                     const LineIndex &Lines, const Finding &F) {
  Position Begin = Lines.characterPosition(F.Where.Begin);
  Position End = Lines.characterPosition(F.Where.End);
  OS << "::" << severity(F, "error", "warning", "notice") << ' ' << FileProperty
     << ",line=" << Begin.Line << ",endLine=" << End.Line;
  // An annotation of several lines cannot have columns.
  if (Begin.Line == End.Line)
    OS << ",col=" << Begin.Column << ",endColumn=" << End.Column;
  OS << ",title=" << checkName(F.Rule) << "::" << commandData(F.Message);
  for (const Note &N : F.Notes)
    OS << commandData("\nline " + utostr(Lines.position(N.Where.Begin).Line) +
                      ": " + N.Message);
  OS << '\n';
}

} // namespace

void printSarif(raw_ostream &OS, ArrayRef<FileReport> Files,
                StringRef ToolVersion) {
  json::Array Results, Failures;
  for (const FileReport &File : Files) {
    addResults(Results, File);
    if (!File.Failure.empty())
      Failures.push_back(
          json::Object{{"level", "error"}, {"message", message(File.Failure)}});
  }
  json::Object Invocation{{"executionSuccessful", Failures.empty()}};
  Invocation["toolExecutionNotifications"] = std::move(Failures);
  json::Object Driver{{"name", "cutidy"},
                      {"semanticVersion", ToolVersion},
                      {"rules", ruleDescriptions()}};
  json::Object Run{{"tool", json::Object{{"driver", std::move(Driver)}}},
                   {"invocations", json::Array{std::move(Invocation)}},
                   {"columnKind", "unicodeCodePoints"},
                   {"results", std::move(Results)}};
  json::Value Log =
      json::Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", json::Array{std::move(Run)}}};
  OS << formatv("{0:2}\n", Log);
}

void printGithub(raw_ostream &OS, ArrayRef<FileReport> Files) {
  for (const FileReport &File : Files) {
    std::string Property = fileProperty(File);
    if (!File.Failure.empty())
      OS << "::error " << Property
         << ",title=cutidy::" << commandData(File.Failure) << '\n';
    LineIndex Lines(File.Input);
    for (const Finding &F : File.Output.Findings)
      if (!File.fixed(F))
        printAnnotation(OS, Property, Lines, F);
  }
}

} // namespace cutidy
