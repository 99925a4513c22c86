//===- Compile.cpp - Translating a back end's kernel ----------------------===//

#include "Compile.h"

#include "ptx2ir/Driver/NeutralFile.h"
#include "ptx2ir/Driver/Workspace.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ptx2ir;

/// The launch is made for the PTX's kernel, so the other must take the same.
static std::optional<NeutralFile> readInPlaceOf(const BackendContext &Context,
                                                LLVMContext &IRContext) {
  const MemoryBuffer &Given = *Context.Options.Neutral;
  const ptx::Function &Kernel = Context.Kernel;
  std::optional<NeutralFile> File =
      readNeutral(MemoryBuffer::getMemBufferCopy(Given.getBuffer(),
                                                 Given.getBufferIdentifier()),
                  IRContext, /*KeepDebugInfo=*/false, Context.Diags);
  if (!File)
    return std::nullopt;
  auto IsAlike = [](const Argument &Ours, const ptx::Parameter &Theirs) {
    return Ours.getParamByRefType()->getArrayNumElements() == Theirs.Size &&
           Ours.getParamAlign() == Align(Theirs.Align);
  };
  const ptx::Function *Found = File->Outline->findFunction(Kernel.Name);
  if (Found && equal(File->IR->getFunction(Kernel.Name)->args(),
                     Kernel.Sig.Parameters, IsAlike))
    return File;
  Context.Diags.error(
      Kernel.Loc, "'" + Given.getBufferIdentifier() +
                      "' has no kernel with this name and these parameters");
  return std::nullopt;
}

/// Returns false after reporting the errors of compiling, or of \p Use.
static bool
compileAndUse(const BackendContext &Context, ptx2ir::TargetOptions Options,
              CodeFormat Format,
              function_ref<Error(StringRef, ptx2ir::Target &)> Use) {
  auto Succeeds = [&](Error E) {
    if (!E)
      return true;
    Context.Diags.error(Context.Kernel.Loc, toString(std::move(E)));
    return false;
  };
  LLVMContext IRContext;
  std::optional<NeutralFile> File;
  if (Context.Options.Neutral) {
    File = readInPlaceOf(Context, IRContext);
    if (!File)
      return false;
    // The IR has been fused already, and NVPTX must leave ptxas no more to do.
    Options.Fmad = false;
  }
  const ptx::Module &Source = File ? *File->Outline : Context.Source;
  const ptx::Function *Kernel = Source.findFunction(Context.Kernel.Name);
  Expected<Translator> Compiler =
      Translator::create(Source, Options, Context.Diags);
  if (!Compiler)
    return Succeeds(Compiler.takeError());
  auto Compile = [&] {
    if (Format == CodeFormat::Object)
      Compiler->forgoNames(IRContext);
    std::optional<std::string> Code;
    if (auto M = File ? Compiler->translate(Kernel, *File)
                      : Compiler->translate(Kernel, IRContext))
      Succeeds(Compiler->emit(*M, Format).moveInto(Code));
    return Code;
  };
  std::optional<std::string> Code = Compiler->cached(
      Context.Options.Compiled, Kernel,
      (File ? "neutral kernel " : "kernel ") + Twine(to_underlying(Format)),
      Compile);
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
