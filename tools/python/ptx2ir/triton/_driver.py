"""The device that Triton sees: its target, its limits and its clock."""

import functools
import time
from collections.abc import Callable, Sequence
from typing import Any

from triton.backends.compiler import GPUTarget
from triton.backends.driver import DriverBase
from triton.backends.nvidia.driver import ty_to_cpp

from .. import Kernel, Module, multiprocessors
from .._native import shared_per_block
from . import _compiler, _descriptors
from ._launcher import WARP_SIZE, Launcher, Settings, dry_run

# Those that Triton compiles for. For some others, its LLVM ends the process.
ARCHS = (75, 80, 86, 87, 89, 90, 100, 103, 110, 120, 121)
_MAX_THREADS = 1024
_REGISTERS_PER_BLOCK = 65536
# Only ptxas knows how many a kernel uses. Programs divide by it to size their grids, and
# with this many the largest block still fits.
_REGISTERS_PER_THREAD = _REGISTERS_PER_BLOCK // _MAX_THREADS
# How long autotuning times one configuration, unless a single launch takes longer.
_TUNING_MS = 10


class Event:
    """What `do_bench` needs of torch.cuda.Event. A launch is over when it returns."""

    def __init__(self, enable_timing: bool = False) -> None:
        self._seconds = 0.0

    def record(self, stream: object = None) -> None:
        self._seconds = time.perf_counter()

    def synchronize(self) -> None:
        pass

    def elapsed_time(self, end: "Event") -> float:
        return (end._seconds - self._seconds) * 1000


class Driver(DriverBase):  # type: ignore[misc]
    """Also serves as its own `utils`, and as its stand-in for torch.cuda."""

    Event = Event
    fill_tma_descriptor_tiled = staticmethod(_descriptors.encode)
    fill_tma_descriptor_im2col = staticmethod(_descriptors.encode)
    map_python_to_cpp_type = staticmethod(ty_to_cpp)

    def __init__(self) -> None:
        self.arch = 0
        self.tune = True
        self.settings = Settings()
        self.utils = self
        self.launcher_cls = functools.partial(Launcher, lambda: self.settings)

    @classmethod
    def is_active(cls) -> bool:
        return True

    # The device

    def get_current_device(self) -> int:
        """Triton keeps kernels by device, so each architecture is a device of its own."""
        return self.arch

    current_device = get_current_device

    def set_current_device(self, device: object) -> None:
        pass

    def get_current_stream(self, device: object = None) -> int:
        return 0

    def get_current_target(self) -> Any:
        return GPUTarget("cuda", self.arch, WARP_SIZE)

    def get_device_capability(self, device: object = None) -> tuple[int, int]:
        return divmod(self.arch, 10)

    def get_device_properties(self, device: object = None) -> dict[str, int]:
        return {
            # Autotuning then drops what it would drop on that GPU.
            "max_shared_mem": shared_per_block()[self.arch],
            "max_num_regs": _REGISTERS_PER_BLOCK,
            "multiprocessor_count": multiprocessors(),
            "warpSize": WARP_SIZE,
            # These only feed estimates of peak speed, and are nominal: kHz and bits.
            "sm_clock_rate": 1_000_000,
            "mem_clock_rate": 1_000_000,
            "mem_bus_width": 128,
        }

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cpu")

    def get_device_interface(self) -> "Driver":
        return self

    def synchronize(self, device: object = None) -> None:
        pass

    def set_printf_fifo_size(self, size: int) -> None:
        """Nothing that a kernel prints is dropped here."""

    # Kernels

    def load_binary(
        self, name: str, binary: bytes, shared: int, device: int
    ) -> tuple[Module, Kernel, int, int, int]:
        module = _compiler.load(name, binary)
        spills = 0
        return module, module[name], _REGISTERS_PER_THREAD, spills, _MAX_THREADS

    def unload_module(self, module: object) -> None:
        """A module goes with the last reference to it."""

    # Timing

    def get_benchmarker(self) -> Callable[..., list[float]]:
        return _time if self.tune else _try

    def get_empty_cache_for_benchmark(self) -> None:
        return None

    def clear_cache(self, cache: None) -> None:
        pass


def _time(launch: Callable[[], None], *, quantiles: Sequence[float]) -> list[float]:
    """Like do_bench, which needs 8 launches where one may take seconds."""
    launch()  # Compiles it.
    times: list[float] = []
    total = 0.0
    while total < _TUNING_MS:
        start = time.perf_counter()
        launch()
        times.append((time.perf_counter() - start) * 1000)
        total += times[-1]
    times.sort()
    return [times[round(quantile * (len(times) - 1))] for quantile in quantiles]


def _try(launch: Callable[[], None], *, quantiles: Sequence[float]) -> list[float]:
    """Lets Triton find whether a configuration fits. Those that do all tie."""
    token = dry_run.set(True)
    try:
        launch()
    finally:
        dry_run.reset(token)
    return [0.0] * len(quantiles)
