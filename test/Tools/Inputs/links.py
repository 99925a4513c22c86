"""Checks each link between the pages, and each page that the sources name."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
pages = [*root.glob("*.md"), *root.glob("docs/*.md")]


def anchors(page: Path) -> set[str]:
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


faults = []
for page in pages:
    prose = re.sub(r"(?ms)```.*?```|^    [^\n]*|`[^`\n]*`", "", page.read_text())
    for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or anchor and anchor not in anchors(target):
            faults.append(f"{page}: no {path}#{anchor}")

for folder in "cmake", "include", "lib", "test", "tools":
    for source in filter(Path.is_file, (root / folder).rglob("*")):
        # A page of another project's is named in brackets.
        for name in re.findall(rb"(?<![(\w])docs/[\w-]+\.md", source.read_bytes()):
            if not (root / name.decode()).exists():
                faults.append(f"{source}: no {name.decode()}")

readme = (root / "README.md").read_text()
for page in root.glob("docs/*.md"):
    if f"(docs/{page.name})" not in readme:
        faults.append(f"README.md: no link to {page.name}")
sys.exit("\n".join(faults) or None)
