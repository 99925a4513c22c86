"""Configures lit. ptx2ir_add_lit_tests() in CMake passes the parameters."""

import importlib
import os
import platform
import shlex
import shutil
from typing import Any

# lit defines these before it runs the file.
config: Any = globals()["config"]
params: dict[str, str] = globals()["lit_config"].params

config.name = "ptx2ir"
config.test_format = importlib.import_module("lit.formats").ShTest(False)
config.suffixes = [".ptx", ".ll", ".test", ".c"]
config.excludes = ["Inputs", "Wide"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(params["build"], "test")

config.environment["PATH"] = os.pathsep.join(
    [os.path.join(params["build"], "bin"), params["llvm"], os.environ["PATH"]]
)
config.environment["PTX2IR_CACHE"] = "off"
config.environment["CMAKE_GENERATOR"] = params["generator"]
root = os.path.dirname(config.test_source_root)
runtime = [
    "-I" + os.path.join(root, "include"),
    os.path.join(params["build"], "lib", "libptx2ir-rt.a"),
    "-fopenmp",
    "-lm",
]
config.substitutions += [
    ("%runtime", shlex.join(runtime)),
    ("%build", shlex.quote(params["build"])),
    ("%clang", shlex.quote(params["clang"])),
    ("%cmake", shlex.quote(params["cmake"])),
    ("%cxx", shlex.quote(params["cxx"])),
    ("%kernels", shlex.quote(os.path.join(root, "kernels"))),
    ("%exits", "sh " + shlex.quote(os.path.join(root, "test", "exits.sh"))),
]

config.available_features.add(platform.machine())
tools = ["ccache", "gdb", "make", "meson", "nvcc", "ptxas"]
config.available_features.update(filter(shutil.which, tools))
if os.path.exists(os.path.join(params["build"], "lib", "libptx2ir-cudart.a")):
    config.available_features.add("cudart")
if os.path.exists(os.path.join(params["build"], "lib", "libptx2ir-cublas.so")):
    config.available_features.add("cublas")
for arch in ["aarch64", "riscv64"]:
    runner = os.path.join(params["build"], "lib", "Harness", "Cross", arch + ".o")
    if os.path.exists(runner) and shutil.which("qemu-" + arch):
        config.available_features.add("qemu-" + arch)
if "PTX2IR_REQUIRE_TOOLS" in os.environ:
    # The tests that need these then run, and fail if they are missing.
    config.available_features.update(["gdb", "make", "meson"])
    if "nvcc" in config.available_features:
        config.available_features.add("cudart")
if os.environ.get("PTX2IR_LONG_TESTS"):
    config.available_features.add("long")
