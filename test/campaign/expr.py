"""C++ expressions as text, in full parentheses as generators print them."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass


def _operator(symbol: str, identity: int | None = None) -> Callable[["Expr", "Operand"], "Expr"]:
    def apply(left: "Expr", right: "Operand") -> "Expr":
        return left if right == identity else left.op(symbol, right)

    return apply


@dataclass(frozen=True)
class Expr:
    text: str
    wide: bool = False
    """Whether a literal beside it is cast to 64 bits."""

    def __str__(self) -> str:
        return self.text

    @property
    def bare(self) -> str:
        """The text of an operation, without its outer parentheses."""
        return self.text[1:-1] if self.text.startswith("(") else self.text

    def like(self, value: "Operand") -> "Expr":
        if isinstance(value, Expr):
            return value
        text = f"({value})" if value < 0 else str(value)
        return Expr(f"(int64_t){text}" if self.wide else text, self.wide)

    def op(self, symbol: str, other: "Operand") -> "Expr":
        right = self.like(other)
        return Expr(f"({self} {symbol} {right})", self.wide or right.wide)

    def cast(self, type_name: str) -> "Expr":
        return Expr(f"(({type_name}){self})", type_name == "int64_t")

    def select(self, then: "Expr", otherwise: "Expr") -> "Expr":
        return Expr(f"({self} ? {then} : {otherwise})", then.wide)

    def __getitem__(self, index: object) -> "Expr":
        return Expr(f"{self}[{index}]")

    def __invert__(self) -> "Expr":
        return Expr(f"(!{self})")

    __add__ = _operator("+", 0)
    __sub__ = _operator("-", 0)
    __mul__ = _operator("*", 1)
    __truediv__ = _operator("/", 1)
    __mod__ = _operator("%")
    __rshift__ = _operator(">>", 0)
    __and__ = _operator("&")
    __lt__ = _operator("<")
    __le__ = _operator("<=")
    __gt__ = _operator(">")
    __ge__ = _operator(">=")


Operand = Expr | int


def join(symbol: str, operands: Iterable[Expr]) -> Expr:
    return functools.reduce(lambda left, right: left.op(symbol, right), operands)


def call(function: str, *arguments: Operand) -> Expr:
    return Expr(f"{function}({', '.join(map(str, arguments))})")


def either(broken: object, repaired: object) -> Expr:
    """Code that does not compile, and what the reference has in its place."""
    return Expr(f"@[{broken}@|{repaired}@]")
