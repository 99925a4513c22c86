//===- Kernel.cpp - Emulating code that ptx2ir would not write ------------===//

#include "Kernel.h"

#include "ptx2ir/Driver/Workspace.h"
#include "ptx2ir/Emulator/Emulator.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::test {

static constexpr unsigned Threads = 64;

static Expected<std::string> compile(StringRef Chip, const Twine &Body) {
  Workspace Files;
  std::string Path;
  if (Error E = Files
                    .write("k.ll", (R"(
    target triple = "amdgcn-amd-amdhsa"
    @lds = internal addrspace(3) global i32 poison
    define amdgpu_kernel void @k(ptr addrspace(1) %out) {
    entry:
      %tid = call i32 @llvm.amdgcn.workitem.id.x()
      %mine = getelementptr i32, ptr addrspace(1) %out, i32 %tid
    )" + Body + "\n ret void }")
                                       .str())
                    .moveInto(Path))
    return E;
  if (Error E =
          Files
              .build("k.hsaco", {PTX2IR_CLANG, "--target=amdgcn-amd-amdhsa",
                                 "-mcpu=" + Chip.str(), "-nogpulib", "-O2",
                                 "-Xclang", "-disable-llvm-passes", Path})
              .takeError())
    return E;
  return Files.read("k.hsaco");
}

Emulated runIR(StringRef Chip, const Twine &Body, std::vector<uint32_t> Words) {
  Expected<std::string> CodeObject = compile(Chip, Body);
  if (!CodeObject)
    return {toString(CodeObject.takeError())};
  Words.resize(Threads);
  emu::Buffer Out = {{reinterpret_cast<uint8_t *>(Words.data()), 4 * Threads}};
  Error E = emu::run(*CodeObject, "k", {{1}, {Threads}, 0, {Out}}).takeError();
  bool IsFault = E.isA<emu::Fault>();
  return {toString(std::move(E)), IsFault, std::move(Words)};
}

Emulated runAssembly(StringRef Chip, StringRef Text,
                     std::vector<uint32_t> Words) {
  return runIR(Chip,
               "%word = load i32, ptr addrspace(1) %mine\n"
               "%new = call i32 asm sideeffect \"" +
                   Text +
                   "\", \"=&{v0},{v1},{v2},{v[4:5]},~{v3},~{v6},~{v7},"
                   "~{s[20:23]},~{vcc}\"(i32 %tid, i32 %word, "
                   "ptr addrspace(1) %mine)\n"
                   "store i32 %new, ptr addrspace(1) %mine",
               std::move(Words));
}

} // namespace ptx2ir::test
