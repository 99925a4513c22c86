//===- ptx2ir.cpp - The translator's command line -------------------------===//

#include "common/CommandLine.h"
#include "ptx2ir/Driver/Compilation.h"
#include "ptx2ir/Driver/OutputFiles.h"
#include "ptx2ir/Support/Meter.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace ptx2ir;

namespace {
struct Request {
  std::vector<std::string> Inputs;
  std::string Output, Emit;
  CompileOptions Options;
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
      ->type_name("ll|bc|asm|obj|header|neutral|neutral-bc");
  TargetOptions &Target = R.Options.Target;
  addTargetOption(App, Target, "--target", "target", "TRIPLE",
                  "Default: this machine");
  addTranslationOptions(App, Target);
  App.add_flag("-g", Target.DebugInfo, "Write debug information");
  App.add_option("--kernel", R.Options.Kernels,
                 "Only this kernel and what it needs; may be repeated")
      ->type_name("NAME")
      ->allow_extra_args(false);
  App.add_flag("--check", R.CheckOnly,
               "Write nothing; report what is wrong or unsupported");
  addTargetOption(
      App, Target, "--simt", "simt", "fold|thread",
      "CPUs: warps as vector lanes (default), or one thread at a time");
  addTargetOption(App, Target, "--block", "block", "X[,Y[,Z]]",
                  "CPUs: compile for this block shape alone");
  addTargetOption(App, Target, "-j,--jobs", "jobs", "N",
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
  if (R.Emit == "neutral" && sys::path::extension(R.Output) == ".bc")
    R.Emit = "neutral-bc";
  if (Error E = R.Options.set("emit", R.Emit))
    return E;
  if (Error E = R.Options.check())
    return E;
  if (R.CheckOnly)
    return Error::success();
  if (R.Output == "-" && isBinary(R.Options.Emit) &&
      sys::Process::StandardOutIsDisplayed())
    return createStringError("refusing to write binary data to a terminal");
  return checkNotAnInput(R.Output, R.Inputs);
}

static Error translate(const Request &R, Meter &Progress) {
  Progress.start("reading");
  Expected<Compilation> Input =
      Compilation::readFiles(R.Inputs, {R.Options.Kernels, printMessage});
  if (!Input)
    return Input.takeError();
  if (R.CheckOnly)
    return Input->check(R.Options);
  Expected<std::string> Contents = Input->compile(R.Options);
  Progress.finish();
  if (!Contents)
    return Contents.takeError();
  return writeFiles(OutputFile{R.Output, *Contents});
}

/// Prints \p E, unless it is one of messages, which were printed as they came.
static int conclude(const CLI::App &App, Error E) {
  if (!E)
    return ExitDone;
  ExitCode Code = E.isA<OptionError>() ? ExitUsage : ExitBadInput;
  if (!E.isA<MessageError>())
    return fail(App, Code, std::move(E));
  consumeError(std::move(E));
  return Code;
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
  bool ShowsProgress =
      errs().is_displayed() && !R.Options.Target.Explain && !MessagesAreJSON;
  Meter Progress(ShowsProgress ? &errs() : nullptr);
  R.Options.Target.Progress = &Progress;
  R.Options.Store = Cache::ifNamed();
  Error E = translate(R, Progress);
  Progress.finish();
  int Code = conclude(App, std::move(E));
  if (R.TimeReport)
    Progress.report(errs());
  return Code;
}
