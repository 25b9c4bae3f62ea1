// Lays statements out. A block that stays at its depth keeps the spacing and
// comments between its statements; code that moves is indented anew, and the
// comments of code that is gone come before the next statement.

#include "SourceWriter.h"
#include "TermPrinter.h"
#include "cutidy/Emit/Print.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace cutidy {

namespace {

/// How a block stood in the source, as far as the new one can follow that.
struct OldLayout {
  /// Where the statement before each original one ended.
  DenseMap<StmtRef, unsigned> Follows;
  unsigned LastEnd = 0;
  /// Enough statements are left for their indentation to mean something.
  bool Kept = false;
  std::string Indent;
};

class FunctionPrinter : SourceWriter {
public:
  FunctionPrinter(const Function &Fn, ArrayRef<Span> Comments)
      : SourceWriter(Fn.Source, Comments), Fn(Fn) {}

  std::string print(const Block &Body, StringRef Banner) {
    StringRef Outer = indentAt(Fn.Braces.End - 1);
    learnStyle(Outer);
    printBlock(Body, Outer.str(), &Fn.Body, Fn.Braces, Banner);
    return std::move(Out);
  }

private:
  /// How the function indents, and where it puts its braces.
  void learnStyle(StringRef Outer) {
    StringRef First = indentAt(Fn.Body.front()->At.Head.Begin);
    Unit = First.consume_front(Outer) && !First.empty() && First.size() <= 8
               ? First
               : "  ";
    for (StmtRef S : Fn.Body)
      if (StringRef Own = indentAt(S->At.Head.Begin);
          Own.consume_front(Outer) && !Own.empty() && Own.size() < Unit.size())
        Unit = Own;
    int Style = 0;
    forEachStmt(Fn.Body, [&](StmtRef S) {
      if (!S->At.Braces.empty() && !S->is(StmtKind::Scope))
        Style += startsLine(S->At.Braces.Begin) ? 1 : -1;
    });
    BracesOnOwnLine = Style > 0;
  }

  /// That of the first of `Neighbours` to be indented, or one level more.
  std::string indentWithin(const Block &Neighbours, StringRef Outer) const {
    for (StmtRef S : Neighbours)
      if (StringRef Own = indentAt(S->At.Head.Begin);
          startsLine(S->At.Head.Begin) && Own.size() > Outer.size())
        return Own.str();
    return Outer.str() + Unit;
  }

  OldLayout layoutFor(const Block &B, const Block *Original, Span Braces,
                      StringRef Outer) const {
    // A block on one line stays so only if no more than its terms change.
    if (Original && !text(Braces).contains('\n') &&
        !std::ranges::equal(B, *Original, [](StmtRef New, StmtRef Old) {
          return New == Old || (New->Origin == Old && Old->Body.empty());
        }))
      Original = nullptr;
    OldLayout Old;
    Old.LastEnd = Braces.Begin + 1;
    for (StmtRef S : Original ? *Original : Block())
      Old.Follows[S] = std::exchange(Old.LastEnd, S->At.Whole.End);
    auto IsLeft = [&](StmtRef S) { return Old.Follows.contains(S->Origin); };
    Old.Kept = Original &&
               std::ranges::count_if(B, IsLeft) * 4 >= std::ssize(*Original);
    Old.Indent = indentWithin(Old.Kept ? *Original : Block(), Outer);
    return Old;
  }

  /// Prints `S` and what leads up to it, after text that ended at `End` in the
  /// source.
  void placeStmt(StmtRef S, const OldLayout &Old, std::optional<unsigned> End) {
    unsigned Begin = S->At.Whole.Begin;
    bool InPlace =
        Old.Follows.contains(S->Origin) && (Old.Kept || S == S->Origin);
    std::string Own = InPlace && startsLine(Begin)
                          ? indentAt(S->At.Head.Begin).str()
                          : Old.Indent;
    bool Adjacent = InPlace && End == Old.Follows.lookup(S->Origin) &&
                    S->Comment.empty() && (startsLine(Begin) || !S->Unroll);
    if (!Adjacent || !copyGap({*End, Begin})) {
      finishLine(End);
      if (S->Origin) {
        flushComments(Begin, Own);
        keepBlankLine(Begin);
      }
      if (!S->Comment.empty())
        printComment(S->Comment, Own);
      newLine(Own);
    }
    printStmt(S, Own);
  }

  /// Prints `{ B }`. `Original` is the block between `Braces` in the source, if
  /// that stays at its depth. New braces take the comment at `HeadEnd` onto
  /// their line.
  void printBlock(const Block &B, const std::string &Outer,
                  const Block *Original, Span Braces, StringRef Banner = "",
                  std::optional<unsigned> HeadEnd = std::nullopt) {
    const OldLayout Old = layoutFor(B, Original, Braces, Outer);
    std::size_t OuterNames = LiveNames.size();
    std::size_t Start = Out.size();
    Out += '{';
    std::optional<unsigned> End =
        Braces.empty() ? std::nullopt : std::optional(Braces.Begin + 1);
    if (Braces.empty())
      finishLine(HeadEnd);
    if (!Banner.empty()) {
      finishLine(std::exchange(End, std::nullopt));
      printComment(Banner, Old.Indent);
    }
    for (StmtRef S : B) {
      if (S->Origin && S->At.Whole.empty())
        continue;
      placeStmt(S, Old, End);
      End = S->Origin ? std::optional(S->At.Whole.End) : std::nullopt;
    }
    if (!Old.Kept || End != Old.LastEnd ||
        (!text(Braces).contains('\n') &&
         StringRef(Out).drop_front(Start).contains('\n')) ||
        !copyGap({Old.LastEnd, Braces.End - 1})) {
      finishLine(End);
      flushComments(std::max(Braces.End, End ? closingBraceAfter(*End) : 0),
                    Old.Indent);
      newLine(Outer);
    }
    Out += '}';
    releaseNames(OuterNames);
  }

  /// Ends the scope of all temporaries but the first `Outer`.
  void releaseNames(std::size_t Outer) {
    while (LiveNames.size() > Outer)
      Taken.erase(LiveNames.pop_back_val());
  }

  /// `Type name`, with a name that nothing in scope has.
  std::string declarator(const Variable *V, bool Constant) {
    if (Function::isTemporary(V)) {
      std::string Stem = (isDigit(V->Name[0]) ? "v" : "") + V->Name,
                  Name = Stem;
      for (unsigned Number = 2; Fn.IsNameTaken(Name) || Taken.contains(Name);
           ++Number)
        Name = Stem + "_" + std::to_string(Number);
      Taken.insert(LiveNames.emplace_back(Name));
      Terms.Names[V] = Name;
    }
    if (V->Ty->isPointer())
      return V->Ty->Name + (Constant ? "const " : "") + Terms.name(V);
    return (Constant ? "const " : "") + V->Ty->Name + " " + Terms.name(V);
  }

  /// The statement's own text, without its blocks.
  std::string head(StmtRef S) {
    switch (S->Kind) {
    case StmtKind::Declare: {
      if (Span Old = S->Var->ExtentAt; S->Extent)
        return (text({S->At.Head.Begin, Old.Begin}) + Twine(*S->Extent) +
                text({Old.End, S->At.Head.End}))
            .str();
      std::string Value = S->Value ? " = " + Terms.converted(S->Value) : "";
      if (!S->Origin || S->Var != S->Origin->Var)
        return declarator(S->Var, S->Value && !S->Var->Assigned) + Value + ";";
      // `auto` takes its type from the initializer as it is printed.
      return text(S->At.Declarator).str() +
             (S->Var->Deduced ? " = " + Terms.print(S->Value) : Value) + ";";
    }
    case StmtKind::Assign:
      return Terms.assignment(S->Target, S->Value, S->Compound) + ";";
    case StmtKind::If:
      return "if (" + Terms.print(S->Cond) + ")";
    case StmtKind::For: {
      std::string Start =
          declarator(S->Var, false) + " = " + Terms.converted(S->Value);
      const Term Counter{.Kind = Op::Var, .Ty = S->Var->Ty, .Var = S->Var};
      TermRef Target = &Counter;
      forEachSubterm(S->Next, [&](TermRef T) {
        Target = T->Var == S->Var ? T : Target;
        return true;
      });
      return "for (" + Start + "; " + Terms.print(S->Cond) + "; " +
             Terms.assignment(Target, S->Next, true) + ")";
    }
    case StmtKind::Return:
      return S->Value ? "return " + Terms.print(S->Value) + ";" : "return;";
    default:
      return Terms.print(S->Value) + ";";
    }
  }

  /// Whether `S` had one simple statement without braces, and still has.
  bool staysUnbraced(StmtRef S, StringRef Indent) const {
    StmtRef Old = S->Origin;
    return Old && S->At.Braces.empty() && S->Else.empty() &&
           Old->Else.empty() && S->Body.size() == 1 && Old->Body.size() == 1 &&
           S->Body[0]->Origin == Old->Body[0] && !S->Body[0]->Var &&
           !S->Body[0]->Cond && Old->Body[0]->Body.empty() &&
           indentAt(S->At.Head.Begin) == Indent &&
           (startsLine(Old->Body[0]->At.Whole.Begin) ||
            S->Body[0] == Old->Body[0] || !S->Body[0]->Value ||
            cutidy::print(S->Body[0]->Value).size() < LineWidth / 3);
  }

  void printArm(StmtRef S, const std::string &Indent, bool IsElse) {
    Span Braces = IsElse ? S->At.ElseBraces : S->At.Braces;
    bool InPlace =
        S->Origin && !Braces.empty() && indentAt(S->At.Head.Begin) == Indent;
    printBlock(IsElse ? S->Else : S->Body, Indent,
               !InPlace ? nullptr
               : IsElse ? &S->Origin->Else
                        : &S->Origin->Body,
               Braces, "",
               S->Origin && !IsElse ? std::optional(S->At.Head.End)
                                    : std::nullopt);
  }

  /// Prints the text that joins two parts of a statement, as it was if it can.
  void join(Span Gap, StringRef Plain, StringRef Indent) {
    if (Gap.Begin != 0 && Gap.Begin < Gap.End && !hasComments(Gap) &&
        text(Gap).contains('\n') && text(Gap).trim() == Plain.trim() &&
        indentAt(Gap.End) == Indent)
      Out += text(Gap);
    else if (BracesOnOwnLine)
      Out += Plain == " " ? "\n" + Indent.str()
                          : "\n" + Indent.str() + "else\n" + Indent.str();
    else
      Out += Plain;
  }

  void printStmt(StmtRef S, const std::string &Indent) {
    StmtRef Old = S->Origin;
    if (S == Old)
      return copy(S->At.Whole, Indent, indentAt(S->At.Head.Begin));
    if (S->Unroll) {
      Out += "#pragma unroll" +
             (*S->Unroll ? " " + std::to_string(*S->Unroll) : "");
      newLine(Indent);
    } else if (!S->At.Pragma.empty()) {
      copy(S->At.Pragma, Indent);
      finishLine(S->At.Pragma.End);
      newLine(Indent);
    }
    if (S->is(StmtKind::Scope))
      return printArm(S, Indent, false);

    std::size_t OuterNames = LiveNames.size();
    if (Old && S->Var == Old->Var && !S->Extent && S->terms() == Old->terms())
      copy(S->At.Head, Indent);
    else
      write(head(S), S->At.Head, Indent);
    if (!S->is(StmtKind::If) && !S->isLoop())
      return;
    if (staysUnbraced(S, Indent) &&
        copyGap({S->At.Head.End, S->Body[0]->At.Whole.Begin})) {
      printStmt(S->Body[0], indentAt(S->Body[0]->At.Whole.Begin).str());
    } else {
      join({S->At.Head.End, S->At.Braces.Begin}, " ", Indent);
      printArm(S, Indent, false);
    }
    releaseNames(OuterNames);
    if (!S->is(StmtKind::If) || S->Else.empty())
      return;
    join({S->At.Braces.End, S->At.ElseBraces.Begin}, " else ", Indent);
    if (S->Else.size() == 1 && S->Else[0]->is(StmtKind::If) &&
        S->At.ElseBraces.empty() && S->Else[0]->Comment.empty())
      printStmt(S->Else[0], Indent);
    else
      printArm(S, Indent, true);
  }

  const Function &Fn;
  bool BracesOnOwnLine = false;
  TermPrinter Terms;
  SmallVector<std::string> LiveNames;
  StringSet<> Taken;
};

} // namespace

Edit printFunction(const Function &F, const Block &NewBody, StringRef Banner,
                   ArrayRef<Span> Comments) {
  std::string Printed = FunctionPrinter(F, Comments).print(NewBody, Banner);
  // The edit covers whole lines, from the first that differs to the last.
  StringRef Old = F.Source.slice(F.Braces.Begin, F.Braces.End), New = Printed;
  std::size_t Prefix =
      Old.take_front(std::ranges::mismatch(Old, New).in1 - Old.begin())
          .rfind('\n') +
      1;
  Old = Old.drop_front(Prefix);
  New = New.drop_front(Prefix);
  StringRef Tail = Old.take_back(
      std::mismatch(Old.rbegin(), Old.rend(), New.rbegin(), New.rend()).first -
      Old.rbegin());
  std::size_t Suffix = Tail.split('\n').second.size();
  return {{static_cast<unsigned>(F.Braces.Begin + Prefix),
           static_cast<unsigned>(F.Braces.End - Suffix)},
          New.drop_back(Suffix).str()};
}

} // namespace cutidy
