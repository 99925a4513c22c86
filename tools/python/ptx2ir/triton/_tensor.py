"""NumPy's arrays as Triton's tensors, and where any tensor's memory is."""

import functools
from dataclasses import dataclass
from typing import Any

from triton._utils import canonicalize_dtype
from triton.runtime.jit import TensorWrapper

from .. import Pointer


@dataclass(frozen=True)
class DType:
    """What Triton asks of torch's dtypes. It knows them by name."""

    name: str
    itemsize: int
    is_floating_point: bool

    def __str__(self) -> str:
        return self.name


@functools.cache  # Triton remembers a dtype by its address, so each must live on.
def _describe(dtype: Any) -> DType:
    try:
        name = canonicalize_dtype(dtype)
    except KeyError:
        raise TypeError(f"Triton has no type for elements of {dtype}") from None
    return DType(str(dtype), dtype.itemsize, name.startswith(("fp", "bf")))


class Tensor:
    """A NumPy array, with the methods of torch's tensors that Triton calls."""

    device = "cpu"
    is_cpu = True

    def __init__(self, array: Any) -> None:
        import numpy

        if not isinstance(array, numpy.ndarray):
            raise TypeError(f"expected a NumPy array, not {type(array).__name__}")
        self.dtype = _describe(array.dtype)
        if not array.flags.aligned:
            raise ValueError(f"the array's elements of {array.dtype} are not aligned")
        self._address = Pointer(array).address
        # The name is the one that triton.reinterpret reads.
        self.data: Any = array
        self.shape: tuple[int, ...] = array.shape

    def data_ptr(self) -> int:
        return self._address

    def element_size(self) -> int:
        return self.dtype.itemsize

    def numel(self) -> int:
        return int(self.data.size)

    def stride(self, axis: int | None = None) -> Any:
        """In elements: one axis's, or a tuple of all."""
        strides = tuple(each // self.dtype.itemsize for each in self.data.strides)
        return strides if axis is None else strides[axis]

    def zero_(self) -> "Tensor":
        self.data[...] = 0
        return self

    def clone(self) -> "Tensor":
        return Tensor(self.data.copy())

    def copy_(self, source: "Tensor") -> "Tensor":
        self.data[...] = source.data
        return self

    def __repr__(self) -> str:
        return f"ptx2ir.triton.tensor({self.data!r})"


def tensor(array: Any) -> Tensor:
    """Lets a Triton kernel take a NumPy array, in place."""
    return Tensor(array)


def address_of(pointer: Any) -> int:
    """Triton takes a tensor, an address or None for a pointer."""
    if not getattr(pointer, "is_cpu", False):
        if pointer is None or isinstance(pointer, int):
            return pointer or 0
        if not hasattr(pointer, "data_ptr"):
            raise TypeError(
                f"expected a tensor, not {type(pointer).__name__}; "
                "give a NumPy array as ptx2ir.triton.tensor(array)"
            )
        device = getattr(pointer, "device", "cpu")
        if getattr(device, "type", device) != "cpu":
            raise ValueError(f"the tensor is on {device}, and must be on the CPU")
    address: int = pointer.data_ptr()
    return address


def parameter_of(pointer: Any) -> object:
    """Its address, or an array there if the launch must refuse to store to it."""
    if type(pointer) is Tensor and not pointer.data.flags.writeable:
        first = pointer.data[(..., *[slice(1)] * len(pointer.shape), None)]
        return first if first.size else pointer.data_ptr()
    return address_of(pointer)


def allocation_of(pointer: Any) -> Pointer | None:
    """All of the memory that `pointer` is a view of, if that can be told.

    A kernel may stride or step back beyond a view, as it may on a GPU.
    """
    if isinstance(pointer, TensorWrapper):
        return allocation_of(pointer.base)
    if isinstance(pointer, Tensor):
        whole = link = pointer.data
        # as_strided leaves a link that is no array.
        while (link := getattr(link, "base", None)) is not None:
            if hasattr(link, "strides"):
                whole = link
        return Pointer(whole)
    if hasattr(pointer, "untyped_storage"):
        storage = pointer.untyped_storage()
        return Pointer.at(storage.data_ptr(), storage.nbytes(), storage)
    return None
