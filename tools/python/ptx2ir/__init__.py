"""Translates NVIDIA PTX to LLVM IR, and runs its kernels on the CPU."""

from ._errors import Error, KernelFault, Message
from ._module import Module
from ._native import Kernel, Pointer, TensorMap, __version__, multiprocessors
from ._translate import translate

__all__ = [
    "Error",
    "Kernel",
    "KernelFault",
    "Message",
    "Module",
    "Pointer",
    "TensorMap",
    "__version__",
    "multiprocessors",
    "translate",
]
