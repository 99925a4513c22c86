"""Sources and options, as the native module takes them."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

Source: TypeAlias = str | bytes | bytearray | os.PathLike[str]
Sources: TypeAlias = Source | Sequence[Source]


def _read(source: object, name: str) -> tuple[bytes, bytes]:
    if isinstance(source, os.PathLike):
        return os.fsencode(source), Path(source).read_bytes()
    if isinstance(source, str):
        if source.endswith(".ptx") and "\n" not in source:
            raise ValueError(f"a str is the PTX itself; pass pathlib.Path({source!r})")
        source = source.encode(errors="surrogateescape")
    if not isinstance(source, bytes | bytearray):
        raise TypeError(f"expected text, bytes or a path, and not {type(source)}")
    return os.fsencode(name), bytes(source)


def read(sources: Sources, name: str) -> list[tuple[bytes, bytes]]:
    """The name and the contents of each. Those that aren't files get `name`."""
    if not isinstance(sources, list | tuple):
        return [_read(sources, name)]
    if not sources:
        raise ValueError("there is no input")
    return [_read(source, f"{name}[{i}]") for i, source in enumerate(sources)]


def spell(options: Mapping[str, object]) -> list[tuple[str, str]]:
    """Turns keywords into the options of the ptx2ir program."""
    settings = []
    for keyword, value in options.items():
        name = {"O": "opt", "g": "debug"}.get(keyword, keyword.replace("_", "-"))
        if isinstance(value, list | tuple):
            parts = [str(part) for part in value]
            values = parts if name == "kernel" else [",".join(parts)]
        elif isinstance(value, bool):
            values = [str(value).lower()]
        elif name == "tensor-cores" and isinstance(value, int):
            values = [f"sm_{value}"]
        else:
            values = [] if value is None else [str(value)]
        settings += [(name, text) for text in values]
    return settings
