"""Keeps the GPU in a child process, so that a kernel which faults or hangs costs only itself."""

from __future__ import annotations

import multiprocessing
from collections.abc import Callable
from functools import cache
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bench.common import BenchError
from bench.gpu.device import Device

P = ParamSpec("P")
T = TypeVar("T")

TIMEOUT_SECONDS = 15

_device = cache(Device)


def _on_device(support_cubin: Path, method: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    return method(_device(support_cubin), *args, **kwargs)


class Worker:
    def __init__(self, support_cubin: Path) -> None:
        self._support_cubin = support_cubin
        self._pool: Pool | None = None

    def call(
        self, method: Callable[Concatenate[Device, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Calls a method of Device. After a BenchError, the next call gets a new process."""
        self._pool = self._pool or multiprocessing.get_context("spawn").Pool(1)
        arguments = (self._support_cubin, method, *args)
        answer: AsyncResult[T] = self._pool.apply_async(_on_device, arguments, kwargs)
        try:
            return answer.get(TIMEOUT_SECONDS)
        except (BenchError, multiprocessing.TimeoutError) as error:
            self.close()
            raise BenchError(str(error) or f"no answer in {TIMEOUT_SECONDS} s") from None

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
            self._pool = None
