"""Running kernels: faults, checks, variables, clusters, tensor maps and threads."""

import gc
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import ptx2ir

KERNELS = Path(__file__).with_name("kernels.ptx")


def test_the_launch_after_a_fault_works(sq, kernels, backend):
    x, y = np.full(64, 3, np.float32), np.zeros(64, np.float32)
    for _ in range(3):
        with pytest.raises(ptx2ir.KernelFault, match=r"sq.ptx:\d+:\d+: error: "):
            sq(2, 32, x, None, 64, backend=backend)
        with pytest.raises(ptx2ir.KernelFault, match="trap") as fault:
            kernels["fail"](1, 1, backend=backend)
        assert fault.value.messages[0].file == str(KERNELS)
        y[:] = 0
        sq(2, 32, x, y, 64, backend=backend)
        assert (y == 9).all()


@pytest.mark.parametrize("check", [None, "all"])
def test_endless_recursion_is_a_fault(kernels, backend, check):
    x = np.zeros(1, np.int32)
    with pytest.raises(ptx2ir.KernelFault, match="stack overflow"):
        kernels["recurse"](1, 1, x, x, -1, backend=backend, check=check)


def test_a_function_pointer_outlasts_its_launch(backend):
    module = ptx2ir.Module("""
        .version 8.0
        .target sm_80
        .address_size 64
        .global .u64 chosen;
        .global .u32 result;
        .func seven() { st.global.u32 [result], 7; ret; }
        .entry choose() { .reg .b64 d; mov.u64 d, seven; st.global.u64 [chosen], d; }
        .entry use() {
          .reg .b64 d;
          ld.global.u64 d, [chosen];
          any: .callprototype _ ();
          call d, (), any;
        }""")
    module["choose"](1, 1, backend=backend)
    module["use"](1, 1, backend=backend)
    assert module.variable("result").cast("I")[0] == 7


def test_checks_find_an_overrun(sq, backend):
    memory = np.ones(64, np.float32)
    with pytest.raises(ptx2ir.KernelFault, match="offset 32 in argument 2"):
        sq(1, 32, memory[32:], memory[:8], 9, backend=backend, check="memory")


def test_checks_find_a_race(kernels, backend):
    out = np.zeros(1, np.int32)
    kernels["race"](1, 64, out, backend=backend)
    for _ in range(2):
        with pytest.raises(ptx2ir.KernelFault, match="race: write") as fault:
            kernels["race"](1, 64, out, backend=backend, check="all")
        first = fault.value.messages[0]
        assert "st.global.u32" in KERNELS.read_text().splitlines()[first.line - 1]


def test_checks_take_views_of_one_array(sq, backend):
    x = np.arange(64, dtype=np.float32)
    sq(1, 32, x, x[32:], 32, backend=backend, check="all")
    sq(1, 32, x[:32], x[:32], 32, backend=backend, check="all")
    assert x.tolist() == [i * i for i in range(32)] * 2


@pytest.mark.parametrize("how", [{"backend": "sim"}, {"check": "memory"}])
def test_other_memory_must_be_named(kernels, how):
    out, far = np.zeros(1, np.int32), np.array([42], np.int32)
    table = np.array([ptx2ir.Pointer(far).address], np.uint64)
    with pytest.raises(ptx2ir.KernelFault):
        kernels["follow"](1, 1, out, table, **how)
    kernels["follow"](1, 1, out, table, buffers=[far], **how)
    assert out == 42


def test_all_back_ends_share_the_variables():
    module = ptx2ir.Module(KERNELS)
    counter = np.frombuffer(module.variable("counter"), np.uint32)
    assert counter == 5
    module["count"](1, 1)
    assert counter == 7
    module.variable("space::step").cast("I")[0] = 10
    module["count"](1, 2, backend="sim")
    module["count"](1, 3, check="all")
    module["count"](1, 4, backend="cpu-thread")
    assert counter == 97
    assert ptx2ir.Module(KERNELS).variable("counter").cast("I")[0] == 5
    with pytest.raises(KeyError, match="did you mean 'counter'"):
        module.variable("countr")


def test_a_variable_and_a_kernel_keep_their_module():
    module = ptx2ir.Module(KERNELS)
    counter, count = module.variable("counter"), module["count"]
    del module
    gc.collect()
    count(1, 1)
    del count
    gc.collect()
    assert counter.cast("I")[0] == 7


def test_printf_goes_to_sys_stdout(kernels, backend, capsys):
    kernels["say"](1, 2, 17, backend=backend)
    assert capsys.readouterr().out == "17 é\n" * 2


def test_clusters(kernels, backend):
    out = np.zeros(6, np.int32)
    kernels["neighbour"](6, 1, out, shared=4, cluster=3, backend=backend, check="all")
    assert out.tolist() == [1, 2, 0, 4, 5, 3]
    kernels["neighbour"]((6,), [1, 1], out, shared=4, cluster=(2, 1), backend=backend)
    assert out.tolist() == [1, 0, 3, 2, 5, 4]


@pytest.mark.parametrize("dtype", [np.float32, np.int32, ml_dtypes.bfloat16])
@pytest.mark.parametrize("check", [None, "all"])
def test_tensor_maps(kernels, backend, dtype, check):
    width = 64 // np.dtype(dtype).itemsize
    source = (np.arange(6 * 128) % 50).astype(dtype).reshape(6, 128)[:, :64]
    target = np.ones((4, width), dtype)
    maps = [ptx2ir.TensorMap(tensor, (4, width)) for tensor in (target, source)]
    kernels["add_box"](1, 1, *maps, 16, 3, backend=backend, check=check)
    assert (target[:3] == source[3:, 16 : 16 + width] + 1).all()
    assert (target[3] == 1).all()


@pytest.mark.parametrize(
    ("tensor", "fields", "text"),
    [
        (np.zeros((8, 64), np.float32).T, {}, "last axis must be contiguous"),
        (np.zeros((8, 65), np.float32), {}, "multiple of 16"),
        (np.zeros((8, 64), np.float32), {"shape": (9, 64)}, "the buffer has 2048"),
        (np.zeros((8, 64), np.float32), {"swizzle": 33}, "'33' is not one of"),
    ],
)
def test_a_wrong_tensor_map(tensor, fields, text):
    with pytest.raises(ValueError, match=text):
        ptx2ir.TensorMap(tensor, (4, 8), **fields)


@pytest.mark.parametrize("fmad", [False, True])
def test_fmad(backend, fmad):
    out, a = np.zeros(1, np.float32), 1 + 2**-12
    ptx2ir.Module(KERNELS, fmad=fmad)["axpy"](1, 1, out, a, -1, backend=backend)
    assert out[0] == (a * a - 1 if fmad else 2**-11)


@pytest.mark.parametrize("backend", ["cpu", "cpu-thread"])
def test_other_threads_run_during_a_launch(kernels, backend):
    flags = np.zeros(2, np.uint32)

    def release():
        while not flags[1]:
            pass
        flags[0] = 1

    other = threading.Thread(target=release, daemon=True)
    other.start()
    kernels["wait"](1, 1, flags, backend=backend)
    other.join()
    assert flags.tolist() == [1, 1]


def test_threads_launch_at_once(root):
    sq = ptx2ir.Module(root / "kernels/sq.ptx")["sq"]

    def work(seed):
        x, y = np.full(256, seed, np.float32), np.zeros(256, np.float32)
        for _ in range(20):
            backend = ["cpu", "sim", "cpu-thread"][seed % 3]
            sq(8, 32 << seed % 2, x, y, 256, backend=backend)
        return set(y)

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, range(12))) == [{i * i} for i in range(12)]
