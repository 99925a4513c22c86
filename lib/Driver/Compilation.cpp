//===- Compilation.cpp - Inputs, and all that can be made of them ---------===//
//
// Neutral IR is kept as text, and read again for each stage: a stage uses up
// its module, and makes its result in the caller's context.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Driver/Compilation.h"
#include "ptx2ir/Driver/Header.h"
#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Driver/NeutralFile.h"
#include "ptx2ir/Driver/ReadIR.h"
#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/Sema/Reader.h"
#include "ptx2ir/Syntax/Input.h"
#include "ptx2ir/ptx2ir.h"

#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ptx2ir;

using ModuleOrError = Expected<std::unique_ptr<Module>>;

static bool stopsAtNeutral(OutputKind Kind) {
  using enum OutputKind;
  return is_contained({Header, NeutralText, NeutralBitcode}, Kind);
}

static CodeFormat getFormat(OutputKind Kind) {
  if (Kind == OutputKind::Assembly)
    return CodeFormat::Assembly;
  if (Kind == OutputKind::Object)
    return CodeFormat::Object;
  return isBinary(Kind) ? CodeFormat::Bitcode : CodeFormat::Text;
}

static Error blameOptions(Error E) {
  return make_error<OptionError>(toString(std::move(E)));
}

namespace {
/// Takes the messages that LLVM's own handler would print, and for an error
/// exit on. Its remarks appear only if its options ask for them.
struct Listener : DiagnosticHandler {
  explicit Listener(Diagnostics &Diags) : Diags(Diags) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() == DS_Remark)
      return false;
    std::string Text;
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    if (Info.getSeverity() == DS_Error)
      Diags.error({}, Text);
    else
      Diags.warning({}, Text);
    return true;
  }

  Diagnostics &Diags;
};
} // namespace

/// What one call of a stage works with.
class Compilation::Job {
public:
  Job(Compilation &Parent, LLVMContext &Context, const CompileOptions &Options)
      : Parent(Parent), Diags(*Parent.Diags), Context(Context),
        Options(Options), CallersHandler(Context.getDiagnosticHandler()) {
    Context.setDiagnosticHandler(std::make_unique<Listener>(Diags));
  }
  ~Job() { Context.setDiagnosticHandler(std::move(CallersHandler)); }

  /// One of these three comes first.
  Error startFromInput();
  Error startFromNeutral(MemoryBufferRef Text, bool KeepDebugInfo);
  Error startFrom(const ptx::Module &Source);

  ModuleOrError translate(bool StopAtNeutral);
  Error checkFitToEmit(const Module &M);
  Expected<std::string> emit(Module &M);
  Expected<std::string> compile();

private:
  Compilation &Parent;
  Diagnostics &Diags;
  LLVMContext &Context;
  const CompileOptions &Options;
  std::unique_ptr<DiagnosticHandler> CallersHandler;
  /// Holds what Neutral points into. That must not become another of the
  /// inputs, which the cache's key has.
  Diagnostics OfText;
  std::optional<NeutralFile> Neutral;
  std::optional<Translator> Compiler;
  std::vector<const ptx::Function *> Kernels;
};

Error Compilation::Job::startFrom(const ptx::Module &Source) {
  if (Error E = Options.check())
    return E;
  if (Parent.IsNeutral && Options.Emit == OutputKind::Header)
    return make_error<OptionError>(
        "a header needs the PTX, for its parameters' types");
  Expected<Translator> Made = Translator::create(Source, Options.Target, Diags);
  if (!Made)
    return blameOptions(Made.takeError());
  Compiler.emplace(std::move(*Made));
  for (const std::string &Name :
       Options.Kernels.empty() ? Parent.Selected : Options.Kernels)
    if (Error E = findKernel(Source, Name).moveInto(Kernels.emplace_back()))
      return blameOptions(std::move(E));
  return Error::success();
}

Error Compilation::Job::startFromNeutral(MemoryBufferRef Text,
                                         bool KeepDebugInfo) {
  Neutral = readNeutral(MemoryBuffer::getMemBuffer(Text), Context,
                        KeepDebugInfo, OfText);
  if (Neutral)
    return startFrom(*Neutral->Outline);
  Diags.report(OfText.takeError());
  return Diags.takeError();
}

Error Compilation::Job::startFromInput() {
  if (!Parent.IsNeutral)
    return startFrom(*Parent.Source);
  const ptx2ir::TargetOptions &Target = Options.Target;
  if (Target.TensorSM || Target.Fmad)
    return make_error<OptionError>(
        Twine(Target.Fmad ? "--fmad" : "--tensor-cores") +
        " applies only to PTX; give it with --emit neutral");
  return startFromNeutral(*Diags.sources().getMemoryBuffer(1),
                          Target.DebugInfo);
}

ModuleOrError Compilation::Job::translate(bool StopAtNeutral) {
  unsigned EarlierErrors = Diags.errorCount();
  auto Run = [&](auto &From) {
    return StopAtNeutral ? Compiler->toNeutral(Kernels, From)
                         : Compiler->translate(Kernels, From);
  };
  std::unique_ptr<Module> M = Neutral ? Run(*Neutral) : Run(Context);
  if (!M || Diags.errorCount() != EarlierErrors)
    return Diags.takeError();
  return M;
}

/// A code generator crashes on IR that is invalid or for another machine.
Error Compilation::Job::checkFitToEmit(const Module &M) {
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (verifyModule(M, &OS)) {
    Diags.error({}, "invalid IR: " + StringRef(Problems).rtrim());
    return Diags.takeError();
  }
  if (stopsAtNeutral(Options.Emit) !=
      (M.getDataLayoutStr() == NeutralDataLayout))
    return make_error<OptionError>(
        stopsAtNeutral(Options.Emit)
            ? "this output is made of neutral IR, from toNeutral()"
            : "this output is made of a target's IR, from toTarget()");
  const TargetMachine *Machine = Compiler->getTarget().getMachine();
  if (!stopsAtNeutral(Options.Emit) && Machine &&
      Machine->getTargetTriple() != M.getTargetTriple())
    return make_error<OptionError>("the IR is not for " +
                                   Machine->getTargetTriple().str());
  return Error::success();
}

Expected<std::string> Compilation::Job::emit(Module &M) {
  if (Options.Emit != OutputKind::Header)
    return Compiler->emit(M, getFormat(Options.Emit));
  for (const ptx::Function &Kernel : kernelsOf(*Parent.Source))
    if (const Function *F = M.getFunction(Kernel.Name);
        F && F->arg_size() != Kernel.Sig.Parameters.size())
      return make_error<OptionError>("a header needs '" + Kernel.Name +
                                     "' to have the parameters of its PTX");
  return makeHeader(*Parent.Source, M);
}

Expected<std::string> Compilation::Job::compile() {
  Error Problem = Error::success();
  std::optional<std::string> Contents = Compiler->cached(
      Options.Store, Kernels, "output " + Twine(to_underlying(Options.Emit)),
      [&]() -> std::optional<std::string> {
        if (Options.Emit == OutputKind::Object && !Neutral)
          Compiler->forgoNames(Context);
        ModuleOrError M = translate(stopsAtNeutral(Options.Emit));
        Expected<std::string> Made = M ? emit(**M) : M.takeError();
        if (Made)
          return std::move(*Made);
        Problem = joinErrors(std::move(Problem), Made.takeError());
        return std::nullopt;
      });
  if (Problem)
    return Problem;
  return std::move(*Contents);
}

Compilation::Compilation(const ReadOptions &Options)
    : Diags(std::make_unique<Diagnostics>(Options.Handler)),
      Selected(Options.Kernels) {}

Error Compilation::load(ArrayRef<MemoryBufferRef> Inputs) {
  if (Inputs.empty())
    return make_error<OptionError>("there is no input");
  IsNeutral = isIR(Inputs.front().getBuffer());
  if (!IsNeutral) {
    // These are only views, as the reader copies the text that it keeps.
    std::vector<std::unique_ptr<MemoryBuffer>> Views;
    for (MemoryBufferRef Input : Inputs)
      Views.push_back(
          MemoryBuffer::getMemBuffer(Input, /*RequiresNullTerminator=*/false));
    Source =
        ptx::readModule(std::move(Views), *Diags, [&](const ptx::Module &M) {
          return selectKernels(M, Selected);
        });
    return Source ? Error::success() : Diags->takeError();
  }
  LLVMContext Context;
  Context.setDiagnosticHandler(std::make_unique<Listener>(*Diags));
  std::optional<NeutralFile> File = readNeutral(
      MemoryBuffer::getMemBufferCopy(Inputs.front().getBuffer(),
                                     Inputs.front().getBufferIdentifier()),
      Context, /*KeepDebugInfo=*/true, *Diags);
  if (!File)
    return Diags->takeError();
  if (Inputs.size() > 1)
    return make_error<OptionError>("neutral IR can't be linked; link its PTX");
  Source = std::move(File->Outline);
  return Error::success();
}

Expected<Compilation> Compilation::read(ArrayRef<MemoryBufferRef> Inputs,
                                        const ReadOptions &Options) {
  Compilation Result(Options);
  if (Error E = Result.load(Inputs))
    return E;
  return Result;
}

Expected<Compilation> Compilation::readFiles(ArrayRef<std::string> Paths,
                                             const ReadOptions &Options) {
  Diagnostics Diags(Options.Handler);
  std::vector<std::unique_ptr<MemoryBuffer>> Files;
  std::vector<MemoryBufferRef> Inputs;
  for (const std::string &Path : Paths)
    if (Files.emplace_back(readInput(Path, Diags)))
      Inputs.push_back(*Files.back());
  if (Diags.hasErrors())
    return Diags.takeError();
  return read(Inputs, Options);
}

Compilation::Place Compilation::locate(SMLoc Loc) const {
  Message At = Diags->makeMessage(Message::Note, Loc, "");
  return {std::move(At.File), At.Line, At.Column};
}

Expected<std::string> Compilation::compile(const CompileOptions &Options) {
  LLVMContext Context;
  Job J(*this, Context, Options);
  if (Error E = J.startFromInput())
    return E;
  return J.compile();
}

Error Compilation::check(const CompileOptions &Options) {
  LLVMContext Context;
  return (stopsAtNeutral(Options.Emit) ? toNeutral(Context, Options)
                                       : toTarget(Context, Options))
      .takeError();
}

ModuleOrError Compilation::toNeutral(LLVMContext &Context,
                                     const CompileOptions &Options) {
  Job J(*this, Context, Options);
  if (Error E = J.startFromInput())
    return E;
  return J.translate(/*StopAtNeutral=*/true);
}

ModuleOrError Compilation::toTarget(LLVMContext &Context,
                                    const CompileOptions &Options) {
  Job J(*this, Context, Options);
  if (Error E = J.startFromInput())
    return E;
  return J.translate(/*StopAtNeutral=*/false);
}

ModuleOrError Compilation::toTarget(const Module &Neutral,
                                    const CompileOptions &Options) {
  // By way of text, a broken rule is shown with the instruction that breaks it.
  // Later messages follow the debug locations, which lead to the input.
  std::string Text;
  raw_string_ostream(Text) << Neutral;
  Job J(*this, Neutral.getContext(), Options);
  if (Error E = J.startFromNeutral({Text, "<neutral IR>"},
                                   /*KeepDebugInfo=*/true))
    return E;
  return J.translate(/*StopAtNeutral=*/false);
}

Expected<std::string> Compilation::emit(Module &M,
                                        const CompileOptions &Options) {
  Job J(*this, M.getContext(), Options);
  if (Error E = J.startFrom(*Source))
    return E;
  if (Error E = J.checkFitToEmit(M))
    return E;
  return J.emit(M);
}

ModuleOrError ptx2ir::translatePTX(MemoryBufferRef PTX, LLVMContext &Context,
                                   const TargetOptions &Options) {
  Expected<Compilation> Input = Compilation::read(PTX);
  if (!Input)
    return Input.takeError();
  return Input->toTarget(Context, {Options});
}
