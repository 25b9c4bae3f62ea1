// Parses the text of `--assume`.

#include "cutidy/Rules/Promises.h"
#include "llvm/ADT/StringExtras.h"

namespace cutidy {

namespace {

constexpr std::size_t MaxLength = 1000;

/// The binary operators, from the loosest to the tightest.
const std::vector<std::vector<Op>> Levels = {{Op::Or},
                                             {Op::And},
                                             {Op::BitAnd},
                                             {Op::Eq, Op::Ne},
                                             {Op::Le, Op::Ge, Op::Lt, Op::Gt},
                                             {Op::Shl, Op::Shr},
                                             {Op::Add, Op::Sub},
                                             {Op::Mul, Op::Div, Op::Rem}};

class Parser {
public:
  Parser(llvm::StringRef Text, Function &Fn)
      : Rest(Text), Fn(Fn), Terms(Fn.Terms) {}

  TermRef parse() {
    TermRef T = parseLevel(0);
    if (!Rest.trim().empty())
      fail("unexpected '" + Rest.trim().str() + "'");
    if (!T->Ty->isBool())
      fail("it is a number, not a condition", /*ForCondition=*/true);
    if (!NamesVariable)
      fail("it names no parameter");
    return T;
  }

  std::string Problem, UnknownName;
  /// The problem is a number where a condition belongs.
  bool LacksCondition = false;

private:
  TermRef fail(std::string Why, bool ForCondition = false) {
    if (Problem.empty()) {
      Problem = std::move(Why);
      LacksCondition = ForCondition;
    }
    Rest = "";
    return number(0);
  }

  TermRef number(Int Value) { return Terms.constant(Value, Terms.LongLongTy); }

  bool consume(llvm::StringRef Token) {
    Rest = Rest.ltrim();
    bool IsHalfOfPair = Token.size() == 1 &&
                        llvm::StringRef("&<>").contains(Token) &&
                        Rest.starts_with(Token.str() + Token.str());
    return !IsHalfOfPair && Rest.consume_front(Token);
  }

  TermRef parseLevel(unsigned Level) {
    if (Level == Levels.size())
      return parsePrefix();
    TermRef Left = parseLevel(Level + 1);
    for (;;) {
      auto Kind = llvm::find_if(Levels[Level], [&](Op Candidate) {
        return consume(spelling(Candidate));
      });
      if (Kind == Levels[Level].end())
        return Left;
      TermRef Right = parseLevel(Level + 1);
      bool Logical = *Kind == Op::And || *Kind == Op::Or;
      if (Left->Ty->isBool() != Logical || Right->Ty->isBool() != Logical)
        return fail("'" + spelling(*Kind).str() + "' needs two " +
                        (Logical ? "conditions" : "numbers"),
                    Logical);
      if ((*Kind == Op::Div || *Kind == Op::Rem) && Right->isConst(0))
        return fail("it divides by zero");
      Left = *Kind == Op::Shl && Right->is(Op::Const) && Right->Value >= 0 &&
                     Right->Value < 63
                 ? Terms.binary(Op::Mul, Left, power2(Right->Value))
                 : Terms.binary(*Kind, Left, Right);
    }
  }

  TermRef parsePrefix() {
    if (consume("(")) {
      TermRef Inner = parseLevel(0);
      return consume(")") ? Inner : fail("a ')' is missing");
    }
    if (bool IsNot = consume("!"); IsNot || consume("-")) {
      TermRef Operand = parsePrefix();
      if (Operand->Ty->isBool() != IsNot)
        return fail(IsNot ? "'!' needs a condition" : "'-' needs a number",
                    IsNot);
      return IsNot ? Terms.negation(Operand)
                   : Terms.binary(Op::Sub, number(0), Operand);
    }
    llvm::StringRef Word = Rest.take_while(
        [](char C) { return llvm::isAlnum(C) || C == '_' || C == '.'; });
    if (Word.empty())
      return fail(Rest.empty() ? "it ends too soon"
                               : "unexpected '" + Rest.str() + "'");
    Rest = Rest.drop_front(Word.size());
    if (!llvm::isDigit(Word[0]))
      return parseName(Word);
    std::int64_t Value = 0;
    return Word.rtrim("uUlL").getAsInteger(0, Value)
               ? fail("'" + Word.str() + "' is not a 64-bit integer")
               : number(Value);
  }

  TermRef parseName(llvm::StringRef Name) {
    NamesVariable = true;
    for (const Variable *Parameter : Fn.Parameters)
      if (Parameter->Name == Name && Parameter->Ty->isIntegral())
        return Parameter->Ty->isBool()
                   ? Terms.read(Parameter)
                   : Terms.cast(Terms.LongLongTy, Terms.read(Parameter));
    for (Storage Kind : {Storage::BlockDim, Storage::GridDim})
      for (unsigned Axis = 0; Axis < 3; ++Axis)
        if (TermRef Size = Terms.launchValue(Kind, Axis);
            Size->Var->Name == Name)
          return Terms.cast(Terms.LongLongTy, Size);
    UnknownName = Name;
    return Terms.read(Fn.temporary(Name.str(), Terms.LongLongTy));
  }

  llvm::StringRef Rest;
  Function &Fn;
  TermPool &Terms;
  bool NamesVariable = false;
};

} // namespace

llvm::Expected<Assumption> parseAssumption(llvm::StringRef Text, Function &Fn) {
  if (Text.size() > MaxLength)
    return llvm::createStringError("an assumption is longer than " +
                                   llvm::Twine(MaxLength) + " characters");
  Parser Parse(Text, Fn);
  TermRef Condition = Parse.parse();
  // A parameter that this kernel lacks may be a `bool` in another.
  if (!Parse.UnknownName.empty() &&
      (Parse.Problem.empty() || Parse.LacksCondition))
    return Assumption{nullptr, Parse.UnknownName};
  if (!Parse.Problem.empty())
    return llvm::createStringError("malformed assumption '" + Text +
                                   "': " + Parse.Problem);
  return Assumption{Condition};
}

} // namespace cutidy
