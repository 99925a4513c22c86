#!/usr/bin/env python3
"""Times ptx-run beside the OpenCL CPU runtimes that are installed.

Prints Markdown tables, and fails if two runners' results differ.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

import chart
from suite import (
    MAIN_JOB,
    PORTABLE_SUITES,
    REPEATS,
    SUITES,
    Launch,
    Timing,
    read_launches,
    write_arguments,
)

HERE = Path(__file__).resolve().parent
OURS = "ptx2ir"
# The other ways to run ptx2ir, by column.
VARIANTS = {"one core": [*MAIN_JOB, "--threads", "1"], "one shape": []}
if "avx512f" in Path("/proc/cpuinfo").read_text():
    VARIANTS["AVX2"] = [*MAIN_JOB, "--mcpu", "x86-64-v3"]

Row = dict[str, Timing]


def find_peers(prefixes: list[Path]) -> dict[str, tuple[Path, str]]:
    """Each runtime's name, with its .icd file and a loader."""
    peers = {}
    for prefix in prefixes:
        own = prefix / "lib" / "libOpenCL.so.1"
        for icd in sorted(prefix.glob("etc/OpenCL/vendors/*.icd")):
            peers[icd.stem] = icd, str(own) if own.exists() else own.name
    return peers


def time_peer(icd: Path, loader: str, launches: list[Launch]) -> dict[str, Timing]:
    names = [launch.name for launch in launches]
    command = [sys.executable, str(HERE / "opencl.py"), loader, launches[0].suite]
    with tempfile.TemporaryDirectory() as vendors:
        Path(vendors, icd.name).write_bytes(icd.read_bytes())
        environment = {**os.environ, "OCL_ICD_VENDORS": vendors}
        done = subprocess.run(command + names, env=environment, stdout=subprocess.PIPE)
    if done.returncode:
        print(f"warning: {icd} can't run the kernels on a CPU", file=sys.stderr)
        return {}
    return {name: Timing(**each) for name, each in json.loads(done.stdout).items()}


def time_ours(ptx_run: str, launch: Launch, variants: dict[str, list[str]]) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        result, report = Path(folder, "result"), Path(folder, "report")
        command = [ptx_run, *write_arguments(launch, Path(folder))]
        command += ["--repeat", str(REPEATS)]
        row = {}
        for column, flags in {OURS: MAIN_JOB, **variants}.items():
            subprocess.run(command + flags, check=True)
            row[column] = Timing(
                min(json.loads(report.read_text())["launch_ms"]),
                hashlib.sha256(result.read_bytes()).hexdigest(),
            )
        return row


def measure_peaks(clang: str) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/peaks"
        flags = ["-O2", "-march=native", "-fopenmp", "-o", program]
        subprocess.run([clang, str(HERE / "peaks.c"), *flags], check=True)
        bandwidth, flops = subprocess.check_output(program).split()
    return float(bandwidth), float(flops)


def describe_share(launch: Launch, row: Row, peaks: tuple[float, float]) -> str:
    rate = 1e3 / row[OURS].milliseconds
    if launch.bytes:
        return f"{launch.bytes * rate / peaks[0]:.0%} of bandwidth"
    return f"{launch.flops * rate / peaks[1]:.0%} of FMA peak" if launch.flops else ""


def print_table(
    rows: list[tuple[Launch, Row]], rivals: list[str], peaks: tuple[float, float]
) -> dict[str, float]:
    """Returns each kernel's speed-up over the fastest of the rivals."""
    columns = list(rows[0][1])
    print("| kernel |", " | ".join(columns), "| speed-up | |")
    print("| --- |" + " ---: |" * (len(columns) + 1), "--- |")
    speedups = {}
    for launch, row in rows:
        cells = [launch.name, *(f"{each.milliseconds:.2f}" for each in row.values())]
        if times := [row[name].milliseconds for name in rivals if name in row]:
            speedups[launch.name] = min(times) / row[OURS].milliseconds
        cells.append(f"{speedups[launch.name]:.2f}" if times else "")
        print("|", " | ".join(cells), "|", describe_share(launch, row, peaks), "|")
    if speedups:
        print(f"\nGeometric mean: {geometric_mean(speedups.values()):.2f}")
    return speedups


def compare_with_baselines(rows: list[tuple[Launch, Row]]) -> list[str]:
    """Prints the ratios of the times, and returns those whose results differ."""
    by_name = {launch.name: row for launch, row in rows}
    differing = []
    for launch, row in rows:
        if plain := by_name.get(launch.baseline):
            ratios = ", ".join(
                f"{each.milliseconds / plain[column].milliseconds:.2f} ({column})"
                for column, each in row.items()
            )
            print(f"\n{launch.name} / {launch.baseline}: {ratios}")
            if row[OURS].digest != plain[OURS].digest:
                differing.append(launch.name)
    return differing


def select(launches: list[Launch], kernels: list[str]) -> list[Launch]:
    """The launches of these kernels, and their baselines."""
    baselines = {each.baseline for each in launches if each.kernel in kernels}
    return [
        each for each in launches if each.kernel in kernels or each.name in baselines
    ]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", help="default: all")
    parser.add_argument("--ptx-run", default=str(HERE.parents[1] / "build/bin/ptx-run"))
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument(
        "--prefix",
        type=Path,
        action="append",
        help="a root that has etc/OpenCL/vendors; may be repeated (default: /)",
    )
    parser.add_argument("--chart", type=Path, help="write the speed-ups as SVG")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    os.environ["PTX2IR_CACHE"] = "off"
    peers = find_peers(options.prefix or [Path("/")])
    peaks = measure_peaks(options.clang)
    print(f"Bandwidth {peaks[0] / 1e9:.0f} GB/s, FMA peak {peaks[1] / 1e9:.0f} GFLOP/s")

    speedups: dict[str, float] = {}
    differing = []
    for suite in SUITES:
        launches = read_launches(suite)
        if options.kernels:
            launches = select(launches, options.kernels)
        if not launches:
            continue
        portable = suite in PORTABLE_SUITES
        rivals = peers if portable else {}
        theirs = {name: time_peer(*peer, launches) for name, peer in rivals.items()}
        variants = {**VARIANTS}
        if suite == "warp":
            variants["per thread"] = ["--backend", "cpu-thread"]

        rows = []
        for launch in launches:
            row = {name: times[launch.name] for name, times in theirs.items() if times}
            row |= time_ours(options.ptx_run, launch, variants)
            rows.append((launch, row))
            if len({each.digest for each in row.values()}) > 1:
                differing.append(launch.name)
        print(f"\n### {suite}, in milliseconds\n")
        table = print_table(rows, [*rivals, "per thread"], peaks)
        speedups |= table if portable else {}
        differing += compare_with_baselines(rows)

    if options.chart and speedups:
        title = "ptx2ir's speed-up over the fastest OpenCL runtime"
        options.chart.write_text(chart.draw(title, speedups))
    if differing:
        print("error: results differ:", ", ".join(differing), file=sys.stderr)
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main())
