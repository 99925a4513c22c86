"""Errors, warnings and remarks as values."""

import sys
import warnings
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Message(NamedTuple):
    """One thing that ptx2ir has to say. What it lacks is empty, or 0."""

    level: str
    """`error`, `warning`, `note` or `remark`."""
    text: str
    file: str
    line: int
    column: int
    kind: str
    """What a remark is about, such as `folded`."""
    kernel: str

    def __str__(self) -> str:
        place = ":".join(str(part) for part in self[2:5] if part)
        return ": ".join(filter(None, [place, self.level, self.text]))


class _Located(Exception):
    def __init__(self, text: str, messages: Sequence[Message] = ()) -> None:
        super().__init__(text)
        self.messages = list(messages)


class Error(_Located):
    """The input is wrong, or can't be translated exactly."""

    __module__ = "ptx2ir"


class KernelFault(_Located):
    """A kernel faulted, trapped or deadlocked, or a check found something."""

    __module__ = "ptx2ir"


def show(messages: Iterable[Message]) -> None:
    """Warns the caller's caller of each warning, and prints the rest."""
    for message in messages:
        if message.level == "warning":
            warnings.warn(str(message), stacklevel=3)
        else:
            print(message, file=sys.stderr)
