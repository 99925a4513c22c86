"""Runs Triton's kernels on the CPU, from the PTX that a GPU would get.

    ptx2ir.triton.activate(90)
    kernel[grid](x, y, n)

This stands in for Triton's NVIDIA driver. Triton's compiler runs as ever, up to PTX.
"""

# ruff: noqa: E402

import gc
from collections.abc import Sequence
from typing import Any

import triton

# An older one lacks some of what is imported below.
if tuple(map(int, triton.__version__.split(".")[:2])) < (3, 8):
    raise ImportError(f"ptx2ir needs Triton 3.8 or later, not {triton.__version__}")

from triton.backends import Backend, backends
from triton.compiler import CompiledKernel
from triton.runtime import Autotuner, driver

from .. import Module
from ._compiler import Compiler
from ._driver import ARCHS, Driver
from ._launcher import Executor, Settings
from ._tensor import Tensor, tensor

__all__ = ["Tensor", "activate", "deactivate", "tensor"]

# There is one driver, so that kernels that are loaded already see new settings.
_driver = Driver()
# While it is active, Triton's own backend and its driver, if it had made one.
_replaced: tuple[Any, Any] | None = None


def activate(
    arch: int = 90,
    *,
    backend: Executor = "cpu",
    check: str | None = None,
    threads: int = 0,
    buffers: Sequence[object] = (),
    tune: bool = True,
) -> None:
    """From now on, `kernel[grid](...)` runs its PTX for sm_`arch` on this CPU.

    `backend`, `check`, `threads` and `buffers` are as for a call of a `ptx2ir.Kernel`.
    Without `tune`, autotuning takes the first configuration that fits the GPU.
    """
    global _replaced
    if not isinstance(arch, int) or arch not in ARCHS:
        known = ", ".join(map(str, ARCHS))
        raise ValueError(f"unknown architecture {arch!r}; give one of {known}")
    if triton.knobs.runtime.interpret:
        raise RuntimeError(
            "TRITON_INTERPRET is set, so Triton would make no PTX for ptx2ir to run"
        )
    arrays = tuple(each.data if isinstance(each, Tensor) else each for each in buffers)
    settings = Settings(backend, check, threads, arrays)

    if _replaced is None or (arch, tune) != (_driver.arch, _driver.tune):
        _forget_device()
    if _replaced is None:
        # The public `driver.active` would look for a GPU.
        _replaced = backends["nvidia"], driver._active
    _driver.arch, _driver.tune, _driver.settings = arch, tune, settings
    backends["nvidia"] = Backend(Compiler, _replaced[0].driver)
    driver.set_active(_driver)


def deactivate() -> None:
    """Gives Triton its own driver back. Does nothing if ptx2ir's isn't active."""
    global _replaced
    if _replaced is not None:
        _forget_device()
        backends["nvidia"], previous = _replaced
        driver.set_active(previous)
        _replaced = None


def _forget_device() -> None:
    """Drops the state that Triton keeps without noting which device it is for.

    Triton has no list of these objects, so they are found through the collector's.
    """
    for each in gc.get_objects():
        # isinstance() would ask each object for its class, which wakes lazy proxies.
        kind = type(each)
        if issubclass(kind, Autotuner):
            each.cache.clear()
            vars(each).pop("do_bench", None)
        elif kind is CompiledKernel and isinstance(vars(each).get("module"), Module):
            # Its finalizer would hand the module to whichever driver is active then.
            # It is loaded again on its next launch.
            each.module = each.function = each._run = None
