#!/usr/bin/env python3
"""Turns the file from run-gpu-tests into expected values, and reports where the GPU
differs from ptx2ir. Exits with 3 if it does, or if a launch failed or did not run,
unless test/Gpu/differences.txt excuses that."""

import argparse
import collections
import math
import os
import re
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def show(data: bytes, at: int, size: int) -> str:
    return "0x" + data[at : at + size][::-1].hex()


def compare_trials(folder: Path, ours: bytes, gpu: bytes) -> Iterator[str]:
    """For a kernel from test/Forms/Batch.cpp, the first difference in each trial."""
    prologue, *trials = (folder / "given.ptx").read_text().split("\n  // ")
    loads = re.findall(r"ld\.global\.b\d+ (%v\d+), \[%in(\d+)\+(\d+)\]", prologue)
    if not loads:
        return
    extents = re.findall(
        r"^(?:grid|block) (\d+)", (folder / "launch").read_text(), re.M
    )
    threads = math.prod(map(int, extents))
    inputs = (folder / "1.in").read_bytes()
    for trial in trials:
        trial = trial.split("done:")[0]
        for index, cell in enumerate(re.findall(r"%out(\d+)(?:\+|, )(\d+)", trial)):
            size, start = map(int, cell)
            places = range(start, start + size * threads, size)
            wrong = [at for at in places if ours[at : at + size] != gpu[at : at + size]]
            if not wrong:
                continue
            thread = places.index(wrong[0])
            operands = "".join(
                f" {name}={show(inputs, int(offset) + thread * int(width), int(width))}"
                for name, width, offset in loads
                if re.search(name + r"\b", trial)
            )
            for line in trial.strip().splitlines()[1:]:
                if not re.match(r"  (mov\.\w+ %v\d+, 90|st\S+ \[%out.*);$", line):
                    yield line.strip()
            yield (
                f"output {index} differs in {len(wrong)} of {threads} threads; "
                f"thread {thread} has {show(gpu, wrong[0], size)} on the GPU and "
                f"{show(ours, wrong[0], size)} here;{operands}"
            )
            break


def compare(ptx: Path, gpu: bytes | None) -> list[str]:
    if gpu is None:
        return ["the results had no room for its bytes"]
    if not ptx.exists():
        return [f"{ptx} is gone, so there is nothing to compare with"]
    ours = ptx.with_suffix(".expected").read_bytes()
    if lines := list(compare_trials(ptx.parent, ours, gpu)):
        return lines
    places = range(0, max(len(ours), len(gpu)), 4)
    return [
        f"byte {at} of the output has {show(gpu, at, 4)} on the GPU and {show(ours, at, 4)} here"
        for at in places
        if ours[at : at + 4] != gpu[at : at + 4]
    ][:4]


def read_excuses(path: Path) -> list[str]:
    lines = path.read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def main() -> int:
    build = ROOT / os.environ.get("PTX2IR_BUILD_DIR", "build")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument(
        "--launches",
        type=Path,
        default=build / "gpu-tests",
        help="what pack-gpu-tests left behind (default: %(default)s)",
    )
    parser.add_argument(
        "--expected",
        type=Path,
        default=ROOT / "test/Gpu/expected",
        help="the folder for the expected values (default: %(default)s)",
    )
    options = parser.parse_args()
    try:
        with tarfile.open(options.results) as archive:
            files = {
                Path(member.name).name: stream.read()
                for member in archive
                if (stream := archive.extractfile(member))
            }
        lines = files["log"].decode(errors="replace").splitlines()
        log = dict(line.split(" ", 1) for line in lines)
        if "cpu" in log:
            sys.exit(f"{options.results}: error: this ran on the CPU, not on a GPU")
        gpu, names = log["gpu"], files["list"].decode().split()
    except (OSError, EOFError, KeyError, ValueError, tarfile.TarError) as error:
        sys.exit(f"{options.results}: error: this is not from run-gpu-tests: {error}")

    excuses = read_excuses(ROOT / "test/Gpu/differences.txt")
    expected = [gpu]
    counts: collections.Counter[str] = collections.Counter()
    for name in names:
        verdict, _, detail = log.get(name, "unrun").partition(" ")
        if verdict in ("differs", "failed") and any(re.match(x, name) for x in excuses):
            verdict = "excused"
        counts[verdict] += 1
        launch, _, file = name.rpartition("/")
        # The tests don't have the further launches.
        is_tested = file == "given.ptx" and not launch.startswith("further/")
        if is_tested and verdict in ("same", "differs"):
            expected.append(f"{launch} {detail}")
        if verdict == "failed":
            print(f"{name}: {detail}")
        elif (
            verdict == "differs"
            and file != "given.ptx"
            and log[name] == log.get(f"{launch}/given.ptx")
        ):
            print(f"{name}: differs in the same way")
        elif verdict == "differs":
            print(f"{name}: differs")
            for line in compare(options.launches / name, files.get(detail)):
                print("  " + line)

    print(
        f"{gpu}: "
        + ", ".join(f"{n} {verdict}" for verdict, n in sorted(counts.items()))
    )
    options.expected.mkdir(parents=True, exist_ok=True)
    path = options.expected / (re.sub(r"\W+", "-", gpu.split(",")[0].lower()) + ".txt")
    path.write_text("\n".join(expected) + "\n")
    print(f"{path} has {len(expected) - 1} expected values.")
    return 3 if counts.keys() - {"same", "skipped", "excused"} else 0


if __name__ == "__main__":
    sys.exit(main())
