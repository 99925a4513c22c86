//===- Compile.cpp - Translating a back end's kernel ----------------------===//

#include "Compile.h"

#include "ptx2ir/Driver/Workspace.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ptx2ir;

/// Returns false after reporting the errors of compiling, or of \p Use.
static bool
compileAndUse(const BackendContext &Context,
              const ptx2ir::TargetOptions &Options, CodeFormat Format,
              function_ref<Error(StringRef, ptx2ir::Target &)> Use) {
  auto Succeeds = [&](Error E) {
    if (!E)
      return true;
    Context.Diags.error(Context.Kernel.Loc, toString(std::move(E)));
    return false;
  };
  Expected<Translator> Compiler =
      Translator::create(Context.Source, Options, Context.Diags);
  if (!Compiler)
    return Succeeds(Compiler.takeError());
  auto Compile = [&] {
    LLVMContext IRContext;
    std::optional<std::string> Code;
    if (auto M = Compiler->translate(&Context.Kernel, IRContext))
      Succeeds(Compiler->emit(*M, Format).moveInto(Code));
    return Code;
  };
  std::optional<std::string> Code =
      Compiler->cached(Context.Options.Compiled, &Context.Kernel,
                       "kernel " + Twine(to_underlying(Format)), Compile);
  return Code && Succeeds(Use(*Code, Compiler->getTarget()));
}

static Expected<std::string> compileWithClang(const std::string &Clang,
                                              StringRef IR,
                                              const TargetMachine &Machine,
                                              unsigned OptLevel) {
  Workspace Files;
  std::string Path;
  if (Error E = Files.write("kernel.ll", IR).moveInto(Path))
    return E;
  const Triple &TT = Machine.getTargetTriple();
  std::vector<std::string> Command = {Clang, "--target=" + TT.str(),
                                      "-O" + utostr(OptLevel), Path};
  // What an AMD runtime loads is linked already.
  if (TT.isAMDGCN())
    append_values(Command, "-nogpulib",
                  "-mcpu=" + Machine.getTargetCPU().str());
  else
    append_values(Command, "-fPIC", "-c");
  if (Error E = Files.build("kernel.o", std::move(Command)).takeError())
    return E;
  return Files.read("kernel.o");
}

Outcome
ptx2ir::buildObject(const BackendContext &Context, const TargetOptions &Options,
                    function_ref<Error(StringRef, ptx2ir::Target &)> Use) {
  auto Ending = [](bool Succeeded) {
    return Succeeded ? Outcome::Done : Outcome::Refused;
  };
  if (!Options.LLVMVersion)
    return Ending(compileAndUse(Context, Options, CodeFormat::Object, Use));

  std::string Name = "clang-" + utostr(Options.LLVMVersion);
  ErrorOr<std::string> Clang = sys::findProgramByName(Name);
  if (!Clang) {
    Context.Diags.error(Context.Kernel.Loc, Name + " was not found");
    return Outcome::Unavailable;
  }
  auto Finish = [&](StringRef IR, ptx2ir::Target &TheTarget) {
    Expected<std::string> Object =
        compileWithClang(*Clang, IR, *TheTarget.getMachine(), Options.OptLevel);
    return Object ? Use(*Object, TheTarget) : Object.takeError();
  };
  return Ending(compileAndUse(Context, Options, CodeFormat::Text, Finish));
}

std::optional<std::string> ptx2ir::compileKernel(const BackendContext &Context,
                                                 const TargetOptions &Options,
                                                 CodeFormat Format) {
  std::optional<std::string> Result;
  compileAndUse(Context, Options, Format,
                [&](StringRef Code, ptx2ir::Target &) {
                  Result = Code;
                  return Error::success();
                });
  return Result;
}
