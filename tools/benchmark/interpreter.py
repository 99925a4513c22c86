#!/usr/bin/env python3
"""Times Triton kernels through ptx2ir beside Triton's interpreter, and then a launch.

Prints Markdown tables, and fails if either's results aren't NumPy's. It needs the Python
package, Triton, and torch, without which the interpreter takes no tensors.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
import ptx2ir
import ptx2ir.triton
import torch
from triton_kernels import CASES, Case, add

SECONDS = 0.5
LAUNCHES = 200


def time_case(case: Case) -> float:
    """In milliseconds: the best of a launch and of SECONDS more of them."""
    args = [torch.from_numpy(a) if isinstance(a, np.ndarray) else a for a in case.args]
    times: list[float] = []
    while sum(times[1:]) < SECONDS:
        start = time.perf_counter()
        case.kernel[case.grid](*args)
        times.append(time.perf_counter() - start)
    np.testing.assert_allclose(case.output, case.expected, rtol=2e-3, atol=2e-3)
    return min(times) * 1000


def time_interpreter() -> dict[str, float]:
    """In a process of its own, since Triton reads the variable as it is imported."""
    command = [sys.executable, __file__, "--json"]
    environment = {**os.environ, "TRITON_INTERPRET": "1"}
    times: dict[str, float] = json.loads(
        subprocess.check_output(command, env=environment)
    )
    return times


def print_kernels(archs: list[int]) -> None:
    interpreted = time_interpreter()
    print("| kernel | size | interpreter |", *(f"sm_{a} | ratio |" for a in archs))
    print("| --- | --- |" + " ---: |" * (1 + 2 * len(archs)))
    for name, make in CASES.items():
        cells = [name, make().size, f"{interpreted[name]:.0f}"]
        for arch in archs:
            ptx2ir.triton.activate(arch)
            ours = time_case(make())
            cells += [f"{ours:.2f}", f"{interpreted[name] / ours:.0f}"]
        print("|", " | ".join(cells), "|", flush=True)


def time_launches(blocks: int) -> dict[str, float]:
    """In microseconds, for a kernel whose threads each add two numbers."""
    threads, grid = 128, (blocks,)
    count = blocks * threads
    arrays = [np.ones(count, np.float32) for _ in range(3)]
    wrapped = [ptx2ir.triton.tensor(array) for array in arrays]
    tensors = [torch.from_numpy(array) for array in arrays]
    compiled = add[grid](*tensors, count, threads)
    kernel = ptx2ir.Module(compiled.asm["ptx"])[compiled.name]
    launches: dict[str, Callable[[], Any]] = {
        "`Module`": lambda: kernel(grid, threads, *arrays, count, None, None),
        "Triton, with torch's tensors": lambda: add[grid](*tensors, count, threads),
        "Triton, with NumPy's arrays": lambda: add[grid](*wrapped, count, threads),
    }
    return {
        name: min(timeit.repeat(launch, number=LAUNCHES, repeat=25)) / LAUNCHES * 1e6
        for name, launch in launches.items()
    }


def print_launches() -> None:
    one, many = time_launches(1), time_launches(8)
    print("\n| a cached launch through | 1 block | 8 blocks |\n| --- | ---: | ---: |")
    for name in one:
        print(f"| {name} | {one[name]:.1f} µs | {many[name]:.1f} µs |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archs", nargs="*", type=int, default=[80, 90, 100])
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    os.environ.setdefault("TRITON_DEFAULT_FP_FUSION", "1")
    if options.json:
        print(json.dumps({name: time_case(make()) for name, make in CASES.items()}))
    else:
        print_kernels(options.archs)
        print_launches()


if __name__ == "__main__":
    main()
