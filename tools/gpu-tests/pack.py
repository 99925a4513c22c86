#!/usr/bin/env python3
"""The last step of tools/scripts/pack-gpu-tests. ptx2ir's programs must be on the path."""

import argparse
import collections
import io
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tarfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

MAX_BYTES = 60 << 20
# What only a GPU can tell comes first, in case time or room for results runs out.
GROUPS = "fusion choices approx images tensor execution further forms".split()
SCALARS = {"u32": "<I", "s32": "<i", "u64": "<Q", "f32": "<f", "f64": "<d"}


def run(*command: str | Path) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, capture_output=True, check=False)


def parse_argument(arg: dict[str, Any]) -> tuple[str, bytes]:
    """Its kind for ptx-cuda-run, and its bytes before the launch."""
    if "in" in arg:
        return "inout" if "expect" in arg else "in", bytes.fromhex(arg["in"])
    if "expect" in arg or "size" in arg:
        return "inout", bytes(arg.get("size") or len(arg["expect"]) // 2)
    if "bytes" in arg:
        return "value", bytes.fromhex(arg["bytes"])
    ((name, value),) = arg.items()
    return "value", struct.pack(SCALARS[name], value)


def predict(case: dict[str, Any], folder: Path) -> tuple[bytes, bytes]:
    """The output buffers, and what is printed. ptx-run tells what the case doesn't."""
    outputs = [arg for arg in case["args"] if parse_argument(arg)[0] == "inout"]
    if not case.get("approx") and all("expect" in arg for arg in outputs):
        data = bytes.fromhex("".join(arg["expect"] for arg in outputs))
        return data, case.get("stdout", "").encode()
    words = [f"--kernel={case['kernel']}", f"--shared={case.get('shared', 0)}"]
    for key in {"grid", "block", "cluster"} & case.keys():
        words.append(f"--{key}=" + ",".join(map(str, case[key])))
    results = []
    for number, (kind, data) in enumerate(map(parse_argument, case["args"]), 1):
        word = (
            f"bytes:{data.hex()}" if kind == "value" else f"{kind}:{folder}/{number}.in"
        )
        if kind == "inout":
            results.append(folder / f"{number}.out")
            word += f":{results[-1]}"
        words.append(word)
    flags = ["--tensor-cores=sm_90", *case.get("flags", [])]
    done = run("ptx-run", folder / "given.ptx", *flags, *words)
    if done.returncode:
        raise ValueError(done.stderr.decode())
    return b"".join(map(Path.read_bytes, results)), done.stdout


def add_case(path: Path, folder: Path) -> None:
    """Lays out the launch that a JSON file describes as the tests do theirs."""
    case = json.loads(path.read_text())
    folder.mkdir(parents=True)
    shutil.copyfile(path.parent / case["ptx"], folder / "given.ptx")
    lines = [f"kernel {case['kernel']}", f"shared {case.get('shared', 0)}"]
    for key in ("grid", "block", "cluster"):
        if key in case:
            lines.append(" ".join(map(str, [key, *[*case[key], 1, 1][:3]])))
    if case.get("cooperative"):
        lines.append("cooperative")
    for number, (kind, data) in enumerate(map(parse_argument, case["args"]), 1):
        lines.append(kind)
        (folder / f"{number}.in").write_bytes(data)
    (folder / "launch").write_text("\n".join(lines) + "\n")

    data, printed = predict(case, folder)
    data += b"".join(line + b"\n" for line in sorted(printed.splitlines()))
    (folder / "given.expected").write_bytes(data)
    (folder / "translated.expected").write_bytes(data)
    options = ["--target=nvptx64", f"--kernel={case['kernel']}", *case.get("flags", [])]
    run("ptx2ir", *options, folder / "given.ptx", "-o", folder / "translated.ptx")


def add_cases(sources: list[Path], launches: Path) -> None:
    for source in sources:
        if not (paths := sorted(source.rglob("*.json"))):
            sys.exit(f"{source}: error: there is no .json file in this folder")
        for path in paths:
            name = str(path.relative_to(source.parent).with_suffix(""))
            try:
                add_case(path, launches / "further" / re.sub(r"[^\w.]", "-", name))
            except (OSError, KeyError, TypeError, ValueError, struct.error) as error:
                sys.exit(f"{path}: error: {type(error).__name__}: {error}")


def assemble(ptx: Path) -> str:
    """What ptxas has against the file, if anything."""
    found = re.search(r"\.target\s+sm_(\d+)(\w?)", ptx.read_text(errors="replace"))
    arch = found[1] + found[2] if found and (found[2] or int(found[1]) > 90) else "90"
    done = run("ptxas", f"-arch=sm_{arch}", ptx, "-o", os.devnull)
    lines = [x for x in done.stderr.decode().splitlines() if "warning" not in x]
    return (lines or ["it crashed"])[0] if done.returncode else ""


def write_archive(files: list[Path], launches: Path, path: Path) -> None:
    names = [str(ptx.relative_to(launches)) for ptx in files]
    members = {"list": "".join(name + "\n" for name in names).encode()}
    for ptx in files:
        inputs = sorted([*ptx.parent.glob("*.in"), *ptx.parent.glob("*.map")])
        for source in (ptx, ptx.with_name("launch"), *inputs):
            members[str(source.relative_to(launches))] = source.read_bytes()
        digest = zlib.crc32(ptx.with_suffix(".expected").read_bytes())
        name = str(ptx.relative_to(launches).with_suffix(".digest"))
        members[name] = b"%08x" % digest

    first_with: dict[bytes, str] = {}
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            if first_with.setdefault(data, name) == name:
                info.size = len(data)
            else:
                info.type, info.linkname = tarfile.LNKTYPE, first_with[data]
            archive.addfile(info, io.BytesIO(data))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "launches", type=Path, help="what the tests wrote under PTX2IR_PACK"
    )
    parser.add_argument("pack", type=Path, help="the folder to make")
    parser.add_argument(
        "further", type=Path, nargs="*", help="folders of JSON launches"
    )
    options = parser.parse_args()
    launches: Path = options.launches
    add_cases([source.resolve() for source in options.further], launches)

    files = [p for group in GROUPS for p in sorted(launches.glob(f"{group}/*/*.ptx"))]
    for ptx in files:
        if not ptx.with_name("translated.ptx").exists():
            print(f"{ptx.parent.relative_to(launches)}: ptx2ir refuses it")
    if shutil.which("ptxas"):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            errors = dict(zip(files, pool.map(assemble, files), strict=True))
        for ptx in filter(errors.get, files):
            print(f"{ptx.relative_to(launches)}: left out: {errors[ptx]}")
        files = [ptx for ptx in files if not errors[ptx]]

    options.pack.mkdir(parents=True)
    write_archive(files, launches, options.pack / "launches.tar.gz")
    shutil.copy(Path(__file__).with_name("run-gpu-tests"), options.pack)
    shutil.copy(shutil.which("ptx-cuda-run") or "ptx-cuda-run", options.pack)

    counts = collections.Counter((p.parents[1].name, p.stem) for p in files)
    for group in GROUPS:
        given, translated = counts[group, "given"], counts[group, "translated"]
        print(f"{group}: {given} as given, {translated} translated")
    size = sum(path.stat().st_size for path in options.pack.iterdir())
    print(f"{options.pack} has {size / 2**20:.1f} MiB.")
    if size > MAX_BYTES:
        sys.exit(
            f"error: that is over {MAX_BYTES >> 20} MiB; give fewer further launches"
        )


if __name__ == "__main__":
    main()
