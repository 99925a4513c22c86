"""Ctrl-C and other signals during a launch, and launches beside forks and exits."""

import contextlib
import faulthandler
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ptx2ir

# The kernel sets flags[0] once it runs, and then repeats its body.
KERNEL = """
.version 8.0
.target sm_90a
.address_size 64
.extern .func (.param .b32 n) vprintf(.param .b64 format, .param .b64 values);
.extern .func (.param .b64 block) malloc(.param .b64 bytes);
.extern .func free(.param .b64 block);
.global .b8 line[] = {46, 10, 0};
.entry k(.param .u64 to_flags) {
  .reg .pred p; .reg .b32 r, flag; .reg .b64 flags, d; .reg .f32 s<4>;
  .shared .align 1024 .b8 tile[2048];
  ld.param.u64 flags, [to_flags];
  st.volatile.global.u32 [flags], 1;
  mov.u32 r, 0;
again:
  BODY
  bra again;
}
"""
BODIES = {
    "nothing": "",
    "arithmetic": "mad.lo.u32 r, r, 4, 2; setp.eq.u32 p, r, 1; @p ret;",
    "wait": "ld.volatile.global.u32 flag, [flags+4]; setp.ne.u32 p, flag, 0; @p ret;",
    "barrier": "bar.sync 0;",
    "cluster": "barrier.cluster.arrive; barrier.cluster.wait;",
    "product": """mov.u64 d, 0x100010000; wgmma.fence.sync.aligned;
        wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {s0, s1, s2, s3}, d, d, 1, 1, 1, 0, 0;
        wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
        st.shared.f32 [tile+2044], s0;""",
    "printf": "cvta.global.u64 d, line; call (r), vprintf, (d, 0);",
    "malloc": "call (d), malloc, (1000000); call free, (d);",
    "later block": "mov.u32 r, %ctaid.x; setp.eq.u32 p, r, 0; @p ret;",
}
# The simulator takes a loop that changes nothing for a deadlock.
COUNT = "add.u32 r, r, 1; st.volatile.global.u32 [flags], r;"
EXECUTORS = [{}, {"backend": "cpu-thread"}, {"check": "memory"}]


def load(body):
    return ptx2ir.Module(KERNEL.replace("BODY", BODIES.get(body, body)))["k"]


def new_flags():
    return np.zeros(2, np.uint32)


def await_start(flags):
    while not flags[0]:
        time.sleep(0.001)


@contextlib.contextmanager
def signalled(number=signal.SIGINT, handler=signal.default_int_handler):
    """Gives flags for the kernel, and sends the signal once that has started."""
    flags = new_flags()

    def send():
        await_start(flags)
        os.kill(os.getpid(), number)

    old = signal.signal(number, handler)
    threading.Thread(target=send, daemon=True).start()
    try:
        yield flags
    finally:
        signal.signal(number, old)


def interrupt(kernel, grid=2, block=128, **how):
    with signalled() as flags, pytest.raises(KeyboardInterrupt):
        kernel(grid, block, flags, **how)


@pytest.fixture(autouse=True)
def watchdog():
    """A launch that ignores signals can be ended only with its process."""
    faulthandler.dump_traceback_later(300, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.mark.parametrize("body", BODIES)
def test_ctrl_c_ends_any_loop(body, sq):
    kernel = load(body)
    cluster = 2 if body == "cluster" else None
    for how in EXECUTORS:
        interrupt(kernel, 4, cluster=cluster, threads=2, **how)
    x, y = np.full(64, 3, np.float32), np.zeros(64, np.float32)
    sq(2, 32, x, y, 64, threads=2)
    assert (y == 9).all()


def test_ctrl_c_ends_a_huge_grid(backend):
    interrupt(load("ret;"), (2**31 - 1, 65535), 1, backend=backend)


@pytest.mark.parametrize("how", [{"check": "race"}, {"backend": "sim", "check": "all"}])
def test_ctrl_c_ends_the_checks(how):
    kernel = load(COUNT)
    for _ in range(2):
        interrupt(kernel, 1, 1, **how)


def test_a_handler_that_returns_lets_the_launch_go_on(sq, backend):
    kernel = load(COUNT + BODIES["wait"])

    def release(*_):
        with pytest.raises(ValueError, match="in the middle of a launch"):
            sq(1, 1, None, None, 0)
        flags[1] = 1

    with signalled(signal.SIGUSR1, release) as flags:
        kernel(1, 1, flags, backend=backend)
    assert flags[1] == 1


def test_a_handler_may_raise_anything():
    def give_up(*_):
        raise TimeoutError

    for number in (signal.SIGALRM, signal.SIGURG):
        with signalled(number, give_up) as flags, pytest.raises(TimeoutError):
            load("nothing")(2, 32, flags)


def test_a_fault_ends_the_other_blocks():
    kernel = load("mov.u32 r, %ctaid.x; setp.eq.u32 p, r, 1; @p trap;")
    with pytest.raises(ptx2ir.KernelFault, match="trap"):
        kernel(2, 32, new_flags(), threads=2)


def test_other_threads_launches_go_on():
    kernel, theirs = load("wait"), new_flags()
    with ThreadPoolExecutor() as pool:
        other = pool.submit(kernel, 2, 32, theirs)
        await_start(theirs)
        interrupt(kernel)
        was_running = other.running()
        theirs[1] = 1
        other.result()
    assert was_running


@pytest.mark.parametrize("backend", ["cpu", "sim"])
def test_ctrl_c_ends_the_wait_for_another_threads_simulation(backend):
    kernel, theirs = load(COUNT + BODIES["wait"]), new_flags()
    with ThreadPoolExecutor() as pool:
        other = pool.submit(kernel, 1, 1, theirs, backend="sim")
        await_start(theirs)
        with signalled() as flags, pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, flags.fill, [1]).start()
            kernel(1, 1, new_flags(), backend=backend)
        theirs[1] = 1
        other.result()


def test_faults_are_caught_whatever_faulthandler_does(sq):
    was_enabled = faulthandler.is_enabled()
    for enabled in [True, False] * 40 + [was_enabled]:
        faulthandler.enable(sys.__stderr__) if enabled else faulthandler.disable()
        with pytest.raises(ptx2ir.KernelFault):
            sq(2, 32, None, None, 64)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_can_launch():
    kernel = load("nothing")

    def work():
        interrupt(kernel, threads=2)
        interrupt(load("barrier"), threads=2)

    interrupt(kernel, threads=2)
    child = multiprocessing.get_context("fork").Process(target=work, daemon=True)
    child.start()
    child.join()
    assert child.exitcode == 0


SCRIPT = """
import sys, threading, time, numpy, ptx2ir
flags = numpy.zeros(2, numpy.uint32)
kernel = ptx2ir.Module(sys.argv[1])["k"]
launch = lambda: kernel(2, 32, flags, threads=2, backend=sys.argv[2])
threading.Thread(target=launch, daemon=True).start()
while not flags[0]:
    time.sleep(0.001)
class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
sys.last_to_go = SlowToGo()
"""


def test_python_can_exit_during_a_launch(backend):
    ptx = KERNEL.replace("BODY", COUNT)
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, ptx, backend], capture_output=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, b"")
