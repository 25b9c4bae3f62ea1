"""Reads kernels' signatures from source text, without the optimizer's parser."""

import re
from dataclasses import dataclass

_COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
_ATTRIBUTE = re.compile(r"__launch_bounds__\s*\(((?:[^()]|\([^()]*\))*)\)")


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str

    @property
    def is_pointer(self) -> bool:
        return "*" in self.type

    @property
    def is_restrict(self) -> bool:
        return "__restrict" in self.type

    @property
    def plain_type(self) -> str:
        """The type without qualifiers, such as `float*`."""
        words = re.sub(r"\b(const|volatile|__restrict\w*)\b", "", self.type).split()
        return " ".join(words).replace(" *", "*")


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: list[Parameter]
    launch_bound: int | None


def _parameter(text: str, position: int) -> Parameter:
    match = re.fullmatch(r"(.*\W)(\w+)\s*(\[\w*\])?", text.strip(), re.DOTALL)
    if not match:
        return Parameter(text, f"unnamed{position}")
    return Parameter(match[1] + ("*" if match[3] else ""), match[2])


def find_kernels(source: str) -> list[Signature]:
    """The kernels that `source` defines, in order."""
    source = _COMMENT.sub("", source)
    keywords = ["__global__", *re.findall(r"#\s*define\s+(\w+).*\b__global__", source)]
    source = re.sub(r"(?m)^\s*#.*", "", source)
    kernels = []
    for head in re.findall(rf"\b(?:{'|'.join(keywords)})\b[^;{{]*{{", source):
        bound = _ATTRIBUTE.search(head)
        threads = bound[1].split(",")[0].strip() if bound else ""
        if match := re.search(r"(\w+)\s*\((.*)\)", _ATTRIBUTE.sub("", head), re.DOTALL):
            texts = [text for text in match[2].split(",") if text.strip() not in ("", "void")]
            parameters = [_parameter(text, position) for position, text in enumerate(texts)]
            kernels.append(
                Signature(match[1], parameters, int(threads) if threads.isdigit() else None)
            )
    return kernels
