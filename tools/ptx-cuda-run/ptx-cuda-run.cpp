//===- ptx-cuda-run.cpp - Runs kernels on an NVIDIA GPU -------------------===//
//
// It needs nothing but the driver, so it can be copied to another machine.
//
//===----------------------------------------------------------------------===//

#include "Launch.h"

#include <charconv>
#include <iostream>

using namespace ptx2ir::cuda;
using std::filesystem::path;

constexpr const char *Usage =
    R"(Usage: ptx-cuda-run [--only-gpu] DIRECTORY/FILE.ptx
       ptx-cuda-run --all RESULTS SECONDS DIRECTORY/FILE.ptx...

Runs a kernel of FILE.ptx on an NVIDIA GPU, as DIRECTORY/launch describes:

  kernel NAME
  grid X Y Z
  block X Y Z
  cluster X Y Z
  cooperative           all blocks run at once, as grid.sync() needs
  shared BYTES
  repeat COUNT
  value | in | inout    one line for each parameter, in order
  image                 after in, makes it a texture; after inout, a surface
  map                   after in or inout, passes the tensor map DIRECTORY/N.map,
                        with the buffer's address in its first 8 bytes

Parameter N, counting from 1, is the bytes of DIRECTORY/N.in or a buffer that
starts with them. An inout buffer is restored before each launch, and is written
to DIRECTORY/N.out. The launch times go to DIRECTORY/milliseconds. The bytes of
an image are a CUDA_ARRAY3D_DESCRIPTOR with the count of mipmap levels in its
last four, a CUDA_TEXTURE_DESC, and the texels.

--all runs each file on the first GPU, for at most SECONDS, and gives it a line
in RESULTS/log. Its output is the inout buffers and then the printed lines,
sorted, or "faulted". Unless the CRC-32 of that is what DIRECTORY/FILE.digest
says, it is kept in RESULTS, up to 15 MiB in all. A file that fails does not
affect the exit code.

If libcuda.so.1 is ptx2ir's own, kernels run on the CPU. A note says so, and the
log has a line for "cpu" in place of "gpu". --only-gpu refuses that driver.

Exit codes: 0 done, 1 bad input, 2 wrong command line, 3 the kernel faulted,
77 there is no driver or no suitable GPU.
)";

static ExitCode runOne(const path &Ptx, bool AcceptsCpu) {
  Driver GPU(AcceptsCpu);
  Results R = run(GPU, Ptx);
  for (const auto &[Number, Bytes] : R.Outputs)
    writeFile(Ptx.parent_path() / (std::to_string(Number) + ".out"), Bytes);
  writeFile(Ptx.parent_path() / "milliseconds", R.Milliseconds);
  return ExitDone;
}

/// 0 if \p Text is not a number.
static unsigned parseNumber(std::string_view Text) {
  unsigned Number = 0;
  const char *End = std::to_address(Text.end());
  return std::from_chars(Text.data(), End, Number).ptr == End ? Number : 0;
}

int main(int Argc, char **Argv) {
  std::string_view First = Argc > 1 ? Argv[1] : "-";
  try {
    if (Argc == 2 && !First.starts_with("-"))
      return runOne(First, /*AcceptsCpu=*/true);
    if (Argc == 3 && First == "--only-gpu")
      return runOne(Argv[2], /*AcceptsCpu=*/false);
    if (Argc > 4 && First == "--all" && parseNumber(Argv[3]))
      return runAll(Argv[2], parseNumber(Argv[3]), {Argv + 4, Argv + Argc});
  } catch (const Failure &F) {
    std::cerr << "ptx-cuda-run: error: " << F.Message << "\n";
    return F.Code;
  }
  bool IsAsked = First == "--help" || First == "-h";
  (IsAsked ? std::cout : std::cerr) << Usage;
  return IsAsked ? ExitDone : ExitUsage;
}
