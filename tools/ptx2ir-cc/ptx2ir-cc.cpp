//===- ptx2ir-cc.cpp - The command that stands in for nvcc ----------------===//

#include "common/PlainManPage.h"
#include "ptx2ir/CC/Build.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace ptx2ir::cc;

constexpr char Help[] = R"(Builds a whole CUDA program for the CPU.
Usage: ptx2ir-cc [nvcc's usual flags] FILE... [-o OUTPUT]

Among nvcc's flags:
  -c -dc -dlink -lib -shared -ptx -E -M -run -o -x -v -keep -ccbin
  -I -isystem -include -D -U -L -l -std -O -MD -MF -Xcompiler -Xlinker
  -arch -gencode -rdc -g -G -lineinfo -fmad -use_fast_math -extended-lambda

Its own:
  --toolkit-root        Print a folder that passes for a CUDA toolkit
  --jit                 Translate each kernel at its first launch
  --no-ptxas            Don't ask ptxas whether a GPU would take the kernels
  -fsanitize=address    Check the accesses of kernels and host code
  --device-arch sm_XX   The GPU to stand for, when -gencode offers several
  --cuda-compiler PATH  nvcc or clang++ (default: nvcc if there is one)
  --mcpu NAME           The processor to compile kernels for (default: this one)
  --simt fold|thread    Warps as vector lanes (default), or one thread at a time
  --relaxed             Trade bit-exactness for speed
  --remarks             Say how each kernel was compiled
  -mllvm OPTION         For the translator's LLVM, such as -print-after-all

Examples:
  ptx2ir-cc -arch=sm_80 app.cu more.cpp -o app
  make NVCC=ptx2ir-cc
  cmake -B build -DCMAKE_CUDA_COMPILER=ptx2ir-cc

PTX2IR_JIT=1, PTX2IR_NO_PTXAS=1, PTX2IR_RELAXED=1 and PTX2IR_DEVICE_ARCH=sm_XX
stand for those options. NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS may hold any.
Compiled kernels are kept in ~/.cache/ptx2ir. PTX2IR_CACHE names another
folder, or is "off".

Exit codes: 0 done, 1 bad or unsupported input, 2 wrong command line,
77 ptx2ir was built without CUDA's headers.
)";

static int fail(int Code, Error E) {
  WithColor::error(errs(), "ptx2ir-cc") << toString(std::move(E)) << '\n';
  return Code;
}

/// Whether an nvcc on the path may lead back to a ptx2ir-cc: a link to one or
/// to ccache, or a script that runs one.
static bool isStandIn(const std::string &Nvcc, StringRef Self) {
  SmallString<128> Real;
  if (sys::fs::real_path(Nvcc, Real) || sys::fs::equivalent(Real, Self) ||
      !sys::path::filename(Real).contains("nvcc"))
    return true;
  auto File = MemoryBuffer::getFile(Real, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  return File && (*File)->getBuffer().starts_with("#!") &&
         (*File)->getBuffer().contains("ptx2ir");
}

static std::string findCudaCompiler(StringRef Self) {
  std::string Path = sys::Process::GetEnv("PATH").value_or("") +
                     ":" PTX2IR_CUDA_INCLUDE_DIR "/../bin";
  for (StringRef Directory : split(Path, sys::EnvPathSeparator))
    if (ErrorOr<std::string> Nvcc = sys::findProgramByName("nvcc", Directory);
        Nvcc && !isStandIn(*Nvcc, Self))
      return *Nvcc;
  return PTX2IR_CLANG;
}

/// The libraries are found from the program, so an installation may be moved.
static Expected<Installation> findInstallation(const char *Argv0) {
  Installation Result{PTX2IR_CUDA_INCLUDE_DIR,
                      PTX2IR_CUDART_VERSION / 1000,
                      {},
                      PTX2IR_OPENMP_LIBRARY};
  if (Result.CudaIncludeDir.empty())
    return createStringError(
        "ptx2ir was built without CUDA's headers, so it has no CUDA runtime; "
        "install the toolkit and configure ptx2ir again");
  std::string Program =
      sys::fs::getMainExecutable(Argv0, reinterpret_cast<void *>(&fail));
  Result.CudaCompiler = findCudaCompiler(Program);
  for (StringRef Directory : {PTX2IR_BIN_TO_LIB, "../lib"}) {
    SmallString<128> Path = sys::path::parent_path(Program);
    sys::path::append(Path, Directory);
    sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    Result.LibraryDir = Path.str();
    if (sys::fs::exists(Result.LibraryDir + "/libptx2ir-cudart.a"))
      return Result;
  }
  return createStringError("can't find libptx2ir-cudart.a from " + Program);
}

int main(int Argc, char **Argv) {
  // LLVM would handle even the signals that nohup has us ignore.
  SmallVector<int> Ignored;
  for (int Signal : Interrupts)
    if (std::signal(Signal, SIG_DFL) == SIG_IGN)
      Ignored.push_back(Signal);
  InitLLVM Init(Argc, Argv);
  for (int Signal : Ignored)
    std::signal(Signal, SIG_IGN);
  setBugReportMsg("ptx2ir-cc crashed. Please report it, with the input.\n");
  if (Argc == 2 && StringRef(Argv[1]) == "--help-man") {
    ptx2ir::printPlainManPage("ptx2ir-cc", Help, outs());
    return 0;
  }
  Expected<Options> Opts =
      parseOptions(ArrayRef<const char *>(Argv + 1, Argv + Argc));
  if (!Opts)
    return fail(2, Opts.takeError());
  // Scripts pick nvcc's --help and --version apart, so under that name they get
  // nvcc's own words and no others.
  bool IsNvcc = sys::path::filename(Argv[0]) == "nvcc";
  if (Opts->Goal == Action::Help && !IsNvcc) {
    outs() << Help;
    return 0;
  }
  if (sys::Process::GetEnv(NestedVariable))
    return fail(1, createStringError("the compiler that it ran is ptx2ir-cc "
                                     "again; name nvcc with --cuda-compiler"));
  if (Error E = ptx2ir::parseLLVMOptions(Opts->LLVMOptions))
    return fail(2, std::move(E));
  Expected<Installation> Installed = findInstallation(Argv[0]);
  if (Opts->Goal == Action::Version) {
    // CMake looks for the lines of nvcc's that follow ours.
    if (!IsNvcc)
      (outs() << "ptx2ir-cc " PTX2IR_VERSION " (LLVM " LLVM_VERSION_STRING
                 ")\n")
          .flush();
    if (!Installed) {
      consumeError(Installed.takeError());
      return 0;
    }
  }
  if (!Installed)
    return fail(77, Installed.takeError());
  // A package may have come from another machine. Some builds work even so.
  if (!sys::fs::exists(Installed->CudaIncludeDir))
    WithColor::warning(errs(), "ptx2ir-cc")
        << "the CUDA toolkit that ptx2ir was built with is not at "
        << sys::path::parent_path(Installed->CudaIncludeDir)
        << "; make that a link to yours\n";
  if (Opts->Goal == Action::ToolkitRoot) {
    outs() << Installed->toolkit() << '\n';
    return 0;
  }
  Expected<int> Code = build(*Opts, *Installed);
  return Code ? *Code : fail(1, Code.takeError());
}
