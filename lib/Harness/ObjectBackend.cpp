//===- ObjectBackend.cpp - Back ends that run a CPU's object code ---------===//

#include "ObjectBackend.h"
#include "Compile.h"
#include "ptx2ir/Driver/Workspace.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ptx2ir;

ObjectBackend::ObjectBackend(const BackendContext &Context, StringRef Triple,
                             SimtMode Simt)
    : Backend(Context), Options(Context.Options.Target) {
  Options.Triple = Triple;
  Options.Simt = Simt;
}

static Expected<std::string> compileWithClang(const std::string &Clang,
                                              StringRef IR, const Triple &TT,
                                              unsigned OptLevel) {
  Workspace Files;
  std::string Path;
  if (Error E = Files.write("kernel.ll", IR).moveInto(Path))
    return E;
  if (Error E =
          Files
              .build("kernel.o", {Clang, "--target=" + TT.str(),
                                  "-O" + utostr(OptLevel), "-fPIC", "-c", Path})
              .takeError())
    return E;
  return Files.read("kernel.o");
}

Error ObjectBackend::finishAndLoad(StringRef Code, ptx2ir::Target &TheTarget) {
  const TargetMachine &Machine = *TheTarget.getMachine();
  Expected<std::string> Object =
      Clang.empty() ? Code.str()
                    : compileWithClang(Clang, Code, Machine.getTargetTriple(),
                                       Options.OptLevel);
  if (!Object)
    return Object.takeError();
  return load(*Object, Context.Kernel.Name + "_kernel", Machine);
}

Outcome ObjectBackend::execute(const KernelLaunch &Launch,
                               LaunchResult &Result) {
  if (Options.LLVMVersion && Clang.empty()) {
    std::string Name = "clang-" + utostr(Options.LLVMVersion);
    ErrorOr<std::string> Found = sys::findProgramByName(Name);
    if (!Found)
      return fail(Outcome::Unavailable, Name + " was not found");
    Clang = *Found;
  }

  std::optional<Dim3> Block;
  if (!Context.Options.AnyBlock)
    Block = Launch.Block;
  if (!IsLoaded || Options.Block != Block) {
    Options.Block = Block;
    IsLoaded = compileKernel(
        Context, Options, Clang.empty() ? CodeFormat::Object : CodeFormat::Text,
        std::bind_front(&ObjectBackend::finishAndLoad, this));
  }
  return IsLoaded ? launch(Launch, Result) : Outcome::Refused;
}
