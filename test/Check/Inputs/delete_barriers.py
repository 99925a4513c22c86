"""Deletes each barrier of the sample kernels in turn, and expects a report.

The arguments are the folder of the kernels and a back end. ptx-run must be on
the path.
"""

import random
import re
import struct
import subprocess
import sys
from pathlib import Path

GEMM = "in:floats in:floats out:/dev/null:1024 s32:16 s32:16 s32:{}"
MAP = "map:box=128x64,swizzle=128,type=f16,shape=128x64:in:halves"
TILED = f"--shared 99328 {MAP} {MAP} out:/dev/null:65536 s32:128 s32:64"
# Each is one block or cluster, and goes round the kernel's loops often enough.
LAUNCHES = {
    "atomic_reduce": "--block 64 in:floats out:/dev/null:4 s32:64",
    "attention": "--block 64 in:halves in:halves in:halves out:/dev/null:4096 s32:32",
    "block_reduce": "--block 64 --shared 256 in:floats out:/dev/null:4 s32:64",
    "cluster_histogram": "--block 64 --cluster 2 in:bins out:/dev/null:2048 s32:512",
    "gemm_mbarrier": "--block 16,20 " + GEMM.format(16),
    "gemm_mma": "--block 128 in:halves in:halves out:/dev/null:65536 s32:128 s32:32",
    "gemm_named": "--block 16,20 " + GEMM.format(112),
    "gemm_tcgen05": "--block 128 " + TILED,
    "gemm_tile": "--block 16,16 " + GEMM.format(32),
    "gemm_wgmma": "--block 288 " + TILED,
    "pipeline": "--block 64 in:bins out:/dev/null:128 s32:3",
    "reverse": "--block 64 in:bins out:/dev/null:256",
}
# By the kernel and the barrier's number in its PTX, from 1.
REDUNDANT = {
    ("gemm_tcgen05", 1): "the mbarriers are not used until after the next barrier",
    ("gemm_tcgen05", 3): "every thread has itself waited for the products",
}
# It guards only tensor memory, which compiled code doesn't check.
ONLY_SIMULATED = ("gemm_tcgen05", 4)
BARRIER = re.compile(
    r"bar(rier)?\.sync\b[^;]*;|barrier\.cluster\.arrive;\s*barrier\.cluster\.wait;"
)
FAULT = 3


def write_inputs() -> None:
    """Stores of one value don't race, so the values must differ."""
    rng = random.Random(1)
    count = 128 * 64
    reals = [rng.uniform(-1, 1) for _ in range(count)]
    Path("floats").write_bytes(struct.pack(f"{count}f", *reals))
    Path("halves").write_bytes(struct.pack(f"{count}e", *reals))
    Path("bins").write_bytes(struct.pack("512I", *rng.sample(range(512), 512)))


def is_reported(name: str, text: str) -> bool:
    Path("kernel.ptx").write_text(text)
    launch = LAUNCHES[name].split()
    grid = "2" if "--cluster" in launch else "1"
    command = ["ptx-run", "kernel.ptx", "--check=all", "--grid", grid]
    command += ["--backend", sys.argv[2]]
    result = subprocess.run(command + launch, capture_output=True, text=True)
    if result.returncode not in (0, FAULT):
        sys.exit(f"{name}: {result.stderr}")
    return result.returncode == FAULT


def main() -> None:
    write_inputs()
    counts = {True: 0, False: 0}
    for path in sorted(Path(sys.argv[1]).glob("*.ptx")):
        name, text = path.stem, path.read_text()
        barriers = list(BARRIER.finditer(text))
        if barriers and is_reported(name, text):
            sys.exit(f"{name} is reported as it is")
        for number, barrier in enumerate(barriers, 1):
            if (name, number) == ONLY_SIMULATED and sys.argv[2] != "sim":
                continue
            without = text[: barrier.start()] + text[barrier.end() :]
            reported = is_reported(name, without)
            counts[reported] += 1
            if reported == ((name, number) in REDUNDANT):
                sys.exit(f"{name} without barrier {number}: reported is {reported}")
    print(f"{counts[True]} reported, {counts[False]} redundant")


if __name__ == "__main__":
    main()
