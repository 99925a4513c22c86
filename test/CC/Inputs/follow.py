"""Runs each `$ command` of a page, and looks for the output shown below it."""

import re
import subprocess
import sys
from pathlib import Path

STEP = re.compile(r"^    \$ (.*)\n((?:    [^$].*\n)*)", re.MULTILINE)

steps = STEP.findall(Path(sys.argv[1]).read_text())
assert steps, "the page has no commands"
exports = ""
for command, shown in steps:
    done = subprocess.run(
        exports + command,
        shell=True,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if command.startswith("export "):
        exports += command + "\n"
    # On the page, `...` stands for anything, and spacing doesn't matter.
    lines = [line.split("...") for line in shown.splitlines()]
    parts = [r"\s+".join(map(re.escape, p.split())) for line in lines for p in line]
    failed = done.returncode != 0 and "error" not in shown.lower()
    if failed or not re.search(".*".join(parts), done.stdout, re.DOTALL):
        sys.exit(f"$ {command}\nexit code {done.returncode}:\n{done.stdout}")
