"""The benchmark's kernels, their launches and their inputs."""

import json
import random
import struct
from dataclasses import dataclass
from pathlib import Path

KERNELS = Path(__file__).resolve().parents[2] / "kernels" / "benchmark"
PORTABLE_SUITES = ("basic", "wide", "real", "untuned")
SUITES = (*PORTABLE_SUITES, "warp", "tensor", "specialized")
SCALARS = ("s32", "f32")
REPEATS = 9
# Makes ptx-run time the code that `ptx2ir k.ptx | clang-22 -O2` gives.
MAIN_JOB = ["--any-block", "--llvm-version", "22"]


@dataclass
class Launch:
    suite: str
    # The kernel's name, then any options for ptx-run.
    name: str
    grid: list[int]
    block: list[int]
    # A scalar and its value, an input and its length, or "out" and its bytes.
    args: list[tuple[str, int]]
    # The least memory traffic, or the arithmetic, where that is the limit.
    bytes: int = 0
    flops: int = 0
    ptx: str = "kernels.ptx"
    # Another launch of the suite, which does the same work in a plainer way.
    baseline: str = ""

    @property
    def kernel(self) -> str:
        return self.name.split()[0]


@dataclass
class Timing:
    """The best of the launches, and a digest of the result."""

    milliseconds: float
    digest: str


def read_launches(suite: str) -> list[Launch]:
    entries = json.loads((KERNELS / suite / "launches.json").read_text())
    return [Launch(suite, name, **fields) for name, fields in entries.items()]


def make_input(kind: str, count: int, seed: int) -> bytes:
    rng = random.Random(seed)
    if kind == "words":
        return rng.randbytes(4 * count)
    code = {"halves": "e", "floats": "f", "doubles": "d"}[kind]
    period = [struct.pack(code, rng.uniform(-1, 1)) for _ in range(10007)]
    whole, rest = divmod(count, len(period))
    return b"".join(period) * whole + b"".join(period[:rest])


def write_arguments(launch: Launch, folder: Path) -> list[str]:
    """For ptx-run, which will write "result" and "report" beside the inputs."""
    words = [str(KERNELS / launch.suite / launch.ptx)]
    words += ["--kernel", *launch.name.split()]
    words += ["--grid", ",".join(map(str, launch.grid))]
    words += ["--block", ",".join(map(str, launch.block))]
    words += ["--report", str(folder / "report")]
    for index, (kind, value) in enumerate(launch.args):
        if kind in SCALARS:
            words.append(f"{kind}:{value}")
        elif kind == "out":
            words.append(f"out:{folder}/result:{value}")
        else:
            (folder / str(index)).write_bytes(make_input(kind, value, index))
            words.append(f"in:{folder}/{index}")
    return words
