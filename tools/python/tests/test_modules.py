"""Reading PTX, translating it, and the package itself."""

import os
import pickle
import re
import subprocess
import sys
import textwrap

import numpy as np
import pytest

import ptx2ir

HEAD = ".version 8.0\n.target sm_80\n.address_size 64\n"
BAD = HEAD + ".entry k() {\n  frobnicate;\n}\n"


@pytest.fixture
def text(root):
    return (root / "kernels/sq.ptx").read_text()


def squares(module):
    y = np.zeros(2, np.float32)
    module["sq"](1, 32, np.float32([2, 3]), y, 2)
    return y.tolist() == [4, 9]


@pytest.mark.parametrize("read", [ptx2ir.Module, ptx2ir.translate])
def test_bad_ptx_is_located(read):
    with pytest.raises(ptx2ir.Error, match="é.ptx:5:3: error: .*frobnicate") as error:
        read(BAD, name="é.ptx")
    (message,) = error.value.messages
    assert (message.level, *message[2:5]) == ("error", "é.ptx", 5, 3)
    assert str(error.value).startswith(str(message))
    assert pickle.loads(pickle.dumps(error.value)).messages == [message]


@pytest.mark.parametrize("read", [ptx2ir.Module, ptx2ir.translate])
@pytest.mark.parametrize("source", ["", b"\x7fELF\x02\x01\x01\0\xff", "int main() {}"])
def test_what_is_not_ptx(read, source):
    with pytest.raises(ptx2ir.Error, match="error: "):
        read(source)


def test_a_path_must_be_a_path(tmp_path):
    with pytest.raises(ValueError, match="pathlib.Path"):
        ptx2ir.Module("kernel.ptx")
    with pytest.raises(FileNotFoundError):
        ptx2ir.Module(tmp_path / "kernel.ptx")
    with pytest.raises(TypeError, match="expected text"):
        ptx2ir.Module(None)


def test_text_as_it_is_saved(text):
    assert squares(ptx2ir.Module(text + "\0"))
    assert squares(ptx2ir.Module("\ufeff" + text.replace("\n", "\r\n")))
    assert squares(ptx2ir.Module(text.encode("utf-16")))


def test_files_are_linked():
    user = """.extern .global .u32 x;
    .visible .entry k() { st.global.u32 [x], 3; ret; }"""
    module = ptx2ir.Module([HEAD + user, HEAD + ".visible .global .u32 x;"])
    module["k"](1, 1)
    assert module.variable("x").cast("I")[0] == 3
    with pytest.raises(ptx2ir.Error, match="'x'"):
        ptx2ir.Module(HEAD + user)


def test_warnings_are_pythons(text):
    with pytest.warns(UserWarning, match="<ptx>:.*99.0"):
        ptx2ir.Module(re.sub(r"\.version \S+", ".version 99.0", text))


def test_a_module_maps_names_to_kernels(kernels):
    assert "_Z4axpyPfff" in list(kernels)
    assert "axpy" in kernels
    assert "counter" not in kernels
    assert kernels["axpy"].name == "_Z4axpyPfff"
    assert kernels["race"].signature == "race(.u64 out)"
    assert kernels["add_box"].static_shared == 264
    with pytest.raises(KeyError, match="did you mean 'gather'"):
        kernels["gahter"]


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"target": "amdgcn-amd-amdhsa"}, "--target amdgcn-amd-amdhsa"),
        (
            {"target": "riscv64-linux", "emit": "obj"},
            "--target riscv64-linux --emit obj",
        ),
        ({"opt": 0, "simt": "thread", "fmad": True}, "-O0 --simt thread --fmad=true"),
        ({"block": (8, 4), "llvm_version": 18}, "--block 8,4 --llvm-version 18"),
        ({"emit": "neutral", "kernel": ["sq"]}, "--emit neutral --kernel sq"),
        ({"emit": "header", "tensor_cores": 90}, "--emit header --tensor-cores sm_90"),
    ],
)
def test_translate_writes_what_the_program_does(root, options, flags):
    program = os.environ.get("PTX2IR_PROGRAM")
    if not program:
        pytest.skip("PTX2IR_PROGRAM doesn't name the ptx2ir program")
    path = root / "kernels/sq.ptx"
    command = [program, path, *flags.split()]
    wanted = subprocess.check_output(command, env={"PTX2IR_CACHE": "off"})
    made = ptx2ir.translate(path, **options)
    assert made == (wanted if options.get("emit") == "obj" else wanted.decode())


def test_translate_takes_neutral_ir(text, capsys):
    neutral = ptx2ir.translate(text, emit="neutral-bc")
    assert "@sq_kernel" in ptx2ir.translate(neutral, remarks=True)
    assert "remark: kernel sq: folded" in capsys.readouterr().err


def test_translate_only_checks(text):
    assert ptx2ir.translate(text, check=True) == ""
    with pytest.raises(ptx2ir.Error):
        ptx2ir.translate(BAD, check=True)


@pytest.mark.parametrize(
    "options",
    [{"target": "z80"}, {"opt": 4}, {"emit": "exe"}, {"kernel": "x"}, {"block": 2000}],
)
def test_a_wrong_option(text, options):
    with pytest.raises(ValueError):
        ptx2ir.translate(text, **options)
    with pytest.raises(TypeError, match="traget"):
        ptx2ir.translate(text, traget="generic")


def test_a_second_process_uses_the_cache(root, tmp_path):
    script = "import pathlib, ptx2ir\n"
    script += "ptx2ir.Module(pathlib.Path('kernels/sq.ptx'))['sq'](1, 32, 0, 0, 0)"

    def run():
        env = {**os.environ, "PTX2IR_CACHE": str(tmp_path)}
        subprocess.run([sys.executable, "-c", script], cwd=root, env=env, check=True)
        return {path: path.stat().st_ino for path in tmp_path.rglob("*")}

    first = run()
    assert first
    assert run() == first


def test_the_version_is_the_projects(root):
    project = (root / "tools/python/pyproject.toml").read_text()
    assert f'\nversion = "{ptx2ir.__version__}"\n' in project


def test_the_stubs_name_all_of_the_native_module(root):
    stubs = (root / "tools/python/ptx2ir/_native.pyi").read_text()
    public = [name for name in dir(ptx2ir._native) if not name.startswith("_")]
    for owner in [getattr(ptx2ir._native, name) for name in public]:
        if isinstance(owner, type):
            public += [name for name in vars(owner) if not name.startswith("_")]
    assert set(public) == set(re.findall(r"(?:def|class) ([^_\s]\w*)", stubs))


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_first_example_prints_what_it_says(root, page):
    blocks = re.findall(r"(?:^    .*\n|^\n)+", (root / page).read_text(), re.MULTILINE)
    example = textwrap.dedent(next(b for b in blocks if "ptx2ir.Module(" in b))
    output = subprocess.check_output([sys.executable, "-c", example], cwd=root)
    assert output.decode().splitlines() == re.findall(r"print\(.*# (.*)", example)
