"""Launches one compiled kernel, as Triton's launcher for CUDA does."""

import operator
import warnings
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal, get_args

from triton.runtime import _allocation

from .. import Kernel, Pointer
from ._arguments import Signature
from ._tensor import address_of

WARP_SIZE = 32
Executor = Literal["cpu", "cpu-thread", "sim"]

# While this is set, kernels are compiled by Triton and checked for size, but not run.
dry_run = ContextVar("dry_run", default=False)


@dataclass(frozen=True)
class Settings:
    backend: Executor = "cpu"
    check: str | None = None
    threads: int = 0
    buffers: tuple[object, ...] = ()

    def __post_init__(self) -> None:
        if self.backend not in get_args(Executor):
            known = ", ".join(get_args(Executor))
            raise ValueError(f"unknown back end {self.backend!r}; give one of {known}")


class Launcher:
    def __init__(
        self, settings: Callable[[], Settings], source: Any, metadata: Any
    ) -> None:
        self._settings = settings
        self._metadata = metadata
        descriptors = getattr(metadata, "tensordesc_meta", None) or ()
        self._signature = Signature(source.signature, descriptors)
        self._cluster = metadata.num_ctas if metadata.num_ctas > 1 else None

    def __call__(
        self,
        x: int,
        y: int,
        z: int,
        stream: int,
        kernel: Kernel,
        packed_metadata: tuple[int, int, int],
        launch_metadata: object,
        enter_hook: Callable[[object], None] | None,
        exit_hook: Callable[[object], None] | None,
        *args: Any,
    ) -> None:
        if dry_run.get():
            return
        if enter_hook is not None:
            enter_hook(launch_metadata)
        parameters = self._signature.parameters(args)
        warps, blocks_per_program, shared = packed_metadata
        # They may be scalars of NumPy or torch, which wrap or change in place.
        x, y, z = map(operator.index, (x, y, z))
        x *= blocks_per_program
        if (blocks := x * y * z) > 0:
            settings = self._settings()
            buffers: dict[str, object] = {}
            if settings.check or settings.backend == "sim":
                buffers |= self._signature.allocations(args)
                buffers |= {f"buffers[{i}]": b for i, b in enumerate(settings.buffers)}
            kernel(
                (x, y, z),
                warps * WARP_SIZE,
                *parameters,
                *self._scratch(blocks, stream),
                shared=shared,
                cluster=self._cluster,
                cooperative=self._metadata.launch_cooperative_grid,
                backend=settings.backend,
                check=settings.check,
                threads=settings.threads,
                buffers=buffers,
            )
        if exit_hook is not None:
            exit_hook(launch_metadata)

    def _scratch(self, blocks: int, stream: int) -> list[Pointer | None]:
        """The last two parameters: memory for tensor maps, and for the profiler."""
        metadata = self._metadata
        scratch: list[Pointer | None] = [None, None]
        if size := blocks * metadata.global_scratch_size:
            allocator = _allocation._allocator.get()
            if isinstance(allocator, _allocation.NullAllocator):
                warnings.warn(
                    f"kernel '{metadata.name}' needs scratch memory, so on a GPU it "
                    "would fail without a call of triton.set_allocator",
                    RuntimeWarning,
                )
            scratch[0] = _allocate(
                allocator, size, metadata.global_scratch_align, stream
            )
        if size := blocks * metadata.profile_scratch_size:
            allocator = _allocation._profile_allocator.get()
            scratch[1] = _allocate(
                allocator, size, metadata.profile_scratch_align, stream
            )
        return scratch


def _allocate(allocator: Any, size: int, alignment: int, stream: int) -> Pointer:
    if not isinstance(allocator, _allocation.NullAllocator):
        buffer = allocator(size, alignment, stream)
        address = address_of(buffer)
        # Most allocators ignore the alignment, as a GPU's memory always has enough.
        if address % alignment == 0:
            return Pointer.at(address, size, buffer)
    own = Pointer(bytearray(size + alignment))
    return Pointer.at(own.address + -own.address % alignment, size, own)
