from pathlib import Path

import pytest

import ptx2ir

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def sq():
    return ptx2ir.Module(ROOT / "kernels/sq.ptx")["sq"]


@pytest.fixture(scope="session")
def kernels():
    return ptx2ir.Module(Path(__file__).with_name("kernels.ptx"))


@pytest.fixture(params=["cpu", "cpu-thread", "sim"])
def backend(request):
    return request.param
