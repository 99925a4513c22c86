"""The ptx2ir program, as a function."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, TypedDict, overload

from . import _errors, _inputs, _native

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Options(TypedDict, total=False):
    name: str
    """What messages call the input."""
    target: str | None
    mcpu: str | None
    opt: int
    O: int  # noqa: E741
    debug: bool
    g: bool
    kernel: str | Sequence[str] | None
    check: bool
    simt: Literal["fold", "thread"]
    block: int | Sequence[int] | None
    remarks: bool
    fmad: bool
    relaxed: bool
    tensor_cores: int | str | None
    llvm_version: int | None
    jobs: int | None


@overload
def translate(
    ptx: _inputs.Sources,
    *,
    emit: Literal["ll", "asm", "header", "neutral"] = "ll",
    **options: Unpack[Options],
) -> str: ...
@overload
def translate(
    ptx: _inputs.Sources,
    *,
    emit: Literal["bc", "obj", "neutral-bc"],
    **options: Unpack[Options],
) -> bytes: ...
@overload
def translate(
    ptx: _inputs.Sources, *, emit: str, **options: Unpack[Options]
) -> str | bytes: ...
def translate(
    ptx: _inputs.Sources, *, emit: str = "ll", **options: Unpack[Options]
) -> str | bytes:
    """What the ptx2ir program writes for PTX or neutral IR, with these options."""
    for keyword in options.keys() - Options.__optional_keys__:
        raise TypeError(f"translate() got an unexpected keyword argument {keyword!r}")
    inputs = _inputs.read(ptx, options.pop("name", "<ptx>"))
    only_checks = options.pop("check", False)
    output, messages = _native.translate(
        inputs, _inputs.spell({"emit": emit, **options}), only_checks
    )
    _errors.show(messages)
    return output
