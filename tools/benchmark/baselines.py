#!/usr/bin/env python3
"""Times ptx2ir on one core, beside what a CPU programmer would use.

Prints a Markdown table. A share is the baseline's time over ours, so 1 is as
fast. Fails if results differ, and skips a group whose baseline is missing.
"""

import argparse
import array
import ctypes
import ctypes.util
import json
import math
import os
import random
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from suite import KERNELS, MAIN_JOB, REPEATS, make_input

SOURCES = KERNELS / "baselines"
NATIVE = ["-O3", "-march=native"]
MODES = {"": [], " --relaxed": ["--relaxed"]}


class Missing(Exception):
    """Something that a group needs is not installed."""


@dataclass
class Row:
    name: str
    baseline: str
    theirs: float
    ours: float
    agrees: bool


@dataclass
class Bench:
    binaries: Path
    folder: Path
    # Regular expressions for the functions that are wanted.
    functions: list[str]

    def launch(self, ptx: Path, size: int, arguments: list[str]) -> tuple[float, bytes]:
        """The best time, and the `size` bytes of the argument "out"."""
        result, report = self.folder / "result", self.folder / "report"
        command = [str(self.binaries / "ptx-run"), str(ptx), *MAIN_JOB]
        command += ["--threads", "1"]
        command += ["--repeat", str(REPEATS), "--report", str(report)]
        command += [f"out:{result}:{size}" if a == "out" else a for a in arguments]
        subprocess.run(command, check=True)
        return min(json.loads(report.read_text())["launch_ms"]), result.read_bytes()

    def save(self, name: str, data: bytes) -> str:
        (self.folder / name).write_bytes(data)
        return f"in:{self.folder / name}"


def require(program: str) -> str:
    if path := shutil.which(program):
        return path
    raise Missing(program)


def build_baseline(command: list[str], needs: str) -> None:
    if subprocess.run(command).returncode:
        raise Missing(needs)


def best_time(run: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return 1e3 * min(times)


def address(numbers: "array.array[float]") -> ctypes.c_void_p:
    return ctypes.c_void_p(numbers.buffer_info()[0])


def are_close(theirs: "array.array[float]", ours: bytes, tolerance: float) -> bool:
    pairs = zip(theirs, array.array(theirs.typecode, ours), strict=True)
    return all(
        math.isclose(x, y, rel_tol=tolerance, abs_tol=tolerance) for x, y in pairs
    )


def time_functions(bench: Bench) -> Iterator[Row]:
    # Few enough for the cache, so that this times arithmetic.
    count, block = 1 << 18, 256
    ptx, library = bench.folder / "functions.ptx", bench.folder / "functions.so"
    nvcc = [require("nvcc"), "-arch=sm_80", "-ptx", "-o", str(ptx)]
    subprocess.run([*nvcc, str(SOURCES / "functions.cu")], check=True)
    # Linking with -ffast-math would make this process flush subnormals.
    gcc, loops = require("gcc"), str(bench.folder / "functions.o")
    flags = [*NATIVE, "-ffast-math", "-fPIC", "-c", "-o", loops]
    subprocess.run([gcc, *flags, str(SOURCES / "functions.c")], check=True)
    build_baseline(
        [gcc, "-shared", loops, "-lmvec", "-lm", "-o", str(library)], "libmvec"
    )

    table = (SOURCES / "functions.def").read_text()
    for kind, name in re.findall(r"^FUNCTION\((\w+), (\w+)\)", table, re.M):
        if not any(re.fullmatch(wanted, name) for wanted in bench.functions):
            continue
        if not re.search(rb"_ZGV\w+v_%b\0" % name.encode(), library.read_bytes()):
            print(f"skipped: libmvec has no {name}", file=sys.stderr)
            continue
        rng, least = random.Random(0), 0.001 if "log" in name else -10
        data = array.array(kind[0], (rng.uniform(least, 10) for _ in range(count)))
        expected = array.array(kind[0], data)
        loop = ctypes.CDLL(str(library))[f"map_{name}"]
        arguments = ["--kernel", f"map_{name}", "--grid", str(count // block)]
        arguments += ["--block", str(block), bench.save("in", data.tobytes())]
        arguments += ["out", f"s32:{count}"]
        for suffix, flags in MODES.items():
            theirs = best_time(partial(loop, address(data), address(expected), count))
            ours, result = bench.launch(ptx, count * data.itemsize, arguments + flags)
            agrees = are_close(expected, result, 1e-5)
            yield Row(name + suffix, "libmvec", theirs, ours, agrees)


def time_gemm(bench: Bench) -> Iterator[Row]:
    n, tile = 1024, 128
    if not (path := ctypes.util.find_library("openblas")):
        raise Missing("OpenBLAS")
    blas = ctypes.CDLL(path)
    # An old OpenBLAS takes a new CPU for a very old one, which this would show.
    blas.openblas_get_corename.restype = ctypes.c_char_p
    baseline = f"OpenBLAS ({blas.openblas_get_corename().decode()})"

    halves = [make_input("halves", n * n, seed) for seed in (0, 1)]
    a, b = (array.array("f", struct.unpack(f"{n * n}e", each)) for each in halves)
    c = array.array("f", a)
    row_major, plain, transposed = 101, 111, 112
    sgemm = partial(
        blas.cblas_sgemm,
        *(row_major, plain, transposed, n, n, n),
        *(ctypes.c_float(1), address(a), n, address(b), n),
        *(ctypes.c_float(0), address(c), n),
    )
    arguments = ["--grid", f"{n // tile},{n // tile}", "--block", "128"]
    arguments += [bench.save("a", halves[0]), bench.save("b", halves[1])]
    arguments += ["out", f"s32:{n}", f"s32:{n}"]
    for suffix, flags in MODES.items():
        theirs = best_time(sgemm)
        ptx = KERNELS.parent / "gemm_mma.ptx"
        ours, result = bench.launch(ptx, 4 * n * n, arguments + flags)
        agrees = are_close(c, result, 1e-3)
        yield Row("gemm_mma" + suffix, baseline, theirs, ours, agrees)


def run_algorithms(program: Path) -> dict[str, tuple[float, str]]:
    lines = map(str.split, subprocess.check_output(program, text=True).splitlines())
    return {name: (float(taken), digest) for name, taken, digest in lines}


def time_algorithms(bench: Bench) -> Iterator[Row]:
    program = bench.folder / "algorithms"
    files = ["-std=c++17", str(SOURCES / "algorithms.cu"), "-o", str(program)]
    toolkit = Path(require("nvcc")).resolve().parents[1]
    host = [require("g++"), *NATIVE, "-x", "c++"]
    openmp = ["-fopenmp", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP"]
    openmp += [f"-I{toolkit}/include/cccl", f"-I{toolkit}/include"]
    ours = [require(str(bench.binaries / "ptx2ir-cc")), "-O3", "-arch=sm_80"]

    rivals = {}
    for name, flags in {"standard library": ["-DSTANDARD"], "OpenMP": openmp}.items():
        build_baseline([*host, *flags, *files], f"the baseline '{name}'")
        rivals[name] = run_algorithms(program)
    subprocess.run([*ours, *files], check=True)
    for name, (taken, digest) in run_algorithms(program).items():
        (theirs, expected), best = min((r[name], key) for key, r in rivals.items())
        yield Row(f"thrust::{name}", best, theirs, taken, digest == expected)


GROUPS = {"functions": time_functions, "gemm": time_gemm, "thrust": time_algorithms}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"default: {' '.join(GROUPS)}")
    parser.add_argument("--bin", type=Path, default=KERNELS.parents[1] / "build/bin")
    parser.add_argument(
        "--function",
        action="append",
        help="a regular expression for the functions; may be repeated (default: all)",
    )
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    return options


def main() -> int:
    options = parse_options()
    os.environ["PTX2IR_CACHE"] = "off"
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    print("| work | baseline | its ms | our ms | share |")
    print("| --- | --- | ---: | ---: | ---: |")
    differing = []
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.bin, Path(folder), options.function or [".*"])
        for group in options.groups or GROUPS:
            try:
                for row in GROUPS[group](bench):
                    times = f"{row.theirs:.3f} | {row.ours:.3f}"
                    share = f"{row.theirs / row.ours:.2f}"
                    print(
                        f"| {row.name} | {row.baseline} | {times} | {share} |",
                        flush=True,
                    )
                    differing += [] if row.agrees else [row.name]
            except Missing as what:
                print(f"skipped: {group} needs {what}", file=sys.stderr)
    if differing:
        print("error: results differ:", ", ".join(differing), file=sys.stderr)
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main())
