// Lays statements out. A block that stays at its depth keeps the spacing and
// comments between its statements; code that moves is indented anew, and the
// comments of code that is gone come before the next statement.

#include "TermPrinter.h"
#include "cutidy/Emit/Print.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace cutidy {

namespace {

constexpr std::size_t LineWidth = 100;

class FunctionPrinter {
public:
  FunctionPrinter(const Function &Fn, ArrayRef<Span> Comments)
      : Fn(Fn), Source(Fn.Source), Comments(Comments),
        Printed(Comments.size()) {}

  std::string print(const Block &Body, StringRef Banner) {
    StringRef Outer = indentAt(Fn.Braces.End - 1),
              First = indentAt(Fn.Body.front()->At.Head.Begin);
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
    printBlock(Body, Outer.str(), &Fn.Body, Fn.Braces, Banner);
    return std::move(Out);
  }

private:
  StringRef text(Span Where) const {
    return Source.slice(Where.Begin, Where.End);
  }

  /// None far into a line: a file may be all on one.
  StringRef indentAt(unsigned Offset) const {
    constexpr std::size_t MaxColumn = 4096;
    StringRef Before = Source.take_front(Offset).take_back(MaxColumn);
    StringRef Line = Before.drop_front(Before.rfind('\n') + 1);
    return Line.size() == MaxColumn
               ? ""
               : Line.take_while([](char C) { return C == ' ' || C == '\t'; });
  }

  bool startsLine(unsigned Offset) const {
    StringRef Before = Source.take_front(Offset).rtrim(" \t");
    return Before.empty() || Before.ends_with("\n");
  }

  std::size_t firstCommentFrom(unsigned Offset) const {
    return std::ranges::lower_bound(Comments, Offset, {}, &Span::Begin) -
           Comments.begin();
  }

  /// Copies source text, moving its later lines along with its first.
  void copy(Span Where, StringRef Indent) {
    copy(Where, Indent, indentAt(Where.Begin));
  }

  void copy(Span Where, StringRef Indent, StringRef Old) {
    Printed.set(firstCommentFrom(Where.Begin), firstCommentFrom(Where.End));
    StringRef Text = text(Where);
    // White space is part of a literal that spans lines.
    if (!Text.contains('\n') || Old == Indent || Text.contains("R\"") ||
        Text.contains("\\\n") || Text.contains("\\\r")) {
      Out += Text;
      return;
    }
    for (StringRef Rest : split(Text, '\n')) {
      if (Rest.data() != Text.data()) {
        Out += '\n';
        if (!Rest.consume_front(Old))
          Rest = Rest.ltrim(" \t");
        if (!Rest.trim().empty())
          Out += Indent;
      }
      Out += Rest;
    }
  }

  void newLine(StringRef Indent) { (Out += '\n') += Indent; }

  void printComment(StringRef Text, StringRef Indent) {
    for (StringRef Line : split(Text, '\n')) {
      newLine(Indent);
      (Out += "// ") += Line;
    }
  }

  /// Prints the comments that followed the source offset `End` on its line.
  void finishLine(std::optional<unsigned> End) {
    for (std::size_t I = End ? firstCommentFrom(*End) : Comments.size();
         I < Comments.size(); ++I) {
      StringRef Gap = text({*End, Comments[I].Begin});
      if (Printed[I] || Gap.find_first_not_of(" \t") != StringRef::npos)
        return;
      Out += text({*End, Comments[I].End});
      Printed.set(I);
      End = Comments[I].End;
    }
  }

  void flushComments(unsigned Before, StringRef Indent) {
    for (;
         NextComment < Comments.size() && Comments[NextComment].Begin < Before;
         ++NextComment)
      if (!Printed[NextComment]) {
        keepBlankLine(Comments[NextComment].Begin);
        newLine(Indent);
        copy(Comments[NextComment], Indent);
      }
  }

  /// The `}` that only comments part from `Offset`; otherwise `Offset` itself.
  unsigned closingBraceAfter(unsigned Offset) const {
    unsigned At = Offset;
    for (std::size_t I = firstCommentFrom(At);
         I < Comments.size() && text({At, Comments[I].Begin}).trim().empty();
         ++I)
      At = Comments[I].End;
    return Source.drop_front(At).ltrim().starts_with("}") ? At : Offset;
  }

  void keepBlankLine(unsigned Offset) {
    StringRef Before = Source.take_front(Offset);
    if (Before.drop_front(Before.rtrim().size()).count('\n') > 1 &&
        Out.back() != '{')
      Out += '\n';
  }

  /// Copies the text between two neighbours, unless a comment that belongs
  /// before it is still to come.
  bool copyGap(Span Gap) {
    std::size_t First = firstCommentFrom(Gap.Begin),
                Last = firstCommentFrom(Gap.End);
    if (Printed.find_first_unset_in(std::min(NextComment, First), First) >= 0 ||
        Printed.find_first_in(First, Last) >= 0)
      return false;
    NextComment = std::max(NextComment, First);
    Printed.set(First, Last);
    Out += text(Gap);
    return true;
  }

  /// Prints `{ B }`. `Original` is the block between `Braces` in the source, if
  /// that stays at its depth.
  void printBlock(const Block &B, const std::string &Outer,
                  const Block *Original, Span Braces, StringRef Banner = "") {
    // A block on one line stays so only if no more than its terms change.
    bool WasOnOneLine = !text(Braces).contains('\n');
    if (Original && WasOnOneLine &&
        !std::ranges::equal(B, *Original, [](StmtRef New, StmtRef Old) {
          return New == Old || (New->Origin == Old && Old->Body.empty());
        }))
      Original = nullptr;
    std::size_t OuterNames = LiveNames.size();
    std::string Indent = Outer + Unit;
    // Where the statement before each original one ended.
    DenseMap<StmtRef, unsigned> Follows;
    unsigned LastEnd = Braces.Begin + 1;
    for (StmtRef S : Original ? *Original : Block())
      Follows[S] = std::exchange(LastEnd, S->At.Whole.End);
    // Where most statements are gone, the indentation of the rest means
    // nothing.
    bool Kept = Original &&
                std::ranges::count_if(
                    B, [&](StmtRef S) { return Follows.contains(S->Origin); }) *
                        4 >=
                    std::ssize(*Original);

    std::size_t Start = Out.size();
    Out += '{';
    std::optional<unsigned> End =
        Braces.empty() ? std::nullopt : std::optional(Braces.Begin + 1);
    if (!Banner.empty()) {
      finishLine(std::exchange(End, std::nullopt));
      printComment(Banner, Indent);
    }
    for (StmtRef S : B) {
      if (S->Origin && S->At.Whole.empty())
        continue;
      unsigned Begin = S->At.Whole.Begin;
      bool InPlace = Follows.contains(S->Origin) && (Kept || S == S->Origin) &&
                     startsLine(Begin);
      bool Untouched = InPlace && S == S->Origin;
      std::string Own = InPlace && (Kept || Untouched)
                            ? indentAt(S->At.Head.Begin).str()
                            : Indent;
      bool Adjacent = (Kept || S == S->Origin) && Follows.contains(S->Origin) &&
                      End == Follows[S->Origin] && S->Comment.empty() &&
                      (startsLine(Begin) || !S->Unroll);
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
      End = S->Origin ? std::optional(S->At.Whole.End) : std::nullopt;
    }
    if (!Kept || End != LastEnd ||
        (WasOnOneLine && StringRef(Out).drop_front(Start).contains('\n')) ||
        !copyGap({LastEnd, Braces.End - 1})) {
      finishLine(End);
      flushComments(std::max(Braces.End, End ? closingBraceAfter(*End) : 0),
                    Indent);
      newLine(Outer);
    }
    Out += '}';
    while (LiveNames.size() > OuterNames)
      Taken.erase(LiveNames.pop_back_val());
  }

  /// Appends new text, broken at its loosest operators if it is too long.
  void write(StringRef Text, StringRef Indent) {
    std::size_t Used = Indent.size();
    int Open = -(Text.starts_with("if (") || Text.starts_with("for ("));
    while (Used + Text.size() > LineWidth &&
           Text.find_first_of("\"'\n") == StringRef::npos) {
      std::size_t Break = StringRef::npos;
      int Depth = 0, BestRank = std::numeric_limits<int>::max();
      for (std::size_t At = 0; At < Text.size() && (Used + At < LineWidth ||
                                                    Break == StringRef::npos);
           ++At) {
        Depth += StringRef("([").contains(Text[At]) -
                 StringRef(")]").contains(Text[At]);
        StringRef Before = Text.take_front(At);
        for (auto [Rank, Token] : enumerate(
                 std::array{";", " =", " ?", " :", " ||", " &&", ",", " +"}))
          if (Text[At] == ' ' && At > LineWidth / 5 &&
              Before.ends_with(Token) &&
              Depth * 8 + static_cast<int>(Rank) <= BestRank) {
            BestRank = Depth * 8 + Rank;
            Break = At;
          }
      }
      if (Break == StringRef::npos)
        break;
      Out += Text.take_front(Break);
      Open += count_if(Text.take_front(Break),
                       [](char C) { return C == '(' || C == '['; }) -
              count_if(Text.take_front(Break),
                       [](char C) { return C == ')' || C == ']'; });
      std::string Deeper = Indent.str() + Unit + Unit +
                           std::string(2 * std::clamp(Open, 0, 6), ' ');
      newLine(Deeper);
      Used = Deeper.size();
      Text = Text.drop_front(Break + 1);
    }
    Out += Text;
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
      std::string Value = S->Value ? " = " + Terms.converted(S->Value) : "";
      if (!S->Origin || S->Var != S->Origin->Var)
        return declarator(S->Var, S->Value && !S->Var->Assigned) + Value + ";";
      // `auto` takes its type from the initializer as it is printed.
      StringRef Written = text(S->At.Declarator);
      return Written.str() +
             (Written.contains("auto") ? " = " + Terms.print(S->Value)
                                       : Value) +
             ";";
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

  void writeHead(StmtRef S, StringRef Indent) {
    std::string Text = head(S);
    // Opaque text brings its comments along.
    for (std::size_t I = firstCommentFrom(S->At.Head.Begin);
         I < firstCommentFrom(S->At.Head.End); ++I)
      if (StringRef(Text).contains(text(Comments[I])))
        Printed.set(I);
    write(Text, Indent);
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
               Braces);
  }

  /// Prints the text that joins two parts of a statement, as it was if it can.
  void join(Span Gap, StringRef Plain, StringRef Indent) {
    if (Gap.Begin != 0 && Gap.Begin < Gap.End &&
        firstCommentFrom(Gap.Begin) == firstCommentFrom(Gap.End) &&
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
    if (S->Alignment)
      Out += "__align__(" + std::to_string(S->Alignment) + ") ";

    std::size_t OuterNames = LiveNames.size();
    if (Old && S->Var == Old->Var && S->terms() == Old->terms())
      copy(S->At.Head, Indent);
    else
      writeHead(S, Indent);
    if (!S->is(StmtKind::If) && !S->isLoop())
      return;
    if (staysUnbraced(S, Indent) &&
        copyGap({S->At.Head.End, S->Body[0]->At.Whole.Begin})) {
      printStmt(S->Body[0], indentAt(S->Body[0]->At.Whole.Begin).str());
    } else {
      join({S->At.Head.End, S->At.Braces.Begin}, " ", Indent);
      printArm(S, Indent, false);
    }
    while (LiveNames.size() > OuterNames)
      Taken.erase(LiveNames.pop_back_val());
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
  StringRef Source;
  ArrayRef<Span> Comments;
  BitVector Printed;
  std::size_t NextComment = 0; ///< All before it are printed.
  bool BracesOnOwnLine = false;
  std::string Unit, Out;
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
