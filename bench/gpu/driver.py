"""The few calls of the CUDA driver API that the benchmark makes, on the first GPU."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from ctypes import byref, c_char_p, c_float, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path

from bench.common import BenchError

_L2_CACHE_SIZE = 38
_CAPABILITY_MAJOR = 75
_CAPABILITY_MINOR = 76
_MAX_DYNAMIC_SHARED_SIZE_BYTES = 8


class Driver:
    """Raises BenchError on any failed call. After a kernel's fault, every call fails."""

    def __init__(self) -> None:
        try:
            self._library = ctypes.CDLL("libcuda.so.1")
        except OSError as error:
            raise BenchError(str(error)) from None
        self._call("cuInit", 0)
        self._device = c_int()
        self._call("cuDeviceGet", byref(self._device), 0)

    def _call(self, function: str, *arguments: object) -> None:
        if status := getattr(self._library, function)(*arguments):
            name = c_char_p()
            self._library.cuGetErrorName(status, byref(name))
            raise BenchError(f"{function}: {name.value.decode() if name.value else status}")

    def _create(self, function: str, *arguments: object) -> c_void_p:
        handle = c_void_p()
        self._call(function, byref(handle), *arguments)
        return handle

    def _attribute(self, attribute: int) -> int:
        value = c_int()
        self._call("cuDeviceGetAttribute", byref(value), attribute, self._device)
        return value.value

    def name(self) -> str:
        text = ctypes.create_string_buffer(256)
        self._call("cuDeviceGetName", text, len(text), self._device)
        return text.value.decode()

    def arch(self) -> str:
        return f"sm_{self._attribute(_CAPABILITY_MAJOR)}{self._attribute(_CAPABILITY_MINOR)}"

    def cache_bytes(self) -> int:
        return self._attribute(_L2_CACHE_SIZE)

    def open_context(self) -> None:
        self._call("cuCtxSetCurrent", self._create("cuDevicePrimaryCtxRetain", self._device))

    def load(self, cubin: Path, symbol: str) -> c_void_p:
        module = self._create("cuModuleLoad", bytes(cubin))
        return self._create("cuModuleGetFunction", module, symbol.encode())

    def allocate(self, size: int) -> int:
        return self._create("cuMemAlloc_v2", c_size_t(size)).value or 0

    def free(self, address: int) -> None:
        self._call("cuMemFree_v2", c_uint64(address))

    def clear(self, address: int, size: int) -> None:
        self._call("cuMemsetD8_v2", c_uint64(address), 0, c_size_t(size))

    def read_word(self, address: int) -> int:
        word = c_uint64()
        self._call("cuMemcpyDtoH_v2", byref(word), c_uint64(address), c_size_t(8))
        return word.value

    def launcher(
        self,
        function: c_void_p,
        shape: Sequence[int],
        arguments: Sequence[bytes],
        shared: int = 0,
    ) -> Callable[[], None]:
        """A call that queues the kernel. `shape` is the grid and then the block."""
        if shared:
            self._call("cuFuncSetAttribute", function, _MAX_DYNAMIC_SHARED_SIZE_BYTES, shared)
        pointers = (c_char_p * len(arguments))(*arguments)
        return lambda: self._call("cuLaunchKernel", function, *shape, shared, None, pointers, None)

    def synchronize(self) -> None:
        self._call("cuCtxSynchronize")

    def record_event(self) -> c_void_p:
        event = self._create("cuEventCreate", 0)
        self._call("cuEventRecord", event, None)
        return event

    def microseconds_between(self, start: c_void_p, end: c_void_p) -> float:
        """Waits for both events, and destroys them."""
        milliseconds = c_float()
        self._call("cuEventSynchronize", end)
        self._call("cuEventElapsedTime", byref(milliseconds), start, end)
        for event in (start, end):
            self._call("cuEventDestroy_v2", event)
        return milliseconds.value * 1000
