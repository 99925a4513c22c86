"""pytest's --ptx2ir, which runs a whole suite's Triton kernels on the CPU.

pytest imports this whenever ptx2ir is installed. It lies outside the package so that
neither LLVM nor Triton is loaded until the option is given.
"""

import argparse
import os

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ptx2ir", "running Triton's kernels on the CPU")
    group.addoption(
        "--ptx2ir",
        metavar="ARCH",
        type=int,
        default=os.environ.get("PTX2IR_TRITON") or None,
        help="run their PTX for this GPU, such as 90 (default: $PTX2IR_TRITON)",
    )
    group.addoption(
        "--ptx2ir-backend",
        default="cpu",
        choices=["cpu", "cpu-thread", "sim"],
        help="what runs the PTX (default: cpu)",
    )
    group.addoption(
        "--ptx2ir-check",
        metavar="CHECKS",
        help="fail on what these find, such as memory,race or all",
    )
    group.addoption(
        "--ptx2ir-no-tune",
        action="store_true",
        help="autotuning takes the first configuration that fits",
    )


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """A conftest.py, or a library that it imports, may ask Triton for the device."""
    _activate(early_config.known_args_namespace)


def pytest_collection_finish(session: pytest.Session) -> None:
    """Suites often set TRITON_INTERPRET where there is no GPU, and would then pass
    without having run any PTX. Activating again finds that."""
    _activate(session.config.option)


def pytest_report_header(config: pytest.Config) -> str | None:
    arch, backend = config.option.ptx2ir, config.option.ptx2ir_backend
    return None if arch is None else f"ptx2ir: Triton's PTX for sm_{arch}, on {backend}"


def _activate(options: argparse.Namespace) -> None:
    if options.ptx2ir is None:
        return
    try:
        import ptx2ir.triton

        ptx2ir.triton.activate(
            options.ptx2ir,
            backend=options.ptx2ir_backend,
            check=options.ptx2ir_check,
            tune=not options.ptx2ir_no_tune,
        )
    except (ImportError, RuntimeError, ValueError) as error:
        raise pytest.UsageError(f"--ptx2ir: {error}") from error
