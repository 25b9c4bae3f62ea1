"""Runs compiled kernels on seeded random buffers: for their results, or their time."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import c_void_p
from dataclasses import dataclass
from pathlib import Path

from bench.gpu.driver import Driver
from bench.launch import Argument, Run
from bench.nvcc import Binary

SUPPORT_SOURCE = Path(__file__).with_name("support.cu")
SUPPORT_SHAPE = (1024, 1, 1, 256, 1, 1)
MARGIN_BYTES = 4096
TIMING_BUDGET_US = 100_000
FEWEST_SAMPLES, MOST_SAMPLES = 4, 40


@dataclass(frozen=True)
class Buffer:
    """An allocation of `size` bytes from `start`, with the kernel's part at `data`."""

    start: int
    size: int
    data: int


class Device:
    def __init__(self, support_cubin: Path) -> None:
        self._driver = Driver()
        self._driver.open_context()
        self._functions: dict[Binary, c_void_p] = {}
        self._fill = self._driver.load(support_cubin, "bench_fill")
        self._digest = self._driver.load(support_cubin, "bench_digest")
        self._digest_word = self._driver.allocate(8)

    def _support(self, function: c_void_p, *words: int) -> Callable[[], None]:
        return self._driver.launcher(function, SUPPORT_SHAPE, [struct.pack("Q", w) for w in words])

    def _random_buffer(self, argument: Argument, seed: int, margin: int, offset: int) -> Buffer:
        size = max(argument.buffer_bytes + 2 * margin, 1)
        start = self._driver.allocate(size)
        self._support(
            self._fill, start, size // argument.element_bytes, ord(argument.format), seed
        )()
        return Buffer(start, size, start + margin + offset * argument.element_bytes)

    @contextmanager
    def _buffers(self, run: Run, margin: int, offset: int = 0) -> Iterator[dict[str, Buffer]]:
        """A failure frees nothing: it costs the process its context anyway."""
        buffers = {
            argument.name: self._random_buffer(argument, seed, margin, offset)
            for seed, argument in enumerate(run.args)
            if argument.count is not None and not argument.alias
        }
        yield buffers
        self._driver.synchronize()
        for buffer in buffers.values():
            self._driver.free(buffer.start)

    def _launcher(self, binary: Binary, run: Run, buffers: dict[str, Buffer]) -> Callable[[], None]:
        if binary not in self._functions:
            self._functions[binary] = self._driver.load(binary.cubin, binary.symbol)
        arguments = [
            struct.pack("Q", buffers[argument.alias or argument.name].data)
            if argument.value is None
            else argument.packed_value()
            for argument in run.args
        ]
        shape = (*run.grid, *run.block)
        return self._driver.launcher(self._functions[binary], shape, arguments, run.shared)

    def result(self, binary: Binary, run: Run, offset: int) -> int:
        """A hash of the buffers and their margins after a run, `offset` elements off alignment."""
        with self._buffers(run, MARGIN_BYTES, offset) as buffers:
            self._launcher(binary, run, buffers)()
            self._driver.clear(self._digest_word, 8)
            for seed, buffer in enumerate(buffers.values()):
                words = buffer.size // 8
                self._support(self._digest, buffer.start, words, seed, self._digest_word)()
            return self._driver.read_word(self._digest_word)

    def run_without_margins(self, binary: Binary, run: Run) -> None:
        with self._buffers(run, margin=0) as buffers:
            self._launcher(binary, run, buffers)()

    def time(self, binaries: Sequence[Binary], run: Run) -> list[list[float]]:
        """Each binary's times in microseconds, taken in turns from a cold cache."""
        scratch_bytes = 8 * self._driver.cache_bytes()
        scratch = self._driver.allocate(scratch_bytes)
        # This takes longer than queueing the next launch, so the GPU never waits for the host.
        empty_cache = self._support(self._digest, scratch, scratch_bytes // 8, 0, self._digest_word)

        def sample(launchers: list[Callable[[], None]], rounds: int) -> list[list[float]]:
            events: list[list[tuple[c_void_p, c_void_p]]] = [[] for _ in launchers]
            turns = list(zip(launchers, events, strict=True))
            for _ in range(rounds):
                for launch, spans in turns:
                    empty_cache()
                    start = self._driver.record_event()
                    launch()
                    spans.append((start, self._driver.record_event()))
                turns.reverse()
            return [[self._driver.microseconds_between(*s) for s in spans] for spans in events]

        with self._buffers(run, MARGIN_BYTES) as buffers:
            launchers = [self._launcher(binary, run, buffers) for binary in binaries]
            warm_up_us = sum(map(sum, sample(launchers, 1)))
            affordable = int(TIMING_BUDGET_US / max(warm_up_us, 1))
            samples = sample(launchers, min(max(affordable, FEWEST_SAMPLES), MOST_SAMPLES))
        self._driver.free(scratch)
        return samples
