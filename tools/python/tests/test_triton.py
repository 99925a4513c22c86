"""Triton's kernels through ptx2ir.triton, with NumPy's arrays."""

import gc
import os
import re
import runpy
import subprocess
import sys
import textwrap
import warnings
from pathlib import Path

import numpy as np
import pytest

import ptx2ir

triton = pytest.importorskip("triton")

import triton.language as tl  # noqa: E402
from triton.language.extra import libdevice  # noqa: E402
from triton.runtime import OutOfResources, _allocation, driver  # noqa: E402
from triton.tools.tensor_descriptor import TensorDescriptor  # noqa: E402

from ptx2ir.triton import activate, deactivate, tensor  # noqa: E402

ARCHS = [80, 90, 100]


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    with triton.knobs.cache.scope(), triton.knobs.language.scope():
        triton.knobs.cache.dir = str(tmp_path_factory.mktemp("triton"))
        triton.knobs.language.default_fp_fusion = True
        yield
    deactivate()


@pytest.fixture(autouse=True)
def hopper():
    activate(90)
    triton.set_allocator(_allocation.NullAllocator())


def integers(*shape, dtype=np.float32):
    """Small ones, whose sums are exact in any order."""
    return np.random.default_rng(sum(shape)).integers(-3, 4, shape).astype(dtype)


@triton.jit
def add_one(x, y, count, stride=1, BLOCK: tl.constexpr = 128):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, tl.load(x + i * stride, i < count) + 1, i < count)


@triton.jit
def product(a, b, c, K, STEP: tl.constexpr):
    m, k = tl.arange(0, 64), tl.arange(0, STEP)
    total = tl.zeros((64, 64), tl.float32)
    for start in range(0, K, STEP):
        left = tl.load(a + m[:, None] * K + start + k[None, :])
        total = tl.dot(left, tl.load(b + (start + k[:, None]) * 64 + m[None, :]), total)
    tl.store(c + m[:, None] * 64 + m[None, :], total)


def test_the_guide_prints_what_it_says(root, tmp_path, capsys):
    guide = (root / "docs/triton.md").read_text()
    example = textwrap.dedent(re.search(r"(?m)^    .*\n(    .*\n|\n)+", guide)[0])
    (tmp_path / "example.py").write_text(example)
    runpy.run_path(tmp_path / "example.py")
    said = re.findall(r"print\(.*# (.*)", example)
    assert said and capsys.readouterr().out.splitlines() == said


# Architectures


@pytest.mark.parametrize(
    ("arch", "instruction"), [(80, "mma.sync"), (90, "wgmma"), (100, "tcgen05.mma")]
)
def test_each_architecture_runs_its_own_ptx(arch, instruction):
    activate(arch)
    a, b = integers(64, 96, dtype=np.float16), integers(96, 64, dtype=np.float16)
    c = np.zeros((64, 64), np.float32)
    compiled = product[(1,)](tensor(a), tensor(b), tensor(c), 96, 32)
    assert isinstance(compiled, triton.compiler.CompiledKernel)
    assert instruction in compiled.asm["ptx"]
    np.testing.assert_array_equal(c, a @ b)


def test_bad_settings_leave_the_driver_as_it_was():
    with pytest.raises(ValueError, match="unknown architecture 91; give one of .*90"):
        activate(91)
    with pytest.raises(ValueError, match="gpu"):
        activate(80, backend="gpu")
    assert driver.active.get_current_target().arch == 90


def test_a_gpu_would_find_nothing_of_ours_in_the_cache():
    target = driver.active.get_current_target()
    ours = triton.compiler.make_backend(target).hash()
    deactivate()
    theirs = triton.compiler.make_backend(target)
    assert theirs.binary_ext == "cubin" and theirs.hash() != ours


@pytest.mark.filterwarnings("error")
def test_kernels_outlive_the_driver():
    x = np.zeros(128, np.float32)
    kernel = triton.jit(add_one.fn)
    kernel[(1,)](tensor(x), tensor(x), 128)
    deactivate()
    activate(90)
    kernel[(1,)](tensor(x), tensor(x), 128)
    assert (x == 2).all()
    deactivate()
    kernel.device_caches.clear()
    gc.collect()


# Arguments


def test_views_are_used_in_place():
    x, y = np.arange(900, dtype=np.float32), np.zeros(400, np.float32)
    view = tensor(x[::-3])
    add_one[(3,)](view, tensor(y[1:]), 300, view.stride(0))
    np.testing.assert_array_equal(y, np.pad(x[::-3] + 1, (1, 99)))


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_small_floats(name):
    @triton.jit
    def widen(x, y):
        i = tl.arange(0, 128)
        tl.store(y + i, tl.load(x + i).to(tl.float32))

    x = integers(128).astype(getattr(pytest.importorskip("ml_dtypes"), name))
    y = np.zeros(128, np.float32)
    widen[(1,)](tensor(x), tensor(y))
    np.testing.assert_array_equal(y, integers(128))


def test_reinterpret():
    bits = np.full(128, 0x4000, np.uint16)
    two = triton.reinterpret(tensor(bits), tl.bfloat16)
    add_one[(1,)](two, two, 128)
    assert (bits == 0x4040).all()


def test_scalars():
    @triton.jit
    def store(
        out,
        flag,
        narrow: tl.int8,
        short: tl.uint16,
        word,
        wide,
        huge,
        half: tl.float16,
        brain: tl.bfloat16,
        single,
        double: tl.float64,
        bits,
    ):
        values = flag, narrow, short, word, wide, huge, half, brain, single, double
        for i in tl.static_range(len(values)):
            tl.store(out + i, values[i].to(tl.float64))
        tl.store(out + len(values), bits.to(tl.float32, bitcast=True) * 2)

    out = np.zeros(11)
    whole = [True, -5, 65535, -7, -(2**40), 2**63]
    store[(1,)](tensor(out), *whole, 0.1, 1 + 3 / 256, 0.1, 0.1, 0x3FC00000)
    floats = [np.float16(0.1), 1 + 1 / 128, np.float32(0.1), 0.1, 3]
    assert out.tolist() == whole + [float(each) for each in floats]


def test_tuples_none_and_constants():
    @triton.jit
    def combine(arrays, absent, rest, SCALE: tl.constexpr):
        tl.static_assert(absent is None)
        value = tl.load(arrays[0]) * SCALE + rest[0] + rest[1][0] * rest[1][1]
        tl.store(arrays[1], value)

    x, y = np.array([2], np.int32), np.zeros(1, np.int32)
    combine[(1,)]((tensor(x), tensor(y)), None, (1, (30, 10)), SCALE=10)
    assert y[0] == 321


def test_wrong_arguments():
    class OnGpu:
        device, dtype = "cuda:0", tl.float32

        def data_ptr(self):
            return 4096

    x = tensor(np.zeros(128, np.float32))
    with pytest.raises(ValueError, match=r"argument 'y' \(\*fp32\).* on cuda:0"):
        add_one[(1,)](x, OnGpu(), 128)
    compiled = add_one.warmup(x, x, 128, grid=(1,))
    with pytest.raises(TypeError, match="argument 'count' .* is missing"):
        compiled[(1, 1, 1)](x, x)
    with pytest.raises(TypeError, match=r"argument 'x' .*ptx2ir\.triton\.tensor"):
        compiled[(1, 1, 1)](x.data, x, 128)


@pytest.mark.parametrize(
    ("array", "message"),
    [
        ([1.0], "expected a NumPy array"),
        (np.zeros(2, np.complex64), "no type for elements of complex64"),
        (np.zeros(2, np.dtype(np.int32).newbyteorder()), "no type"),
        (np.zeros(9, np.uint8)[1:].view(np.float32), "not aligned"),
    ],
)
def test_wrong_arrays(array, message):
    with pytest.raises((TypeError, ValueError), match=message):
        tensor(array)


def test_a_read_only_array_is_only_read():
    x, y = np.broadcast_to(np.float32(2), (2, 64)), np.zeros(128, np.float32)
    add_one[(1,)](tensor(x), tensor(y), 128, 0)
    assert (y == 3).all()
    y.flags.writeable = False
    with pytest.raises(ValueError, match="argument 2 is read-only"):
        add_one[(1,)](tensor(x), tensor(y), 128, 0)


def test_torch():
    torch = pytest.importorskip("torch")
    x = torch.arange(256.0).to(torch.bfloat16).requires_grad_()
    y = torch.zeros(128, dtype=torch.bfloat16)
    for backend in "cpu", "sim":
        activate(90, backend=backend)
        add_one[(1,)](x[::2], y.zero_(), 128, 2)
        assert torch.equal(y, x[::2] + 1)
    with pytest.raises(ValueError, match="on meta"):
        add_one[(1,)](x[::2], y.to("meta"), 128, 2)


# Launches


def test_hooks_are_called_even_for_an_empty_grid():
    calls = []
    x = np.zeros(128, np.float32)
    with triton.knobs.runtime.scope():
        triton.knobs.runtime.launch_enter_hook = lambda m: calls.append(m.get()["name"])
        triton.knobs.runtime.launch_exit_hook = lambda _: calls.append(x[0])
        add_one[(0,)](tensor(x), tensor(x), 128)
        add_one[(1,)](tensor(x), tensor(x), 128)
    assert calls == ["add_one", 0, "add_one", 1]


def test_a_program_of_several_blocks():
    @triton.jit
    def row_sums(x, sums):
        row = tl.program_id(0)
        tl.store(sums + row, tl.sum(tl.load(x + row * 1024 + tl.arange(0, 1024))))

    x, sums = integers(3, 1024), np.zeros(3, np.float32)
    compiled = row_sums[(3,)](tensor(x), tensor(sums), num_ctas=2)
    assert "barrier.cluster" in compiled.asm["ptx"]
    np.testing.assert_array_equal(sums, x.sum(1))


def test_a_cooperative_grid():
    @triton.jit
    def meet(arrived, seen):
        count = tl.atomic_add(arrived, 1) + 1
        while count < tl.num_programs(0):
            count = tl.atomic_add(arrived, 0)
        tl.store(seen + tl.program_id(0), count)

    arrived, seen = np.zeros(1, np.int32), np.zeros(150, np.int32)
    meet[(150,)](tensor(arrived), tensor(seen), launch_cooperative_grid=True)
    assert (seen == 150).all()


def test_print(capsys):
    @triton.jit
    def show(x):
        tl.device_print("value", tl.load(x + tl.program_id(0)))

    show[(1,)](tensor(np.array([42], np.int32)), num_warps=1)
    assert capsys.readouterr().out == "pid (0, 0, 0) idx () value: 42\n" * 32


def test_assert():
    @triton.jit(debug=True)
    def require_positive(x):
        tl.device_assert(tl.load(x + tl.arange(0, 128)) > 0, "not positive")
        tl.store(x, 7)

    x = np.ones(128, np.int32)
    x[100] = 0
    with pytest.raises(ptx2ir.KernelFault, match=r"(?s)test_triton\.py.*not positive"):
        require_positive[(1,)](tensor(x))
    x[100] = 1
    require_positive[(1,)](tensor(x))
    assert x[0] == 7


def test_libdevice():
    @triton.jit
    def arc_sine(x, y):
        i = tl.arange(0, 128)
        tl.store(y + i, libdevice.asin(tl.load(x + i)))

    x, y = np.linspace(-1, 1, 128), np.zeros(128)
    arc_sine[(1,)](tensor(x), tensor(y))
    np.testing.assert_array_max_ulp(y, np.arcsin(x), 2)


@pytest.mark.parametrize(
    ("options", "by_llvm", "by_ptxas"),
    [
        ({"enable_fp_fusion": True}, True, True),
        ({"enable_fp_fusion": False}, False, False),
        ({"enable_fp_fusion": True, "ptx_options": "--fmad=false"}, True, False),
    ],
)
def test_fusion(options, by_llvm, by_ptxas):
    @triton.jit
    def square_less_one(x, out):
        value = tl.load(x)
        tl.store(out, value * value - 1)
        # LLVM can't see into this, so it is left to ptxas.
        text: tl.constexpr = "mul.f32 $0, $1, $1; sub.f32 $0, $0, 0f3F800000;"
        hidden = tl.inline_asm_elementwise(text, "=r,r", [value], tl.float32, True, 1)
        tl.store(out + 1, hidden)

    # Rounding the square drops its last term, 2 ** -26.
    x, out = np.array([1 + 2**-13], np.float32), np.zeros(2, np.float32)
    square_less_one[(1,)](tensor(x), tensor(out), **options)
    assert out.tolist() == [2**-12 + fused * 2**-26 for fused in (by_llvm, by_ptxas)]


@pytest.mark.parametrize("settings", [{"backend": "sim"}, {"check": "all"}])
def test_an_overrun_is_found(settings):
    activate(90, **settings)
    x, y = integers(128), np.zeros(128, np.float32)
    # A view lends all of its array.
    add_one[(1,)](tensor(np.lib.stride_tricks.as_strided(x[:4])), tensor(y), 128)
    np.testing.assert_array_equal(y, x + 1)
    with pytest.raises(ptx2ir.KernelFault, match=r"test_triton\.py") as fault:
        add_one[(1,)](tensor(x), tensor(np.zeros(112, np.float32)), 128)
    assert "offset 448 in the memory of 'y'" in str(fault.value)


@pytest.mark.parametrize("wrap", [np.asarray, tensor])
def test_memory_that_is_no_argument(wrap):
    @triton.jit
    def follow(table):
        tl.store(tl.load(table).to(tl.pointer_type(tl.int32)), 5)

    far = np.zeros(1, np.int32)
    activate(90, backend="sim", buffers=[wrap(far)])
    follow[(1,)](tensor(np.array([far.ctypes.data], np.uint64)))
    assert far[0] == 5


# Tensor descriptors


@pytest.mark.parametrize(
    ("arch", "backend"), [(80, "cpu"), (90, "cpu"), (100, "cpu"), (90, "sim")]
)
def test_descriptors_from_the_host(arch, backend):
    @triton.jit
    def copy(source, targets):
        targets[0].store([0, 0], source.load([8, 0]))

    activate(arch, backend=backend)
    x, y = integers(16, 64, dtype=np.float16), np.zeros((16, 64), np.float16)
    source = TensorDescriptor.from_tensor(tensor(x[:, :40]), [16, 64], padding="nan")
    compiled = copy[(1,)](source, (TensorDescriptor.from_tensor(tensor(y), [16, 64]),))
    assert ("cp.async.bulk.tensor" in compiled.asm["ptx"]) == (arch >= 90)
    expected = np.pad(x[8:, :40], ((0, 8), (0, 24)), constant_values=np.nan)
    np.testing.assert_array_equal(y, expected)


def test_gluon_gathers_pixels():
    from triton.experimental import gluon
    from triton.experimental.gluon import language as gl
    from triton.experimental.gluon.language.nvidia.hopper import mbarrier, tma
    from triton.experimental.gluon.nvidia import hopper

    @gluon.jit
    def gather(source, target):
        tile = gl.allocate_shared_memory(gl.float32, [16, 32], source.layout)
        loaded = mbarrier.allocate_mbarrier()
        mbarrier.init(loaded, 1)
        mbarrier.expect(loaded, 16 * 32 * 4)
        tma.async_load_im2col(source, [0, -1, 0, 0], [0, 0], loaded, tile)
        mbarrier.wait(loaded, 0)
        tma.async_store(target, [0, 0], tile)
        tma.store_wait(0)

    image, rows = integers(1, 4, 6, 32), np.ones((16, 32), np.float32)
    layout = gl.NVMMASharedLayout.get_default_for([16, 32], gl.float32)
    source = hopper.TensorDescriptorIm2Col.from_tensor(
        tensor(image),
        [16, 32],
        layout,
        pixel_box_lower_corner=[-1, 0],
        pixel_box_upper_corner=[-1, -2],
    )
    gather[(1,)](
        source, hopper.TensorDescriptor.from_tensor(tensor(rows), [16, 32], layout)
    )
    window = np.pad(image[0, :3, :4], ((1, 0), (0, 0), (0, 0)))
    np.testing.assert_array_equal(rows, window.reshape(16, 32))


@triton.jit
def double_rows(x):
    rows = tl.make_tensor_descriptor(x, [32, 32], [32, 1], [8, 32])
    first = tl.program_id(0) * 8
    rows.store([first, 0], rows.load([first, 0]) * 2)


@pytest.mark.parametrize("misalignment", [0, 16])
def test_descriptors_on_the_device(misalignment):
    memory, requests = np.zeros(1024, np.uint8), []
    scratch = memory[-memory.ctypes.data % 128 + misalignment :]

    def allocate(size, alignment, stream):
        requests.append((size, alignment))
        return tensor(scratch)

    triton.set_allocator(allocate)
    x = integers(32, 32)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        double_rows[(4,)](tensor(x))
    assert requests == [(4 * 128, 128)]
    assert scratch.any() == (misalignment == 0)
    np.testing.assert_array_equal(x, integers(32, 32) * 2)


def test_a_missing_allocator_is_a_warning():
    x = integers(32, 32)
    with pytest.warns(RuntimeWarning, match="triton.set_allocator"):
        double_rows[(4,)](tensor(x))
    np.testing.assert_array_equal(x, integers(32, 32) * 2)


# Autotuning


def tuned(kernel, name, values, **options):
    configs = [triton.Config({name: value}) for value in values]
    return triton.autotune(configs, key=[], **options)(kernel)


def test_tuning_picks_the_fastest_and_restores_the_arguments():
    @triton.jit
    def count(total, x, step, ROUNDS: tl.constexpr):
        for _ in range(ROUNDS):
            tl.atomic_add(total, step)
        tl.store(x, tl.load(x) + 1)

    kernel = triton.heuristics({"step": lambda _: 5})(count)
    kernel = tuned(
        kernel, "ROUNDS", [200_000, 2], reset_to_zero=["total"], restore_value=["x"]
    )
    total, x = np.array([9], np.int32), np.array([3], np.int32)
    kernel[(1,)](tensor(total), tensor(x))
    assert (total[0], x[0]) == (10, 4)


def test_tuning_is_for_one_architecture():
    # With steps of 256, two stages of the factors take 128 KiB.
    kernel = tuned(product, "STEP", [256, 32])
    a, b = integers(64, 256, dtype=np.float16), integers(256, 64, dtype=np.float16)
    c = np.zeros((64, 64), np.float32)
    args = tensor(a), tensor(b), tensor(c), 256
    activate(86, tune=False)
    kernel[(1,)](*args)
    assert kernel.best_config.kwargs == {"STEP": 32}
    with pytest.raises(OutOfResources, match="shared memory"):
        product[(1,)](*args, 256)
    activate(90, tune=False)
    c[:] = 0
    kernel[(1,)](*args)
    assert kernel.best_config.kwargs == {"STEP": 256}
    np.testing.assert_array_equal(c, a @ b)


def test_do_bench():
    x = np.zeros(128, np.float32)
    launch = add_one[(1,)]
    times = triton.testing.do_bench(
        lambda: launch(tensor(x), tensor(x), 128), warmup=1, rep=2, return_mode="all"
    )
    assert min(times) > 0 and x[0] > len(times)


# pytest's option

SUITE = """
import sys

def test_it():
    if "ptx2ir" in sys.modules:
        from triton.runtime import driver
        print("arch", driver.active.get_current_target().arch)
    else:
        print("loaded", sorted({"triton", "ptx2ir"} & set(sys.modules)))
"""


@pytest.mark.parametrize(
    ("flags", "variables", "conftest", "expected"),
    [
        ([], {}, "", "loaded []"),
        ([], {"PTX2IR_TRITON": "80"}, "", "arch 80"),
        (
            ["--ptx2ir=100"],
            {},
            "import triton; triton.runtime.driver.active",
            "arch 100",
        ),
        (["--ptx2ir=7"], {}, "", "ERROR: --ptx2ir: unknown architecture 7"),
        (
            ["--ptx2ir=90"],
            {},
            "import os; os.environ['TRITON_INTERPRET'] = '1'",
            "ERROR: --ptx2ir: TRITON_INTERPRET is set",
        ),
    ],
)
def test_pytest_option(tmp_path, flags, variables, conftest, expected):
    (tmp_path / "test_suite.py").write_text(SUITE)
    (tmp_path / "conftest.py").write_text(conftest)
    environment = {
        **os.environ,
        "PYTHONPATH": str(Path(ptx2ir.__file__).parents[1]),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        **variables,
    }
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-s", "-p", "pytest_ptx2ir", *flags],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert expected in done.stdout + done.stderr
    assert (done.returncode == 0) == ("ERROR" not in expected)
