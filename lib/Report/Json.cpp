// The format that docs/ci.md describes and the Python package reads.

#include "llvm/Support/JSON.h"
#include "cutidy/Report/Report.h"
#include "cutidy/Text.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cutidy {
namespace {

StringRef kindName(FindingKind Kind) {
  switch (Kind) {
  case FindingKind::Repair:
    return "repair";
  case FindingKind::Rewrite:
    return "rewrite";
  case FindingKind::Report:
    return "report";
  case FindingKind::Missed:
    return "missed";
  }
  llvm_unreachable("unknown kind of finding");
}

json::Object placedMessage(const LineIndex &Lines, Span Where,
                           StringRef Message) {
  Position Begin = Lines.position(Where.Begin);
  Position End = Lines.position(Where.End);
  return json::Object{{"message", asUtf8(Message)}, {"line", Begin.Line},
                      {"column", Begin.Column},     {"end_line", End.Line},
                      {"end_column", End.Column},   {"offset", Where.Begin},
                      {"end_offset", Where.End}};
}

json::Array findings(const FileReport &File) {
  LineIndex Lines(File.Input);
  json::Array Findings;
  for (const Finding &F : File.Output.Findings) {
    json::Array Notes;
    for (const Note &N : F.Notes)
      Notes.push_back(placedMessage(Lines, N.Where, N.Message));
    json::Object Entry = placedMessage(Lines, F.Where, F.Message);
    Entry["rule"] = checkName(F.Rule);
    Entry["kind"] = kindName(F.Kind);
    Entry["fixed"] = File.fixed(F);
    Entry["notes"] = std::move(Notes);
    Findings.push_back(std::move(Entry));
  }
  return Findings;
}

} // namespace

void printJson(raw_ostream &OS, ArrayRef<FileReport> Files, bool WithSource) {
  json::Array Entries;
  for (const FileReport &File : Files) {
    json::Object Entry{{"path", asUtf8(File.Path)},
                       {"findings", findings(File)}};
    if (!File.Failure.empty())
      Entry["error"] = asUtf8(File.Failure);
    else if (WithSource)
      Entry["source"] = File.Output.Source;
    Entries.push_back(std::move(Entry));
  }
  OS << formatv("{0:2}\n",
                json::Value(json::Object{{"files", std::move(Entries)}}));
}

} // namespace cutidy
