"""From the arguments of a Triton kernel to the parameters of its PTX."""

import ctypes
import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from triton.backends.driver import expand_signature
from triton.backends.nvidia.driver import make_tensordesc_arg

from .. import Pointer
from ._tensor import address_of, allocation_of, parameter_of

_TENSOR_MAP = "nvTmaDesc"

# Each converts as Triton's launcher does: an integer wraps, and a bf16 is cut short.
_CONVERTERS: dict[str, Callable[[Any], object]] = {
    "i1": ctypes.c_bool,
    "u1": ctypes.c_bool,
    **{f"i{bits}": getattr(ctypes, f"c_int{bits}") for bits in (8, 16, 32, 64)},
    **{f"u{bits}": getattr(ctypes, f"c_uint{bits}") for bits in (8, 16, 32, 64)},
    "fp16": lambda value: struct.pack("e", float(value)),
    "bf16": lambda value: bytes(ctypes.c_float(value))[2:],
    "fp32": ctypes.c_float,
    "f32": ctypes.c_float,
    "fp64": ctypes.c_double,
    _TENSOR_MAP: lambda tensor_map: tensor_map,
}

# A parameter's name, its type and its value.
_Leaf = tuple[str, str, Any]


class Signature:
    """Triton's types are strings such as "*fp32" and "constexpr", or tuples of types."""

    def __init__(self, types: Mapping[Any, Any], descriptors: Sequence[Any]) -> None:
        """`descriptors` has the layout of each tensor map, where the GPU has those."""
        self._types = types
        self._descriptors = descriptors
        # With no tuple or descriptor, a launch need not walk the types.
        self._flat = None
        if all(isinstance(t, str) and "tensordesc" not in t for t in types.values()):
            self._flat = [
                (index, _converter(kind))
                for index, kind in enumerate(types.values())
                if kind != "constexpr"
            ]

    def parameters(self, args: Sequence[Any]) -> list[object]:
        if self._flat is not None:
            try:
                return [convert(args[index]) for index, convert in self._flat]
            except (TypeError, ValueError, IndexError):
                pass  # The walk fails too, and says where.
        layouts = iter(self._descriptors)
        parameters = []
        for name, kind, value in self._leaves(args):
            try:
                parameters += _convert(kind, value, layouts)
            except (TypeError, ValueError) as error:
                error.args = (f"argument '{name}' ({kind}): {error}",)
                raise
        return parameters

    def allocations(self, args: Sequence[Any]) -> dict[str, Pointer]:
        """The memory that the arguments let a kernel reach, by what to call it."""
        found = {}
        for name, kind, value in self._leaves(args):
            memory = allocation_of(
                value.base if kind.startswith("tensordesc") else value
            )
            if memory is not None:
                found[f"the memory of '{name}'"] = memory
        return found

    def _leaves(self, args: Sequence[Any]) -> Iterator[_Leaf]:
        for index, (name, kind) in enumerate(self._types.items()):
            if index < len(args):
                yield from _flatten(str(name), kind, args[index])
            elif kind != "constexpr":
                raise TypeError(f"argument '{name}' ({kind}) is missing")


def _flatten(name: str, kind: Any, value: Any) -> Iterator[_Leaf]:
    if isinstance(kind, tuple):
        for index, member in enumerate(kind):
            yield from _flatten(f"{name}[{index}]", member, value[index])
    elif kind != "constexpr":
        yield name, kind, value


def _converter(kind: str) -> Callable[[Any], object]:
    if kind.startswith("*"):
        return parameter_of
    if kind not in _CONVERTERS:
        raise TypeError(f"Triton can't pass a {kind} to a kernel")
    return _CONVERTERS[kind]


def _convert(kind: str, value: Any, layouts: Iterator[Any]) -> list[object]:
    if not kind.startswith("tensordesc"):
        return [_converter(kind)(value)]
    address_of(value.base)  # Checks its device.
    layout = next(layouts, None)
    kinds = expand_signature([kind], layout, _TENSOR_MAP)
    values = make_tensordesc_arg(value, layout, None)
    return [_converter(k)(v) for k, v in zip(kinds, values, strict=True)]
