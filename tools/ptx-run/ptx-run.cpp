//===- ptx-run.cpp - Runs one kernel of a PTX file ------------------------===//

#include "Arguments.h"
#include "common/CommandLine.h"
#include "ptx2ir/Check/Report.h"
#include "ptx2ir/Check/Selection.h"
#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Driver/OutputFiles.h"
#include "ptx2ir/Sema/Reader.h"
#include "ptx2ir/Syntax/Input.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/PrettyStackTrace.h"

#include <filesystem>

using namespace llvm;
using namespace ptx2ir;

namespace {
struct Request {
  std::vector<std::string> Words, Inputs;
  std::vector<ArgumentSpec> Arguments;
  std::string Kernel, Backend = "cpu", Compare, Report, IR;
  KernelLaunch Launch;
  BackendOptions Options;
  sim::Statistics Stats;
  /// As the options for the checks give them.
  std::vector<std::string> Checks;
  std::string Picked, Skipped, Json;
};
} // namespace

static std::string makeFooter() {
  std::string Text = R"(Arguments, one for each kernel parameter:
  u32:7, f32:1.5      a value of type u8 to u64, s8 to s64, f16 to f64, bf16,
                      bool, or complex as in c64:1-2j
  bytes:HEX           a value of any size
  in:FILE             a buffer with the file's bytes, or a .npy file's array
  list:TYPE:A,B,...   a buffer with these values
  out:FILE:SIZE       a zeroed buffer, written to FILE afterwards; SIZE is a
                      number of bytes or a shape like 4x8xf32; a FILE of - prints
  inout:FILE:RESULT   both
  map:FIELDS:BUFFER   a tensor map of one of those buffers, by value

Fields of a tensor map, with commas between. Lists are outermost first:
  box=32x64           what one copy moves; for im2col, PIXELSxCHANNELS
  shape=128x256       default: the buffer's
  type=f16            also tf32, f32.ftz, b4x16 and so on; default: the buffer's
  strides=512         bytes, for all dimensions but the last; default: no gaps
  steps=2x1           element strides
  swizzle=128         32, 64, 96, 128, 128.atom32, 128.atom32.flip or 128.atom64
  interleave=16       16 or 32
  fill=nan            default: zero
  mode=im2col         tile, im2col or im2col.w, with lower=HxW and upper=HxW

Back ends:
)";
  for (const BackendInfo &Info : getBackends())
    Text += formatv("  {0,-19} {1}\n", Info.Name, Info.Description);
  return Text + R"(
Examples:
  ptx-run sq.ptx --grid 1 --block 32 list:f32:1,2,3 out:-:3xf32 s32:3
  ptx-run sq.ptx --grid 4 --block 256 in:x.npy out:y.npy:1000xf32 s32:1000

Compiled kernels are kept in ~/.cache/ptx2ir. PTX2IR_CACHE names another
folder, or is "off".

Exit codes: 0 done, 1 bad or unsupported input, 2 wrong command line, 3 the
kernel faulted or the back ends disagree, 77 the back end is not available.)";
}

constexpr const char *CheckGroup = "Checks (cpu, cpu-thread or sim)";
constexpr const char *SimulatorGroup = "Simulator options";

static void addCheckOptions(CLI::App &App, Request &R) {
  auto AddShorthand = [&](const char *Flag, const std::string &Name) {
    return App.add_flag_callback(
        Flag, [&R, Name] { R.Checks.push_back(Name); },
        "The same as --check " + Name);
  };
  for (CLI::Option *Option : {
           App.add_option_function<std::string>(
                  "--check",
                  [&](const std::string &List) { R.Checks.push_back(List); },
                  "Any of memory, race, sync, init and leak, or all")
               ->type_name("LIST")
               ->multi_option_policy(CLI::MultiOptionPolicy::Join)
               ->delimiter(','),
           AddShorthand("--check-races", "race"),
           AddShorthand("--check-unwritten", "init"),
           App.add_option("--check-kernels", R.Picked,
                          "Check only a kernel whose name matches")
               ->type_name("PATTERNS"),
           App.add_option("--check-skip", R.Skipped,
                          "Don't check a kernel whose name matches")
               ->type_name("PATTERNS"),
           App.add_option("--check-json", R.Json,
                          "Write findings and faults as JSON too")
               ->type_name("FILE"),
       })
    Option->group(CheckGroup);
}

static void addSimulatorOptions(CLI::App &App, Request &R) {
  sim::Options &Sim = R.Options.Sim;
  for (CLI::Option *Option : {
           App.add_flag_callback(
               "--trace", [&] { Sim.Trace = &outs(); },
               "Print each warp's instructions and active masks"),
           App.add_flag_callback(
               "--stats", [&] { Sim.Stats = &R.Stats; },
               "Count instructions, divergence and memory traffic"),
           addNumberOption(App, "--seed", Sim.Seed, 0, UINT_MAX,
                           "Vary the schedule (default: 0, in index order)"),
           addNumberOption(App, "--max-instructions", Sim.MaxInstructions, 1,
                           UINT_MAX, "Fault after so many warp instructions"),
       })
    Option->group(SimulatorGroup);
}

/// A check that was asked for must not pass because nothing ran it.
static Error checkOptionGroups(const CLI::App &App, const Request &R) {
  auto EitherOne = [&](bool (BackendInfo::*Can)() const) {
    return (findBackend(R.Backend)->*Can)() ||
           (!R.Compare.empty() && (findBackend(R.Compare)->*Can)());
  };
  for (const CLI::Option *Option : App.get_options()) {
    std::string Group = Option->empty() ? "" : Option->get_group();
    if (Group == SimulatorGroup && !EitherOne(&BackendInfo::simulates))
      return createStringError(Option->get_name() + " needs --backend sim");
    if (Group == CheckGroup && !EitherOne(&BackendInfo::canCheck))
      return createStringError(Option->get_name() +
                               " needs --backend sim, cpu or cpu-thread");
  }
  return Error::success();
}

/// The simulator runs the PTX itself, and the checks point into it.
static Error checkUseOfIR(const Request &R) {
  if (R.IR.empty())
    return Error::success();
  auto Translates = [](StringRef Name) {
    return !Name.empty() && findBackend(Name)->Triple;
  };
  if (!Translates(R.Backend) && !Translates(R.Compare))
    return createStringError("--ir needs a back end that translates");
  if (!R.Checks.empty())
    return createStringError("--ir can't be used with the checks");
  return Error::success();
}

static void addOptions(CLI::App &App, Request &R) {
  std::vector<std::string> Backends;
  for (const BackendInfo &Info : getBackends())
    Backends.push_back(Info.Name.str());
  Backends.push_back(FormerEmulatorName.str());
  CLI::Validator IsBackend = CLI::IsMember(Backends).description("");

  App.footer(makeFooter());
  App.add_option("WORDS", R.Words, "FILE.ptx... ARGUMENT...")
      ->type_name("")
      ->required();
  App.add_option("--kernel", R.Kernel, "Its entry name or demangled name")
      ->type_name("NAME");
  addExtentOption(App, "--grid", R.Launch.Grid, "Blocks")->required();
  addExtentOption(App, "--block", R.Launch.Block, "Threads in a block")
      ->required();
  addExtentOption(App, "--cluster", R.Launch.Cluster,
                  "Blocks in a cluster (default: .reqnctapercluster, or 1)");
  addNumberOption(App, "--shared", R.Launch.SharedBytes, 0, 16 << 20,
                  "Bytes of dynamic shared memory");
  App.add_option("--backend", R.Backend, "Default: cpu")
      ->type_name("NAME")
      ->check(IsBackend);
  App.add_option("--compare", R.Compare,
                 "Run on this back end too, and compare the outputs")
      ->type_name("NAME")
      ->check(IsBackend);
  addNumberOption(App, "--threads", R.Options.Threads, 1, 1024,
                  "Host threads (default: all cores)");
  addNumberOption(App, "--repeat", R.Launch.Repeat, 1, 100'000'000,
                  "Launch N times, restoring the outputs before each");
  App.add_option("--report", R.Report, "Write the launch times as JSON")
      ->type_name("FILE");
  addTranslationOptions(App, R.Options.Target);
  App.add_flag("--any-block", R.Options.AnyBlock,
               "Don't compile for the block's shape");
  App.add_option("--ir", R.IR,
                 "Translate this neutral IR in place of the PTX's kernel")
      ->type_name("FILE");
  addCheckOptions(App, R);
  addSimulatorOptions(App, R);
  App.add_option("--vlen", R.Options.VectorBits,
                 "riscv64: the bits in an emulated vector register")
      ->type_name("128|256|512|1024")
      ->check(CLI::IsMember({128, 256, 512, 1024}).description(""));
}

/// One spelling for a file that need not exist yet.
static std::filesystem::path resolve(StringRef Path) {
  std::error_code Code;
  std::filesystem::path Whole = std::filesystem::weakly_canonical(
      std::filesystem::absolute(Path.str(), Code), Code);
  return Code ? std::filesystem::path(Path.str()) : Whole;
}

/// Sorts the words into inputs and arguments, and checks the outputs' paths.
static Error complete(Request &R) {
  for (const std::string &Word : R.Words) {
    if (R.Arguments.empty() && !ArgumentSpec::isArgument(Word))
      R.Inputs.push_back(Word);
    else if (Error E =
                 ArgumentSpec::parse(Word).moveInto(R.Arguments.emplace_back()))
      return E;
  }
  if (R.Inputs.empty())
    return createStringError("no PTX file was given");

  // Only `inout` says that a file is meant to be updated.
  std::vector<std::string> ReadOnly = R.Inputs, Outputs;
  if (!R.IR.empty())
    ReadOnly.push_back(R.IR);
  if (!R.Report.empty())
    Outputs.push_back(R.Report);
  std::vector<StringRef> Paths = {R.Json};
  for (const ArgumentSpec &Spec : R.Arguments) {
    if (!Spec.Source.empty() && Spec.Source != Spec.Destination)
      ReadOnly.push_back(Spec.Source);
    Paths.push_back(Spec.Destination);
  }
  for (StringRef Path : Paths) {
    if (Path.empty() || Path == "-" || Path == "/dev/null")
      continue;
    if (is_contained(map_range(Outputs, resolve), resolve(Path)))
      return createStringError("'" + Path + "' is named for two outputs");
    Outputs.push_back(Path.str());
  }
  for (const std::string &Output : Outputs)
    if (Error E = checkNotAnInput(Output, ReadOnly))
      return E;
  return Error::success();
}

/// Reports the first difference in each output, and says if there was none.
static bool agree(const Request &R, const BackendContext &Context,
                  const LaunchResult &First, const LaunchResult &Second) {
  for (auto [I, A, B] : enumerate(First.Outputs, Second.Outputs)) {
    size_t At = llvm::mismatch(A, B).first - A.begin();
    if (At == A.size())
      continue;
    size_t Size = std::max(R.Arguments[I].Type.Element.Size, 4U);
    auto Word = [Start = alignDown(At, Size), Size](ArrayRef<uint8_t> Data) {
      return toHex(to_vector(reverse(Data.slice(Start).take_front(Size))),
                   true);
    };
    Context.Diags.error(
        Context.Kernel.Loc,
        formatv("argument {0} first differs at byte {1}, in a word that is "
                "0x{2} on {3} and 0x{4} on {5}",
                I + 1, At, Word(A), R.Backend, Word(B), R.Compare));
  }
  return First.Outputs == Second.Outputs;
}

/// \p Peer is the other back end of a comparison, and --mcpu may be for it.
static std::unique_ptr<Backend> createBackend(StringRef Name, StringRef Peer,
                                              BackendContext Context) {
  const BackendInfo &Info = *findBackend(Name);
  std::string &CPU = Context.Options.Target.CPU;
  if (!CPU.empty() && !Peer.empty() && !Info.knowsCPU(Context) &&
      findBackend(Peer)->knowsCPU(Context))
    CPU.clear();
  // The simulator checks, so that the other runs the code that it usually does.
  if (!Info.simulates() && !Peer.empty() && findBackend(Peer)->simulates())
    Context.Options.Checks = {};
  return Info.Create(Context);
}

static Outcome launch(const Request &R, BackendContext Context,
                      LaunchResult &Result) {
  Context.Options.Output = &outs();
  Outcome First =
      createBackend(R.Backend, R.Compare, Context)->run(R.Launch, Result);
  outs().flush();
  if (First != Outcome::Done || R.Compare.empty())
    return First;
  Context.Options.Output = &nulls();
  LaunchResult Other;
  Outcome Second =
      createBackend(R.Compare, R.Backend, Context)->run(R.Launch, Other);
  if (Second != Outcome::Done)
    return Second;
  return agree(R, Context, Result, Other) ? Outcome::Done : Outcome::Faulted;
}

static Error writeResults(const Request &R, const ptx::Function &Kernel,
                          const LaunchResult &Result) {
  std::deque<std::string> Contents;
  std::vector<OutputFile> Files;
  for (auto [Spec, Data] : zip(R.Arguments, Result.Outputs))
    if (!Spec.Destination.empty())
      Files.push_back(
          {Spec.Destination, Contents.emplace_back(Spec.encode(Data))});
  if (!R.Report.empty()) {
    json::Value Report = json::Object{{"kernel", Kernel.Name},
                                      {"backend", R.Backend},
                                      {"launch_ms", Result.Milliseconds}};
    if (Result.Instructions)
      Report.getAsObject()->try_emplace("instructions", *Result.Instructions);
    Files.push_back(
        {R.Report, Contents.emplace_back(formatv("{0:2}\n", Report))});
  }
  return writeFiles(Files);
}

/// Turns on the checks that the options ask for, if they do for \p Kernel.
static Error selectChecks(Request &R, const ptx::Function &Kernel) {
  check::Checks Listed;
  if (!R.Checks.empty())
    if (Error E = check::parseChecks(join(R.Checks, ",")).moveInto(Listed))
      return E;
  Expected<check::KernelFilter> Filter =
      check::KernelFilter::parse(R.Picked, R.Skipped);
  if (!Filter)
    return Filter.takeError();
  if (Filter->includes(Kernel.Name))
    R.Options.Checks = Listed;
  return Error::success();
}

static int run(const CLI::App &App, Request &R) {
  Diagnostics Diags(printMessage);
  std::unique_ptr<ptx::Module> Source =
      ptx::readFiles(R.Inputs, Diags, [&](const ptx::Module &M) {
        return selectKernels(M, R.Kernel);
      });
  if (!R.IR.empty())
    R.Options.Neutral = readInput(R.IR, Diags);
  if (Diags.hasErrors())
    return ExitBadInput;
  Expected<const ptx::Function *> Kernel = findKernel(*Source, R.Kernel);
  if (!Kernel)
    return fail(App, ExitUsage, Kernel.takeError());
  for (ArgumentSpec &Spec : R.Arguments)
    if (Error E = Spec.load().moveInto(R.Launch.Arguments.emplace_back()))
      return fail(App, ExitBadInput, std::move(E));
  if (Error E = checkLaunch(**Kernel, R.Launch))
    return fail(App, ExitUsage, std::move(E));
  if (Error E = selectChecks(R, **Kernel))
    return fail(App, ExitUsage, std::move(E));
  check::Report Findings =
      MessagesAreJSON ? check::Report(printMessage) : check::Report(errs());
  if (R.Options.Checks.any() || !R.Json.empty())
    R.Options.Findings = &Findings;
  if (!R.Json.empty())
    if (Error E = Findings.writeJsonTo(R.Json))
      return fail(App, ExitBadInput, std::move(E));

  LaunchResult Result;
  Outcome O = launch(R, {*Source, **Kernel, Diags, R.Options}, Result);
  int Code = int(O);
  if (Error E = Findings.finish())
    Code = std::max(Code, fail(App, ExitBadInput, std::move(E)));
  if (Code != ExitDone)
    return Code;
  if (R.Options.Sim.Stats)
    R.Stats.print(outs());
  outs().flush();
  if (Error E = writeResults(R, **Kernel, Result))
    return fail(App, ExitBadInput, std::move(E));
  return ExitDone;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  setBugReportMsg("ptx-run crashed. Please report it, with the input.\n");
  // LLVM's own handler would abort.
  std::set_new_handler(nullptr);
  CLI::App App("Runs one kernel of a PTX file.", "ptx-run");
  Request R;
  R.Options.Compiled = Cache::unlessOff();
  addOptions(App, R);
  if (std::optional<int> Code = parseCommandLine(App, Argc, Argv))
    return *Code;
  if (Error E = checkUseOfIR(R))
    return fail(App, ExitUsage, std::move(E));
  if (Error E = checkOptionGroups(App, R))
    return fail(App, ExitUsage, std::move(E));
  if (Error E = complete(R))
    return fail(App, ExitUsage, std::move(E));
  try {
    return run(App, R);
  } catch (const std::bad_alloc &) {
    return fail(App, ExitBadInput, createStringError("out of memory"));
  }
}
