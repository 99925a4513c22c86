"""Gives ptx2ir-cc the options of `nvcc --help`, by their long and short names."""

import re
import subprocess

OPTION = re.compile(r"^(--[\w-]+) ?([^\s(]?).*?(?:\((-[\w-]+)\))?\s*$", re.MULTILINE)
VALUES = {
    "--cudart": "static",
    "--default-stream": "null",
    "--dependency-output": "file",
    "--fmad": "true",
    "--generate-code": "arch=compute_80,code=sm_80",
    "--gpu-architecture": "sm_80",
    "--host-linker-script": "use-lcs",
    "--options-file": "/dev/null",
    "--qpp-config": "compiler",
    "--relocatable-device-code": "true",
    "--x": "cu",
}
REFUSED = """--augment-host-linker-script --clean-targets --compile-as-tools-patch
    --cubin --cuda --fdevice-time-trace --ltoir --optix-ir --qpp-config --sanitize
    --time"""
QUESTIONS = "--help --list-gpu-arch --list-gpu-code --version"
# These would forward an option that ptx2ir-cc doesn't know, and so hide it.
FORWARDING = "--forward-unknown"


def expect(arguments: list[str], code: int, message: str) -> None:
    done = subprocess.run(["ptx2ir-cc", *arguments], text=True, capture_output=True)
    assert done.returncode == code and message in done.stderr, (arguments, done.stderr)


options = OPTION.findall(subprocess.check_output(["nvcc", "--help"], text=True))
assert len(options) > 100, "nvcc's help has changed its form"
accepted = []
for long, has_value, short in options:
    value = [VALUES.get(long, "64")] if has_value or long in VALUES else []
    for name in filter(None, [long, short]):
        if long in REFUSED.split():
            expect([name, *value], 2, f"the option '{name}' is not supported")
        elif long in QUESTIONS.split():
            expect([name], 0, "")
        elif long.startswith(FORWARDING):
            expect([name, "-unheard-of"], 2, "no input files")
        else:
            accepted += [name, *value]
# A value that was taken for a file would be an input.
expect(accepted, 2, "no input files")
