//===- Options.cpp - A command line in nvcc's dialect ---------------------===//
//
// nvcc's options have a short and a long name, both of several letters, and
// take comma-separated lists. No parsing library has that grammar.
//
//===----------------------------------------------------------------------===//

#include "OptionTable.h"
#include "Quoting.h"

#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace ptx2ir::cc {

/// Finds the option that \p Word is, with the value if \p Word holds that too.
static std::optional<Argument> findOption(StringRef Word) {
  auto [Name, Value] = Word.split('=');
  for (const OptionInfo &Option : optionTable())
    if ((Name == Option.Short || Name == Option.Long) &&
        (Option.Form != OptionInfo::Flag || Name == Word))
      return Argument{Option, Name, Value};
  // Whole names came first, since -l would take -lineinfo and -lib.
  for (const OptionInfo &Option : optionTable())
    if (Value = Word; Value.consume_front(Option.Short))
      if (Option.Form == OptionInfo::Joined ||
          (Option.Form == OptionInfo::Number && all_of(Value, isDigit)))
        return Argument{Option, Option.Short, Value};
  return std::nullopt;
}

static void applyOption(CommandLine &C, StringRef Word, Argument A) {
  std::string Next;
  if (A.Option.Form != OptionInfo::Flag && A.Spelling == Word) {
    if (C.Pending.empty())
      return C.complain("'" + Word + "' needs a value");
    Next = std::move(C.Pending.back());
    C.Pending.pop_back();
    A.Value = Next;
  }
  auto Choices = split(A.Option.Choices, '|');
  if (!A.Option.Choices.empty() && !is_contained(Choices, A.Value))
    return C.complain("'" + A.Spelling + " " + A.Value +
                      "' is not supported; use " + join(Choices, " or "));
  A.Option.Apply(C, A);
}

/// Whether \p Flag goes to the host's compiler without being asked to.
static bool isHostFlag(StringRef Flag) {
  return Flag == "-pthread" || Flag.starts_with("-f") ||
         Flag.starts_with("-W") || Flag.starts_with("-march=");
}

/// The option that forwards them may come after them, so until now they have
/// held their places among the host compiler's flags.
static void placeUnknown(CommandLine &C, const Words &Unknown) {
  if (C.ForwardsToCompiler)
    return;
  for (const std::string &Flag : Unknown) {
    if (isHostFlag(Flag))
      continue;
    if (!C.ForwardsToLinker)
      C.complain("the option '" + Flag + "' is not supported");
    erase(C.HostFlags, Flag);
    C.LinkerFlags.push_back(Flag);
  }
}

/// The newest that the device could run, or failing that the oldest.
static std::string chooseArchitecture(const CommandLine &C) {
  std::vector<GpuModel> Listed = C.Generated;
  if (C.AnyArchitecture)
    Listed.push_back(C.Device.value_or(GpuModel{80, "80"}));
  else if (C.Named)
    Listed.push_back(*C.Named);
  if (Listed.empty())
    return C.Device ? C.Device->Name : "75";
  // Code for sm_90 and later is more likely to use what we don't support.
  unsigned Newest = C.Device ? C.Device->Version : 89;
  auto Rank = [&](const GpuModel &A) {
    return A.Version <= Newest ? Newest - A.Version : A.Version;
  };
  return min_element(Listed,
                     [&](const GpuModel &A, const GpuModel &B) {
                       return Rank(A) < Rank(B);
                     })
      ->Name;
}

static bool isForLinker(StringRef Path) {
  return sys::path::filename(Path).contains(".so.") ||
         is_contained<StringRef>({".o", ".obj", ".lo", ".a", ".lib", ".so"},
                                 sys::path::extension(Path));
}

/// As with nvcc, -x applies to the files before it too.
static InputKind classify(StringRef Path, StringRef Language) {
  if (Language.empty() || isForLinker(Path))
    Language = sys::path::extension(Path).substr(1);
  return StringSwitch<InputKind>(Language)
      .Case("cu", InputKind::Cuda)
      .Case("c", InputKind::C)
      .Cases({"c++", "cpp", "cc", "cxx", "C"}, InputKind::Cxx)
      .Default(InputKind::File);
}

/// To a compiler, a leading - is an option, and a leading @ a file of them.
static void protect(std::string &Path) {
  if (Path.starts_with('-') || Path.starts_with('@'))
    Path.insert(0, "./");
}

static void classifyInputs(CommandLine &C) {
  for (Input &In : C.Inputs) {
    if (In.Kind == InputKind::Library)
      continue;
    In.Kind = classify(In.Name, C.Language);
    if (In.Name != "-")
      protect(In.Name);
    else if (!In.isSource())
      C.complain("standard input needs -x");
    if (!In.isSource() &&
        is_contained<StringRef>({".ptx", ".cubin", ".fatbin"},
                                sys::path::extension(In.Name)))
      C.complain("'" + In.Name + "': device code is not supported as an input");
  }
  if (C.Run && C.Goal == Action::Link && C.Inputs.size() == 1 &&
      C.Inputs[0].Kind == InputKind::File && !isForLinker(C.Inputs[0].Name))
    C.Goal = Action::Execute;
}

static Error chooseOutput(CommandLine &C) {
  Words Paths;
  unsigned Sources = 0;
  for (const Input &In : C.Inputs) {
    Sources += In.isSource();
    if (In.Kind != InputKind::Library)
      Paths.push_back(In.Name);
  }
  if (C.isPerSource() ? !Sources : C.Inputs.empty())
    return createStringError("no input files");
  if (C.Goal == Action::Execute) {
    // Meson quotes it for nvcc's shell.
    C.Output = StringRef(Paths[0]).trim('"');
    return Error::success();
  }
  if (C.isPerSource() && Sources > 1 && !C.Output.empty())
    return createStringError(
        "-o names one output, but each source has its own");
  if (C.Output.empty() && !C.isPerSource())
    C.Output = (C.OutputDir.empty() ? "" : C.OutputDir + "/") +
               (C.Goal == Action::Link      ? "a.out"
                : C.Goal == Action::Archive ? "a.a"
                                            : "a_dlink.o");
  // Text may go to standard output.
  if (C.Output != "-" || C.Goal > Action::Ptx)
    protect(C.Output);
  return checkNotAnInput(C.Output, Paths);
}

static std::string variable(StringRef Name) {
  return sys::Process::GetEnv(Name).value_or("");
}

/// The command line, with what the environment puts before and after it.
static Words collectArguments(ArrayRef<const char *> Given, Words &Added) {
  for (auto [Name, Option] : {std::pair{"PTX2IR_JIT", "--jit"},
                              {"PTX2IR_NO_PTXAS", "--no-ptxas"},
                              {"PTX2IR_RELAXED", "--relaxed"}})
    if (std::string Value = variable(Name); !Value.empty() && Value != "0")
      Added.emplace_back(Option);
  for (auto [Name, Option] : {std::pair{"PTX2IR_DEVICE_ARCH", "--device-arch"},
                              {"NVCC_CCBIN", "-ccbin"}})
    if (std::string Value = variable(Name); !Value.empty())
      append_values(Added, Option, Value);
  append_range(Added, splitVariable(variable("NVCC_PREPEND_FLAGS")));
  Words All = Added, After = splitVariable(variable("NVCC_APPEND_FLAGS"));
  append_range(All, Given);
  append_range(All, After);
  append_range(Added, After);
  return All;
}

Expected<Options> parseOptions(ArrayRef<const char *> Arguments) {
  CommandLine C;
  C.Pending = collectArguments(Arguments, C.FromEnvironment);
  std::ranges::reverse(C.Pending);
  Words Unknown;
  while (!C.Pending.empty() && C.Problem.empty()) {
    std::string Word = std::move(C.Pending.back());
    C.Pending.pop_back();
    if (Word.empty())
      continue;
    if (Word == "-" || !Word.starts_with('-')) {
      C.Inputs.push_back({InputKind::File, Word});
    } else if (std::optional<Argument> A = findOption(Word)) {
      applyOption(C, Word, *A);
    } else {
      // nvcc's shell would take the quotes off.
      bool IsQuoted = Word.find_first_of("'\"\\") != std::string::npos;
      for (const std::string &Flag :
           IsQuoted ? splitLikeShell(Word) : Words{Word}) {
        C.addHostFlag(Flag);
        Unknown.push_back(Flag);
      }
    }
    if (C.isQuestion())
      return std::move(C);
  }
  placeUnknown(C, Unknown);
  classifyInputs(C);
  if (!C.Problem.empty())
    return createStringError(C.Problem);
  C.Architecture = chooseArchitecture(C);
  if (Error E = chooseOutput(C))
    return E;
  return std::move(C);
}

TargetOptions Options::translation() const {
  TargetOptions Result = Target;
  bool Inspected = HostDebug || DeviceDebug || Target.SanitizeAddress;
  Result.DebugInfo = Inspected || LineInfo;
  if (Inspected)
    Result.Simt = SimtMode::Thread;
  // As with nvcc, -O is for the host, and kernels are optimized without it.
  if (DeviceDebug || (Inspected && OptLevel.value_or(0) == 0))
    Result.OptLevel = 0;
  return Result;
}

} // namespace ptx2ir::cc
