//===- ptx2ir.cpp - The translator's command line -------------------------===//

#include "common/CommandLine.h"
#include "ptx2ir/Driver/Header.h"
#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Driver/NeutralFile.h"
#include "ptx2ir/Driver/OutputFiles.h"
#include "ptx2ir/Driver/ReadIR.h"
#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Sema/Reader.h"
#include "ptx2ir/Support/Meter.h"
#include "ptx2ir/Syntax/Input.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace ptx2ir;

namespace {
struct Request {
  std::vector<std::string> Inputs, Kernels;
  std::string Output, Emit;
  TargetOptions Target;
  bool CheckOnly = false, TimeReport = false;
};
} // namespace

constexpr char Examples[] = R"(Examples:
  ptx2ir kernel.ptx kernel.ll
  ptx2ir kernel.ptx | clang-22 -O2 -x ir -c - -o kernel.o
  ptx2ir --emit header kernel.ptx kernel.h
  ptx2ir --target nvptx64-nvidia-cuda kernel.ptx kernel.ll
  ptx2ir a.ptx b.ptx -o linked.o
  ptx2ir --emit neutral kernel.ptx | ptx2ir - kernel.o

If PTX2IR_CACHE names a folder, outputs are kept there and used again.

Exit codes: 0 done, 1 bad or unsupported input, 2 wrong command line.)";

static void addOptions(CLI::App &App, Request &R) {
  App.footer(Examples);
  App.add_option("FILES", R.Inputs,
                 "INPUT [OUTPUT], or with -o, inputs to link; - is standard "
                 "input or output. INPUT is PTX or neutral IR")
      ->type_name("")
      ->required();
  App.add_option("-o,--output", R.Output, "Default: standard output")
      ->type_name("FILE");
  App.add_option("--emit", R.Emit, "Default: by OUTPUT's extension, else ll")
      ->type_name("")
      ->check(CLI::IsMember({"ll", "bc", "asm", "obj", "header", "neutral"}));
  App.add_option("--target", R.Target.Triple, "Default: this machine")
      ->type_name("TRIPLE");
  addTranslationOptions(App, R.Target);
  App.add_flag("-g", R.Target.DebugInfo, "Write debug information");
  App.add_option("--kernel", R.Kernels,
                 "Only this kernel and what it needs; may be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false);
  App.add_flag("--check", R.CheckOnly,
               "Write nothing; report what is wrong or unsupported");
  App.add_option_function<std::string>(
         "--simt",
         [&](const std::string &Mode) {
           R.Target.Simt = Mode == "fold" ? SimtMode::Fold : SimtMode::Thread;
         },
         "CPUs: warps as vector lanes (default), or one thread at a time")
      ->type_name("")
      ->check(CLI::IsMember({"fold", "thread"}));
  addExtentOption(App, "--block", R.Target.Block,
                  "CPUs: compile for this block shape alone");
  addNumberOption(App, "-j,--jobs", R.Target.Threads, 1, 1024,
                  "Threads for a large module (default: all cores)");
  App.add_flag("--time-report", R.TimeReport, "Say how long each phase took");
}

static bool looksLikePTX(StringRef Path) {
  return Path.ends_with_insensitive(".ptx");
}

static bool looksLikeSource(StringRef Path) {
  return is_contained<StringRef>(
      {".cu", ".cuh", ".c", ".cc", ".cpp", ".cxx", ".rs", ".py"},
      sys::path::extension(Path));
}

/// Fills in what the command line leaves implicit, and checks the rest.
static Error complete(Request &R) {
  if (R.Output.empty() && R.Inputs.size() > 1 && !R.CheckOnly) {
    if (R.Inputs.size() > 2 || (looksLikePTX(R.Inputs[1]) && R.Emit != "asm"))
      return createStringError("to link several inputs, or to write a .ptx "
                               "file, name the output with -o");
    if (looksLikeSource(R.Inputs[1]))
      return createStringError(
          "'" + R.Inputs[1] +
          "' looks like a source file; to write it, name it with -o");
    R.Output = R.Inputs[1];
    R.Inputs.pop_back();
  }
  // The same command line works with and without --check.
  if (R.CheckOnly && R.Output.empty() && R.Inputs.size() == 2 &&
      !looksLikePTX(R.Inputs[1]))
    R.Inputs.pop_back();
  if (R.Output.empty())
    R.Output = "-";
  if (R.Emit.empty())
    R.Emit = StringSwitch<StringRef>(sys::path::extension(R.Output))
                 .Case(".bc", "bc")
                 .Cases({".s", ".S", ".asm", ".ptx"}, "asm")
                 .Cases({".o", ".obj", ".hsaco", ".co"}, "obj")
                 .Cases({".h", ".hpp"}, "header")
                 .Default("ll");
  if (R.Target.LLVMVersion && R.Target.LLVMVersion != LLVM_VERSION_MAJOR &&
      R.Emit != "ll" && R.Emit != "header")
    return createStringError("--llvm-version applies only to --emit ll");
  if (std::optional<Dim3> Block = R.Target.Block)
    if (std::max({Block->X, Block->Y, Block->Z}) > MaxBlockThreads ||
        Block->volume() > MaxBlockThreads)
      return createStringError("--block: a block has at most 1024 threads");
  if (R.CheckOnly)
    return Error::success();
  if (R.Output == "-" && (R.Emit == "bc" || R.Emit == "obj") &&
      sys::Process::StandardOutIsDisplayed())
    return createStringError("refusing to write binary data to a terminal");
  return checkNotAnInput(R.Output, R.Inputs);
}

static CodeFormat getFormat(const Request &R) {
  if (R.Emit == "neutral" && sys::path::extension(R.Output) == ".bc")
    return CodeFormat::Bitcode;
  return StringSwitch<CodeFormat>(R.Emit)
      .Case("bc", CodeFormat::Bitcode)
      .Case("asm", CodeFormat::Assembly)
      .Case("obj", CodeFormat::Object)
      .Default(CodeFormat::Text);
}

/// What neutral IR can't do that PTX can.
static Error checkForNeutralInput(const Request &R) {
  if (R.Inputs.size() > 1)
    return createStringError("neutral IR can't be linked; link its PTX");
  if (R.Emit == "header")
    return createStringError(
        "a header needs the PTX, for its parameters' types");
  if (R.Target.TensorSM || R.Target.Fmad)
    return createStringError(
        Twine(R.Target.Fmad ? "--fmad" : "--tensor-cores") +
        " applies only to PTX; give it with --emit neutral");
  return Error::success();
}

/// \p Neutral is null if the input is PTX, and \p Source its outline otherwise.
static int translate(const CLI::App &App, const Request &R,
                     const ptx::Module &Source, NeutralFile *Neutral,
                     Diagnostics &Diags) {
  Expected<Translator> Compiler = Translator::create(Source, R.Target, Diags);
  if (!Compiler)
    return fail(App, ExitUsage, Compiler.takeError());
  std::vector<const ptx::Function *> Kernels;
  for (const std::string &Name : R.Kernels)
    if (Error E = findKernel(Source, Name).moveInto(Kernels.emplace_back()))
      return fail(App, ExitUsage, std::move(E));

  LLVMContext Context;
  bool StopAtNeutral = R.Emit == "neutral" || R.Emit == "header";
  auto Run = [&](auto &From) {
    return StopAtNeutral ? Compiler->toNeutral(Kernels, From)
                         : Compiler->translate(Kernels, From);
  };
  auto Translate = [&] { return Neutral ? Run(*Neutral) : Run(Context); };
  if (R.CheckOnly)
    return Translate() ? ExitDone : ExitBadInput;
  CodeFormat Format = getFormat(R);
  std::optional<std::string> Contents = Compiler->cached(
      Cache::ifNamed(), Kernels, R.Emit + utostr(to_underlying(Format)),
      [&]() -> std::optional<std::string> {
        std::unique_ptr<Module> M = Translate();
        if (!M)
          return std::nullopt;
        Expected<std::string> Code = R.Emit == "header"
                                         ? makeHeader(Source, *M)
                                         : Compiler->emit(*M, Format);
        R.Target.Progress->finish();
        if (Code)
          return std::move(*Code);
        fail(App, ExitBadInput, Code.takeError());
        return std::nullopt;
      });
  if (!Contents)
    return ExitBadInput;
  if (Error E = writeFiles(OutputFile{R.Output, *Contents}))
    return fail(App, ExitBadInput, std::move(E));
  return ExitDone;
}

static int readAndTranslate(const CLI::App &App, const Request &R) {
  startPhase(R.Target.Progress, "reading");
  Diagnostics Diags(errs());
  std::vector<std::unique_ptr<MemoryBuffer>> Inputs;
  for (const std::string &Path : R.Inputs)
    Inputs.push_back(readInput(Path, Diags));
  if (Diags.hasErrors())
    return ExitBadInput;

  if (!isIR(Inputs.front()->getBuffer())) {
    std::unique_ptr<ptx::Module> Source =
        ptx::readModule(std::move(Inputs), Diags, [&](const ptx::Module &M) {
          return selectKernels(M, R.Kernels);
        });
    return Source ? translate(App, R, *Source, nullptr, Diags) : ExitBadInput;
  }
  LLVMContext Context;
  std::optional<NeutralFile> File = readNeutral(
      std::move(Inputs.front()), Context, R.Target.DebugInfo, Diags);
  if (!File)
    return ExitBadInput;
  if (Error E = checkForNeutralInput(R))
    return fail(App, ExitUsage, std::move(E));
  return translate(App, R, *File->Outline, &*File, Diags);
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  setBugReportMsg("ptx2ir crashed. Please report it, with the input.\n");
  CLI::App App("Translates NVIDIA PTX to LLVM IR.", "ptx2ir");
  Request R;
  addOptions(App, R);
  if (std::optional<int> Code = parseCommandLine(App, Argc, Argv))
    return *Code;
  if (Error E = complete(R))
    return fail(App, ExitUsage, std::move(E));
  // Remarks are progress enough.
  Meter Progress(errs().is_displayed() && !R.Target.Remarks ? &errs()
                                                            : nullptr);
  R.Target.Progress = &Progress;
  int Code = readAndTranslate(App, R);
  Progress.finish();
  if (R.TimeReport)
    Progress.report(errs());
  return Code;
}
