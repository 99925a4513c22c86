//===- Programs.cpp - Reading and translating, for C ----------------------===//

#include "Calls.h"

#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Sema/Walk.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::capi;

ptx2ir_program::ptx2ir_program(Compilation Checked)
    : Input(std::move(Checked)) {
  auto Keep = [&](StringRef Text) { return Texts.emplace_back(Text).c_str(); };
  for (const ptx::Function &Kernel : kernelsOf(Input.source())) {
    Kernels.push_back({Keep(Kernel.Name),
                       Keep(Input.isNeutral() ? "" : describeSignature(Kernel)),
                       Kernel.Sig.Parameters.size()});
    auto &List = Parameters.emplace_back();
    for (const ptx::Parameter &P : Kernel.Sig.Parameters)
      List.push_back(
          {Keep(P.Name), Keep(spelling(P.Ty)), P.Size, P.Align, P.IsArray});
  }
}

ptx2ir_result ptx2ir_read(const ptx2ir_source *Sources, size_t Count,
                          ptx2ir_program **Program) {
  give(Program, nullptr);
  return call([&](Messages &Said) -> Error {
    if (Error E = require({{"sources", Sources}, {"program", Program}}))
      return E;
    std::vector<MemoryBufferRef> Inputs;
    for (const ptx2ir_source &Source : ArrayRef(Sources, Count)) {
      if (Error E = require({{"a source's bytes", Source.bytes}}))
        return E;
      Inputs.emplace_back(
          StringRef(static_cast<const char *>(Source.bytes), Source.size),
          Source.name ? Source.name : "<ptx>");
    }
    Expected<Compilation> Input = Compilation::read(Inputs);
    if (!Input)
      return Input.takeError();
    Said = Input->takeMessages();
    *Program = new ptx2ir_program(std::move(*Input));
    return Error::success();
  });
}

void ptx2ir_free_program(ptx2ir_program *Program) { delete Program; }

const ptx2ir_kernel_info *ptx2ir_get_kernel(const ptx2ir_program *Program,
                                            size_t Index) {
  return Program && Index < Program->Kernels.size() ? &Program->Kernels[Index]
                                                    : nullptr;
}

const ptx2ir_parameter_info *ptx2ir_get_parameter(const ptx2ir_program *Program,
                                                  size_t Kernel, size_t Index) {
  const ptx2ir_kernel_info *Info = ptx2ir_get_kernel(Program, Kernel);
  return Info && Index < Info->parameter_count
             ? &Program->Parameters[Kernel][Index]
             : nullptr;
}

ptx2ir_result ptx2ir_translate(ptx2ir_program *Program,
                               const ptx2ir_options *Given, char **Output,
                               size_t *Size) {
  give(Output, nullptr);
  give(Size, 0);
  return call([&](Messages &Said) -> Error {
    if (Error E = require({{"program", Program}, {"output", Output}}))
      return E;
    Expected<CompileOptions> Options = readOptions(Given);
    if (!Options)
      return Options.takeError();
    Options->Store = Cache::ifNamed();
    std::scoped_lock Lock(Program->Lock);
    Expected<std::string> Bytes = Program->Input.compile(*Options);
    Said = Program->Input.takeMessages();
    if (!Bytes)
      return Bytes.takeError();
    *Output = new char[Bytes->size() + 1];
    std::memcpy(*Output, Bytes->c_str(), Bytes->size() + 1);
    give(Size, Bytes->size());
    return Error::success();
  });
}

// NOLINTNEXTLINE(readability-non-const-parameter): as with free().
void ptx2ir_free_output(char *Output) { delete[] Output; }
