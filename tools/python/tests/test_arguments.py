"""What a kernel takes, and what it refuses."""

import array
import ctypes
import struct
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import ptx2ir

SQ = r"sq\(.u64 sq_param_0, .u64 sq_param_1, .u32 sq_param_2\)"
ECHOED = "<BxhIf4xdq8s"


class OnlyDLPack:
    def __init__(self, values, device=1):
        self.values, self.device = values, device

    def __dlpack__(self, **options):
        return self.values.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.device, 0


class OldDLPack(OnlyDLPack):
    def __dlpack__(self):
        return self.values.__dlpack__()


def at_offset(offset, count, dtype):
    """An array that starts `offset` bytes past a multiple of 64."""
    raw = np.zeros(count * np.dtype(dtype).itemsize + 128, np.uint8)
    return np.frombuffer(raw, dtype, count, -raw.ctypes.data % 64 + offset)


def echo(kernels, *values):
    out = np.zeros(40, np.uint8)
    kernels["echo"](1, 1, out, *values)
    return struct.unpack(ECHOED, out)


@pytest.mark.parametrize(
    "wrap", [np.asarray, memoryview, OnlyDLPack, OldDLPack, ptx2ir.Pointer]
)
def test_arrays_are_used_in_place(sq, backend, wrap):
    x, y = np.arange(1000, dtype=np.float32), np.zeros(1001, np.float32)
    sq(4, 256, wrap(x), wrap(y), 1000, backend=backend)
    assert y.tolist() == [i * i for i in range(1000)] + [0]


def test_arrays_of_the_standard_library(sq):
    y = (ctypes.c_float * 2)()
    sq(1, 32, array.array("f", [3, 4]), y, 2)
    assert list(y) == [9, 16]
    z = bytearray(4)
    sq(1, 32, struct.pack("f", 5), z, 1)
    assert z == struct.pack("f", 25)


@pytest.mark.parametrize(
    "dtype", [ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, np.float16, np.complex64]
)
def test_any_type_of_element(kernels, dtype):
    x = np.arange(1, 9).astype(dtype)
    y = np.zeros_like(x)
    kernels["gather"](1, x.nbytes, y, x, 1)
    assert y.tolist() == x.tolist()


def test_torch(kernels, sq):
    torch = pytest.importorskip("torch")
    x, y = torch.tensor([2.0, 3.0], requires_grad=True), torch.zeros(2)
    sq(1, 32, x, y, 2)
    assert y.tolist() == [4, 9]
    for dtype in (torch.bfloat16, torch.float8_e5m2, torch.complex64):
        y = torch.zeros(1, dtype=dtype)
        kernels["gather"](1, y.nbytes, y, x.detach().to(dtype)[1:], 1)
        assert y.item() == 3
    for bad in (y.conj(), torch.zeros(2, device="meta"), torch.eye(2).to_sparse()):
        with pytest.raises(ValueError, match=f"argument 1 (.|\n)*{SQ}"):
            sq(1, 1, bad, x, 0)


def test_arrays_with_no_axes_or_elements(sq, backend):
    y = np.zeros((), np.float32)
    sq(1, 1, np.array(3, np.float32), y, 1, backend=backend)
    assert y == 9
    sq(1, 1, np.zeros(0, np.float32), None, 0, backend=backend)


@pytest.mark.parametrize("step", [3, -1])
def test_strides_need_a_pointer(kernels, backend, step):
    x, y = np.arange(12, dtype=np.uint8)[::step], np.zeros(4, np.uint8)
    with pytest.raises(ValueError, match="argument 2 is not contiguous"):
        kernels["gather"](1, 4, y, x, step, backend=backend)
    kernels["gather"](1, 4, y, ptx2ir.Pointer(x), step, backend=backend)
    assert (y == x[:4]).all()


def test_numbers_take_their_parameters_types(kernels):
    given = (255, -2, -1, 3, 0.1, -(2**63), b"abcdefgh")
    assert echo(kernels, *given) == (255, -2, 2**32 - 1, 3.0, 0.1, *given[5:])


def test_scalars_of_numpy_and_ctypes(kernels):
    class Pair(ctypes.Structure):
        _fields_ = [("a", ctypes.c_int), ("b", ctypes.c_float)]

    pair = struct.pack("if", 1, 2)
    numpy = (np.bool_(1), np.int64(-2), np.uint8(3), np.float16(4), np.float32(5))
    record = np.array((1, 2), "i4,f4")[()]
    assert echo(kernels, *numpy, np.int8(-6), record) == (1, -2, 3, 4, 5, -6, pair)
    c = ctypes
    given = (c.c_uint8(1), c.c_short(2), c.c_int(3), c.c_float(4), c.c_double(5))
    assert echo(kernels, *given, c.c_void_p(6), Pair(1, 2)) == (1, 2, 3, 4, 5, 6, pair)


NUMBERS = [int, float, np.int32, np.float16, ml_dtypes.bfloat16, np.float32, np.float64]


@pytest.mark.parametrize("number", NUMBERS)
def test_a_cxx_name_gives_the_types(kernels, number):
    out = np.zeros(28, np.uint8)
    for wide in (5, -3, 2**127 + 2**64, -(2**100)):
        kernels["keep"](1, 1, out, np.float64(0.5), number(2), number(3), wide)
        assert int.from_bytes(out[:16], "little") == wide % 2**128
        assert struct.unpack_from("<de", out, 16) == (0.5, 2)
        assert out[26:].view(ml_dtypes.bfloat16)[0] == 3
    with pytest.raises(ValueError, match="argument 5 is out of range"):
        kernels["keep"](1, 1, out, bytes(8), 0, 0, 2**128)


def test_numpys_booleans_are_integers(kernels):
    assert echo(kernels, *[np.True_] * 6, bytes(8))[:6] == (1,) * 6


def test_an_integer_with_no_axes_is_not_taken_for_an_address(kernels):
    out = np.array(1, np.int32)
    with pytest.raises(TypeError, match=r"argument 3 has no axes.* int\(array\)"):
        kernels["gather"](1, 1, out, out, np.array(1))
    kernels["race"](1, 1, out)
    assert out == 0


@pytest.mark.parametrize("number", NUMBERS)
def test_untyped_parameters_go_by_their_use(kernels, number):
    out = np.zeros(24, np.uint8)
    kernels["untyped"](1, 1, out, 7, number(2), number(3), number(4), number(5))
    assert struct.unpack_from("<ifde", out) == (21, 4, 6, 8)
    assert out[18:20].view(ml_dtypes.bfloat16)[0] == 10
    with pytest.raises(TypeError, match="is a float, but parameter n is an integer"):
        kernels["untyped"](1, 1, out, 7.0, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("index", "value", "error", "text"),
    [
        (0, 256, ValueError, "out of range"),
        (1, 2**15, ValueError, "out of range"),
        (2, -(2**31) - 1, ValueError, "out of range"),
        (2, 2**32, ValueError, "out of range"),
        (5, 2**64, ValueError, "out of range"),
        (3, 10**400, ValueError, "out of range"),
        (2, 1.5, TypeError, "is a float"),
        (2, np.float32(1), TypeError, "is a float"),
        (2, "1", TypeError, "is of type str"),
        (2, [1], TypeError, "is of type list"),
        (2, np.zeros(1, np.int32), TypeError, "a pointer of 8 bytes"),
        (2, ctypes.c_short(1), TypeError, "a value of 2 bytes"),
        (4, np.zeros(1), TypeError, "is a pointer, but parameter e is a float"),
        (6, b"abc", TypeError, "a value of 3 bytes, but parameter g has 8"),
        (6, 1, TypeError, "takes 8 bytes"),
    ],
)
def test_a_wrong_value_shows_the_signature(kernels, index, value, error, text):
    values = [0, 0, 0, 0, 0, 0, bytes(8)]
    values[index] = value
    with pytest.raises(error, match=rf"argument {index + 2} .*{text}.*\n  echo\(.u64"):
        echo(kernels, *values)


@pytest.mark.parametrize(
    ("bad", "text"),
    [
        (OnlyDLPack(np.zeros(4, np.float32), device=2), "another device"),
        (type("OnGpu", (), {"__cuda_array_interface__": {}})(), "another device"),
        (at_offset(1, 4, np.float32), "aligned to 4 bytes"),
        (at_offset(2, 16, np.uint8), "aligned to 4 bytes"),
        (OnlyDLPack(at_offset(4, 4, np.float64)), "aligned to 8 bytes"),
        (np.zeros((2, 2), np.float32).T, "not contiguous in C order"),
        (np.zeros(4, ">f4"), "big-endian"),
        (np.zeros(4, object), "Python objects"),
        (bytes(16), "read-only"),
        (OnlyDLPack(np.frombuffer(bytes(16), np.float32)), "read-only"),
    ],
)
def test_a_wrong_array_shows_the_signature(sq, bad, text):
    with pytest.raises((TypeError, ValueError), match=f"argument 2 .*{text}.*\n  {SQ}"):
        sq(1, 1, np.zeros(4, np.float32), bad, 1)


@pytest.mark.parametrize("opt", [0, 2])
def test_a_store_in_a_callee_needs_a_writable_array(opt):
    kernel = ptx2ir.Module(Path(__file__).with_name("kernels.ptx"), opt=opt)["recurse"]
    to = bytearray(4)
    kernel(1, 1, to, b"abcd", 3)
    assert to == b"abcd"
    with pytest.raises(ValueError, match="argument 1 is read-only"):
        kernel(1, 1, bytes(to), to, 3)


def test_a_store_at_an_offset_needs_a_writable_array(kernels):
    with pytest.raises(ValueError, match="argument 1 is read-only"):
        kernels["gather"](1, 4, bytes(4), bytes(4), 1)


def test_alignment_is_what_the_kernel_needs(kernels):
    good = at_offset(0, 4, np.int32)
    with pytest.raises(ValueError, match="argument 1 .* aligned to 16 bytes"):
        kernels["copy16"](1, 1, at_offset(8, 4, np.int32), good)
    with pytest.raises(ValueError, match="argument 2 .* aligned to 8 bytes"):
        kernels["copy16"](1, 1, good, at_offset(4, 4, np.int32))
    source = at_offset(8, 1, np.int32)
    source[0] = 7
    kernels["copy16"](1, 1, good, source)
    assert good.tolist() == [7] * 4


def test_a_wrong_count(sq):
    with pytest.raises(TypeError, match=f"2 given, but the kernel takes 3\n  {SQ}"):
        sq(1, 1, None, None)


@pytest.mark.parametrize(
    "shape",
    [
        {"grid": 0},
        {"grid": -1},
        {"grid": 1.0},
        {"grid": None},
        {"grid": ()},
        {"grid": (1, 1, 1, 1)},
        {"grid": (1, 2**16)},
        {"grid": 2**32 + 1},
        {"block": 1025},
        {"block": (32, 32, 2)},
        {"cluster": 2},
        {"shared": -1},
        {"shared": 2**31},
    ],
)
def test_a_wrong_shape(sq, backend, shape):
    grid, block = shape.get("grid", 1), shape.get("block", 1)
    rest = {key: shape[key] for key in shape.keys() - {"grid", "block"}}
    with pytest.raises((TypeError, ValueError), match=SQ):
        sq(grid, block, None, None, 0, backend=backend, **rest)


def test_a_wrong_keyword(sq):
    with pytest.raises(ValueError, match="'gpu' is not one of cpu"):
        sq(1, 1, None, None, 0, backend="gpu")
    with pytest.raises(ValueError, match="rice"):
        sq(1, 1, None, None, 0, check="rice")
