"""PTX that is loaded into this process."""

from collections.abc import Iterator, Mapping

from . import _errors, _inputs, _native


class Module(Mapping[str, _native.Kernel]):
    """Checks and links PTX, and maps the names of its kernels to them.

    A kernel also answers to its demangled name, where that is unambiguous. It
    is translated when it is first launched with a shape of block.
    """

    __module__ = "ptx2ir"

    def __init__(
        self,
        ptx: _inputs.Sources,
        *,
        name: str = "<ptx>",
        fmad: bool = False,
        relaxed: bool = False,
        tensor_cores: int | str | None = None,
        opt: int = 2,
        debug: bool = False,
    ) -> None:
        options = {
            "fmad": fmad,
            "relaxed": relaxed,
            "tensor_cores": tensor_cores,
            "opt": opt,
            "debug": debug,
        }
        self._loaded, messages = _native.load(
            _inputs.read(ptx, name), _inputs.spell(options)
        )
        self._kernels: dict[str, _native.Kernel] = {}
        _errors.show(messages)

    def __getitem__(self, name: str) -> _native.Kernel:
        if name not in self._kernels:
            if not name or not isinstance(name, str):
                raise KeyError(name)
            self._kernels[name] = self._loaded.kernel(name)
        return self._kernels[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaded.kernels())

    def __len__(self) -> int:
        return len(self._loaded.kernels())

    # Each has variables of its own, whatever its kernels.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def variable(self, name: str) -> memoryview:
        """The bytes of a global or constant variable, in place."""
        return self._loaded.variable(name)
