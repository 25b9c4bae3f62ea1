"""Compiles CUDA source for the host and runs launches of it in the runner."""

import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from paths import BUILD

from .launch import Buffer, Launch

_TOOLS = BUILD / "harness"
_DEVICE = Path(__file__).resolve().parent / "device"
_PRELUDE_HEADERS = re.compile(r"#\s*include\s*[<\"](cuda|cuda_runtime|vector_types)\.h[>\"]")
_RECIPROCAL = re.compile(r'asm\("rcp\.approx\.ftz\.f32 %0, %0;" : "\+f"\((\w+)\)\)')


class HarnessError(Exception):
    """The source does not compile for the host, or crashed the runner."""


@dataclass(frozen=True)
class BufferUse:
    digest: int = 0
    """Of the changed elements; 0 if there are none."""
    begin: int = 0
    end: int = 0
    """The bytes touched, from the kernel's pointer."""
    element_size: int = 1
    changes: list[tuple[int, int]] = field(default_factory=list)
    """Each changed scalar's index and bits, if they were asked for."""


@dataclass(frozen=True)
class Outcome:
    fault: str | None = None
    memory: dict[str, BufferUse] = field(default_factory=dict)
    meetings: Counter[str] = field(default_factory=Counter)
    warp_operations: int = 0
    ordered_accesses: int = 0
    stores_overlap: bool = False

    @property
    def wrote(self) -> bool:
        return any(use.digest for use in self.memory.values())


def _check_output(command: Sequence[str | Path], text: str) -> str:
    ran = subprocess.run(command, input=text, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        raise HarnessError(f"{command[0]} ended with status {ran.returncode}\n{ran.stderr[:2000]}")
    return ran.stdout


def _outcome(line: str, launch: Launch) -> Outcome:
    fields = json.loads(line)
    if "fault" in fields:
        return Outcome(fault=fields["fault"])
    names = {str(index): name for index, name in enumerate(launch.arguments)}
    memory = {
        names.get(label, f"a device variable of {label[1:]} bytes"): BufferUse(**use)
        for label, use in fields.pop("memory").items()
    }
    return Outcome(memory=memory, meetings=Counter(fields.pop("meetings")), **fields)


class Program:
    """A source file compiled for the host, with an entry for each kernel in `launches`."""

    def __init__(self, source: str, launches: Sequence[Launch], flags: Sequence[str] = ()) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="harness-")
        self._library = Path(self._folder.name) / "kernels.so"
        self.kernels = {launch.kernel for launch in launches}
        arities = {launch.kernel: len(launch.arguments) for launch in launches}
        self._entries = {kernel: f"harness_entry_{n}" for n, kernel in enumerate(arities)}
        # Launches in host code become plain calls, which are compiled but never run.
        text = _PRELUDE_HEADERS.sub("", re.sub(r"<<<.*?>>>", "", source))
        text = _RECIPROCAL.sub(r"\1 = harness::approximateReciprocal(\1)", text)
        for kernel, arity in arities.items():
            arguments = ", ".join(f"harness::Parameter{{{index}}}" for index in range(arity))
            text += (
                f'\nextern "C" [[gnu::visibility("default")]] void {self._entries[kernel]}()'
                f" {{ {kernel}({arguments}); }}"
            )
        command = [
            "clang++-22",
            f"@{_DEVICE / 'flags.txt'}",
            f"-fpass-plugin={_TOOLS / 'libharness-instrument.so'}",
            *("-include-pch", str(_TOOLS / "cuda_runtime.pch"), f"-I{_DEVICE}", *flags),
            *("-shared", "-nostdlib++", "-fuse-ld=lld", "-Wl,--threads=1"),
            *("-x", "c++", "-", "-o", str(self._library)),
        ]
        try:
            _check_output(command, text)
        except HarnessError:
            self._folder.cleanup()
            raise

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()

    def run(self, launches: Sequence[Launch], list_changes: bool = False) -> list[Outcome]:
        requests = "\n".join(self._request(launch, list_changes) for launch in launches)
        lines = _check_output([_TOOLS / "harness-runner", self._library], requests).splitlines()
        return [_outcome(line, launch) for line, launch in zip(lines, launches, strict=True)]

    def _request(self, launch: Launch, list_changes: bool) -> str:
        """The launch as runner/Main.cpp reads it."""
        launch.check()
        blocks = launch.blocks()
        names = list(launch.arguments)
        words: list[object] = [self._entries[launch.kernel], *launch.grid, *launch.block]
        switches = (launch.misaligned_shared, launch.edge_data, launch.mild_poison, list_changes)
        words += [launch.steps, *map(int, switches)]
        words += [len(blocks), len(names), *(index for block in blocks for index in block)]
        for name, value in launch.arguments.items():
            if isinstance(value, Buffer):
                count = -1 if value.count is None else value.count
                words += [0, 0, names.index(value.alias or name), value.offset, count]
            else:
                words += [(int(value) + 2**63) % 2**64 - 2**63, value, 0, 0, 0]
        return " ".join(map(str, words))
