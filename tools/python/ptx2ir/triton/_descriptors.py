"""Tensor maps for the descriptors that Triton makes on the host."""

from collections.abc import Sequence

from .. import Pointer, TensorMap

# Triton passes the numbers of CUtensorMapDataType and CUtensorMapSwizzle.
_TYPES = (
    "u8 u16 u32 s32 u64 s64 f16 f32 f64 bf16 f32.ftz tf32 tf32.ftz b4x16 b4x16_p64 b6x16"
).split()
_SWIZZLES = (0, 32, 64, 128)


def encode(
    address: int,
    swizzle: int,
    element_bytes: int,
    element_type: int,
    box: Sequence[int],
    shape: Sequence[int],
    strides: Sequence[int],
    fills_nan: int,
    lower_corner: Sequence[int] | None = None,
    upper_corner: Sequence[int] | None = None,
    element_strides: Sequence[int] | None = None,
) -> TensorMap:
    """`strides` count elements. Only im2col has the last three."""
    return TensorMap(
        # The launcher says what memory there is, which a descriptor may overstate.
        Pointer.at(address, 0),
        box,
        type=_TYPES[element_type],
        shape=shape,
        strides=[stride * element_bytes for stride in strides][:-1],
        steps=element_strides,
        swizzle=_SWIZZLES[swizzle],
        fill="nan" if fills_nan else "zero",
        mode="tile" if lower_corner is None else "im2col",
        lower=lower_corner,
        upper=upper_corner,
    )
