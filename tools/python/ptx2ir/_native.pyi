from collections.abc import Iterable, Sequence
from typing import Literal, SupportsIndex, TypeAlias

from ._errors import Message

__version__: str

_Extent: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
_Inputs: TypeAlias = list[tuple[bytes, bytes]]
_Settings: TypeAlias = list[tuple[str, str]]

class Kernel:
    def __call__(
        self,
        grid: _Extent,
        block: _Extent,
        *args: object,
        shared: int = 0,
        cluster: _Extent | None = None,
        cooperative: bool = False,
        backend: Literal["cpu", "cpu-thread", "sim"] = "cpu",
        check: str | None = None,
        threads: int = 0,
        buffers: Iterable[object] | dict[str, object] = (),
    ) -> None:
        """Runs the kernel on arrays in place, and waits for it."""

    @property
    def name(self) -> str: ...
    @property
    def signature(self) -> str: ...
    @property
    def max_threads(self) -> int: ...
    @property
    def static_shared(self) -> int: ...

class Pointer:
    """The address of an array's first element, whatever its strides."""

    def __init__(self, array: object) -> None: ...
    @staticmethod
    def at(address: int, size: int, owner: object = None) -> Pointer:
        """Points to bytes that `owner` keeps alive."""

    @property
    def address(self) -> int: ...

class TensorMap:
    """CUDA's CUtensorMap. Sequences start with the outermost axis."""

    def __init__(
        self,
        array: object,
        box: Sequence[int],
        *,
        shape: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
        steps: Sequence[int] | None = None,
        lower: Sequence[int] | None = None,
        upper: Sequence[int] | None = None,
        type: str | None = None,
        swizzle: int | str | None = None,
        interleave: int | str | None = None,
        fill: Literal["zero", "nan"] | None = None,
        mode: Literal["tile", "im2col", "im2col.w"] | None = None,
    ) -> None: ...
    def __bytes__(self) -> bytes: ...

class LoadedModule:
    def kernels(self) -> list[str]: ...
    def kernel(self, name: str, /) -> Kernel: ...
    def variable(self, name: str, /) -> memoryview: ...

def load(
    inputs: _Inputs, settings: _Settings, /
) -> tuple[LoadedModule, list[Message]]: ...
def translate(
    inputs: _Inputs, settings: _Settings, only_checks: bool, /
) -> tuple[str | bytes, list[Message]]: ...
def multiprocessors() -> int:
    """How many a launch may count on, each with its resident blocks."""

def shared_per_block() -> dict[int, int]:
    """The most shared memory that a block may have on each GPU, such as 90."""
