#!/usr/bin/env python3
"""Times the checks beside unchecked per-thread code, and weighs their memory.

Prints a Markdown table, and fails if a check finds something or changes a result.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from suite import SUITES, Launch, read_launches, write_arguments

HERE = Path(__file__).resolve().parent
RUNS = 3
# A program's peak memory starts as its parent's, so that has to be a small one.
WEIGH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)
"""


@dataclass
class Cost:
    milliseconds: float
    peak_bytes: int
    result: bytes


def measure(command: list[str], folder: Path, runs: int) -> Cost:
    """Each launch is a process's first, and so pays for the checks' pages."""
    times, peaks = [], []
    for _ in range(runs):
        peak = subprocess.check_output([sys.executable, "-c", WEIGH, *command])
        times += json.loads((folder / "report").read_text())["launch_ms"]
        peaks.append(int(peak))
    return Cost(min(times), min(peaks), (folder / "result").read_bytes())


def compare(ptx_run: str, launch: Launch, runs: int) -> list[float]:
    """The unchecked time, then the ratios of the table."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [ptx_run, *write_arguments(launch, folder), "--backend", "cpu-thread"]
        plain, memory, everything = (
            measure(command + flags, folder, runs)
            for flags in ([], ["--check", "memory"], ["--check", "all"])
        )
        buffers = sum(each.stat().st_size for each in folder.iterdir())
    if not plain.result == memory.result == everything.result:
        sys.exit(f"error: the checks change the result of {launch.name}")
    return [
        plain.milliseconds,
        memory.milliseconds / plain.milliseconds,
        everything.milliseconds / plain.milliseconds,
        everything.peak_bytes / plain.peak_bytes,
        (everything.peak_bytes - plain.peak_bytes) / buffers,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", help="default: all")
    parser.add_argument("--ptx-run", default=str(HERE.parents[1] / "build/bin/ptx-run"))
    parser.add_argument("--runs", type=int, default=RUNS)
    options = parser.parse_args()

    print("| kernel | unchecked, ms | `memory` | `all` | peak memory | growth / data |")
    print("| --- |" + " ---: |" * 5)
    rows = []
    for launch in (each for suite in SUITES for each in read_launches(suite)):
        if launch.kernel in (options.kernels or [launch.kernel]):
            rows.append(compare(options.ptx_run, launch, options.runs))
            cells = " | ".join(f"{each:.1f}" for each in rows[-1])
            print(f"| {launch.name} | {cells} |", flush=True)
    if not rows:
        sys.exit("error: there is no such kernel")
    means = [f"{geometric_mean(column):.1f}" for column in list(zip(*rows))[1:4]]
    print("| geometric mean | |", " | ".join(means), "| |")


if __name__ == "__main__":
    main()
