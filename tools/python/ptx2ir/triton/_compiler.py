"""Triton's NVIDIA compiler, ending with a binary that ptx2ir loads and not a cubin."""

import json
import re
from typing import Any

from triton import knobs
from triton.backends.nvidia.compiler import CUDABackend

from .. import Module


class Compiler(CUDABackend):  # type: ignore[misc]
    def __init__(self, target: Any) -> None:
        super().__init__(target)
        # Triton would disassemble a "cubin" when it dumps a kernel, but when it stores
        # binaries only, it knows them by that name.
        if not knobs.compilation.store_binary_only:
            self.binary_ext = "ptx2ir"

    def hash(self) -> str:
        """Keeps our binaries and our timings apart from a GPU's, in a shared cache."""
        return f"{super().hash()}-ptx2ir-{self.binary_ext}"

    def add_stages(self, stages: dict[str, Any], options: Any, language: Any) -> None:
        super().add_stages(stages, options, language)
        del stages["cubin"]
        stages[self.binary_ext] = lambda ptx, _: json.dumps(
            {"ptx": ptx, "fmad": _ptxas_fuses(options)}
        ).encode()


def load(name: str, binary: bytes) -> Module:
    fields = json.loads(binary)
    return Module(fields["ptx"], name=f"{name}.ptx", fmad=fields["fmad"])


def _ptxas_fuses(options: Any) -> bool:
    """With enable_fp_fusion, LLVM has fused some products and ptxas would fuse more.

    The user's own flags for ptxas come after Triton's, and so win.
    """
    given = re.findall(r"-fmad[= ](true|false)", options.ptx_options or "")
    return bool(given[-1] == "true" if given else options.enable_fp_fusion)
