"""Hooks into the generators, between their printing CUDA and compiling it."""

import warnings
from collections.abc import Sequence
from typing import Any

from ._optimize import CutidyError, compiler_flags, optimize

# For each hook, the callback registered here and the one that it wraps.
_registered: dict[str, tuple[Any, Any]] = {}


class CutidyWarning(RuntimeWarning):
    """cutidy failed, and the generator went on with its own source."""


def enable_tvm(level: int = 2, *, checks: str = "", flags: str | Sequence[str] = ()) -> None:
    """Optimizes the CUDA that Apache TVM generates from now on."""
    _register("tvm_callback_cuda_postproc", level, checks, compiler_flags(flags))


def enable_tilelang(level: int = 2, *, checks: str = "", flags: str | Sequence[str] = ()) -> None:
    """Optimizes the CUDA that TileLang generates from now on, but not what it has cached."""
    from tilelang import env

    own_flags = ["-std=c++20", f"-I{env.TILELANG_TEMPLATE_PATH}", f"-I{env.CUTLASS_INCLUDE_DIR}"]
    # The function that TileLang's register_cuda_postproc_callback sets.
    _register("tilelang_callback_cuda_postproc", level, checks, own_flags + compiler_flags(flags))


def _register(hook: str, level: int, checks: str, flags: list[str]) -> None:
    import tvm_ffi

    # A wrong option raises now. Later it would only warn, for every kernel.
    optimize("", level, checks=checks, flags=flags)

    earlier = tvm_ffi.get_global_func(hook, allow_missing=True)
    if hook in _registered and _registered[hook][0].same_as(earlier):
        earlier = _registered[hook][1]

    def postprocess(source: str, target: Any) -> str:
        # An earlier callback goes first: it expects the generator's own text.
        if earlier is not None:
            source = str(earlier(source, target))
        arch = [f"-arch={target.attrs['arch']}"] if "arch" in target.attrs else []
        try:
            return optimize(source, level, checks=checks, flags=arch + flags).source
        except CutidyError as error:
            warnings.warn(f"the kernel is left as generated: {error}", CutidyWarning, stacklevel=2)
            return source

    tvm_ffi.register_global_func(hook, postprocess, override=True)
    _registered[hook] = (tvm_ffi.get_global_func(hook), earlier)
