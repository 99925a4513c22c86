//===- Options.cpp - A command line in nvcc's dialect ---------------------===//
//
// nvcc's options have a short and a long name, both of several letters, and
// take comma-separated lists. No parsing library has that grammar.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/CC/Options.h"
#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace ptx2ir::cc {

/// Splits at \p Separators, unless one follows a backslash or is in quotes.
static Words splitList(StringRef List, StringRef Separators = ",") {
  Words Parts(1);
  bool Quoted = false;
  for (size_t I = 0; I < List.size(); ++I) {
    Quoted ^= List[I] == '"';
    if (List.substr(I).starts_with("\\,"))
      Parts.back() += List[++I];
    else if (!Quoted && Separators.contains(List[I]))
      Parts.emplace_back();
    else
      Parts.back() += List[I];
  }
  erase(Parts, "");
  return Parts;
}

/// The words that nvcc's shell would make of the value of -Xcompiler.
static Words splitForwarded(StringRef List) {
  std::string Unquoted = List.str();
  erase(Unquoted, '"');
  return splitList(Unquoted, ", ");
}

namespace {
class Parser {
public:
  Expected<Options> run(ArrayRef<const char *> Arguments);

private:
  bool flag(StringRef Short, StringRef Long = {});
  bool value(StringRef Short, StringRef Long = {});
  bool choice(StringRef Short, StringRef Long, ArrayRef<StringRef> Choices);
  void complain(const Twine &Message);

  bool parseGoal();
  bool parsePaths();
  bool parseCodeGeneration();
  bool parseForwarded();
  bool parseOwn();
  bool parseWithoutEffect();
  void addArchitecture(StringRef Name);
  void addHostFlag(StringRef Flag);
  void addPtxasOptions(StringRef List);
  void addMacros(StringRef Flag, StringRef List);
  void addOptionsFile(StringRef Path);
  void addInput(StringRef Path);
  Error finish();

  Options Result;
  BumpPtrAllocator Storage;
  /// What is still to be read, last first.
  SmallVector<StringRef> Pending;
  StringRef Current, Value, Language;
  SmallVector<std::pair<unsigned, std::string>> Architectures;
  unsigned OptionsFiles = 0;
  std::string Problem;
};
} // namespace

void Parser::complain(const Twine &Message) {
  if (Problem.empty())
    Problem = Message.str();
}

bool Parser::flag(StringRef Short, StringRef Long) {
  return Current == Short || (!Long.empty() && Current == Long);
}

/// Matches `NAME VALUE`, `NAME=VALUE` and, for a capital or -l, `-XVALUE`.
bool Parser::value(StringRef Short, StringRef Long) {
  if (flag(Short, Long)) {
    if (Pending.empty())
      complain("'" + Current + "' needs a value");
    Value = Pending.empty() ? "" : Pending.pop_back_val();
    return true;
  }
  StringRef Name;
  std::tie(Name, Value) = Current.split('=');
  if (Name == Short || (!Long.empty() && Name == Long))
    return true;
  Value = Current;
  return Short.size() == 2 && (isUpper(Short[1]) || Short == "-l") &&
         Value.consume_front(Short);
}

bool Parser::choice(StringRef Short, StringRef Long,
                    ArrayRef<StringRef> Choices) {
  if (!value(Short, Long))
    return false;
  if (!is_contained(Choices, Value))
    complain("'" + Short + " " + Value + "' is not supported; use " +
             join(Choices, " or "));
  return true;
}

bool Parser::parseGoal() {
  bool IsDeviceCompile = flag("-dc", "--device-c");
  Result.Relocatable |= IsDeviceCompile;
  if (IsDeviceCompile || flag("-c", "--compile") || flag("-dw", "--device-w"))
    Result.Goal = Action::Compile;
  else if (flag("-dlink", "--device-link"))
    Result.Goal = Action::DeviceLink;
  else if (flag("-lib", "--lib"))
    Result.Goal = Action::Archive;
  else if (flag("-link", "--link"))
    Result.Goal = Action::Link;
  else if (flag("-ptx", "--ptx"))
    Result.Goal = Action::Ptx;
  else if (flag("-shared", "--shared"))
    Result.Shared = true;
  else if (flag("-run", "--run"))
    Result.Run = true;
  else if (flag("-v", "--verbose"))
    Result.Verbose = true;
  else if (flag("-keep", "--keep"))
    Result.Keep = true;
  else
    return false;
  return true;
}

bool Parser::parsePaths() {
  if (value("-o", "--output-file"))
    Result.Output = Value;
  else if (value("-ccbin", "--compiler-bindir"))
    Result.HostCompiler = Value;
  else if (value("-I", "--include-path"))
    append_range(Result.IncludeDirs, splitList(Value));
  else if (value("-isystem", "--system-include"))
    append_range(Result.SystemIncludeDirs, splitList(Value));
  else if (value("-include", "--pre-include"))
    append_range(Result.ForcedIncludes, splitList(Value));
  else if (value("-L", "--library-path"))
    append_range(Result.LibraryDirs, splitList(Value));
  else if (value("-l", "--library"))
    for (const std::string &Name : splitList(Value))
      Result.Inputs.push_back({InputKind::Library, Name});
  else if (value("-optf", "--options-file"))
    addOptionsFile(Value);
  else if (choice("-x", "--x", {"cu", "c", "c++"}))
    Language = Value;
  else
    return false;
  return true;
}

void Parser::addArchitecture(StringRef Name) {
  if (is_contained({"native", "all", "all-major"}, Name.str()))
    Name = "sm_80";
  StringRef Number = Name;
  bool HasPrefix =
      Number.consume_front("sm_") || Number.consume_front("compute_");
  unsigned Version = 0;
  if (!HasPrefix || Number.rtrim("af").getAsInteger(10, Version))
    complain("'" + Name + "' is not an architecture such as sm_80");
  Architectures.emplace_back(Version, Number);
}

bool Parser::parseCodeGeneration() {
  if (value("-arch", "--gpu-architecture")) {
    addArchitecture(Value);
  } else if (value("-gencode", "--generate-code")) {
    addArchitecture(Value.split("arch=").second.split(',').first);
  } else if (value("-O", "--optimize")) {
    if (Value.getAsInteger(10, Result.OptLevel.emplace()))
      complain("'" + Value + "' is not an optimization level such as 2");
  } else if (choice("-rdc", "--relocatable-device-code", {"true", "false"})) {
    Result.Relocatable = Value == "true";
  } else if (value("-std", "--std")) {
    Result.Standard = Value;
  } else if (flag("-g", "--debug")) {
    Result.HostDebug = true;
  } else if (flag("-G", "--device-debug")) {
    Result.DeviceDebug = true;
  } else if (flag("-lineinfo", "--generate-line-info")) {
    Result.LineInfo = true;
  } else {
    return false;
  }
  return true;
}

void Parser::addHostFlag(StringRef Flag) {
  if (!Flag.consume_front("-fsanitize=")) {
    Result.HostFlags.emplace_back(Flag);
    return;
  }
  for (const std::string &Name : splitList(Flag)) {
    Result.Target.SanitizeAddress |= Name == "address";
    Result.HostFlags.push_back("-fsanitize=" + Name);
  }
}

void Parser::addMacros(StringRef Flag, StringRef List) {
  Result.NvccFlags.push_back((Flag + List).str());
  for (const std::string &Macro : splitList(List))
    Result.Macros.push_back((Flag + Macro).str());
}

using Names = std::pair<StringRef, StringRef>;

/// The options that concern only nvcc's front end.
constexpr Names NvccSwitches[] = {
    {"-use_fast_math", "--use_fast_math"},
    {"-extended-lambda", "--extended-lambda"},
    {"-expt-extended-lambda", "--expt-extended-lambda"},
    {"-expt-relaxed-constexpr", "--expt-relaxed-constexpr"},
    {"-extra-device-vectorization", "--extra-device-vectorization"},
    {"-restrict", "--restrict"},
    {"-allow-unsupported-compiler", "--allow-unsupported-compiler"},
    {"-Wno-deprecated-declarations", "--Wno-deprecated-declarations"},
    {"-Wreorder", "--Wreorder"},
    {"-err-no", "--display-error-number"}};
constexpr Names NvccSettings[] = {
    {"-ftz", "--ftz"},
    {"-prec-div", "--prec-div"},
    {"-prec-sqrt", "--prec-sqrt"},
    {"-Werror", "--Werror"},
    {"-Xcudafe", ""},
    {"-diag-suppress", "--diag-suppress"},
    {"-diag-warn", "--diag-warn"},
    {"-diag-error", "--diag-error"},
    {"-static-global-template-stub", "--static-global-template-stub"},
    {"-device-entity-has-hidden-visibility",
     "--device-entity-has-hidden-visibility"}};

/// Of ptxas's options, only --fmad has a meaning here.
void Parser::addPtxasOptions(StringRef List) {
  SmallVector<StringRef> Words;
  SplitString(List, Words, ",= ");
  for (auto [Name, Setting] : zip(Words, drop_begin(Words, !Words.empty())))
    if (Name == "-fmad" || Name == "--fmad")
      Result.Fmad = Setting == "true";
}

bool Parser::parseForwarded() {
  if (choice("-fmad", "--fmad", {"true", "false"})) {
    Result.Fmad = Value == "true";
    Result.NvccFlags.push_back("-fmad=" + std::string(Value));
    return true;
  }
  if (value("-Xptxas", "--ptxas-options")) {
    addPtxasOptions(Value);
    return true;
  }
  for (auto [Short, Long] : NvccSwitches)
    if (flag(Short, Long)) {
      Result.NvccFlags.emplace_back(Short);
      return true;
    }
  for (auto [Short, Long] : NvccSettings)
    if (value(Short, Long)) {
      Result.NvccFlags.push_back((Short + "=" + Value).str());
      return true;
    }
  if (value("-D", "--define-macro"))
    addMacros("-D", Value);
  else if (value("-U", "--undefine-macro"))
    addMacros("-U", Value);
  else if (choice("-default-stream", "--default-stream",
                  {"legacy", "null", "per-thread"}))
    Result.PerThreadStreams = Value == "per-thread";
  else if (flag("-MD") || flag("-MMD") || flag("-MP"))
    Result.DependencyFlags.emplace_back(Current);
  else if (value("-MF") || value("-MT"))
    append_values(Result.DependencyFlags, Current.take_front(3).str(),
                  Value.str());
  else if (value("-Xcompiler", "--compiler-options"))
    for (const std::string &Flag : splitForwarded(Value))
      addHostFlag(Flag);
  else if (value("-Xlinker", "--linker-options"))
    append_range(Result.LinkerFlags, splitForwarded(Value));
  else if (flag("-w", "--disable-warnings"))
    for (Words *Flags : {&Result.NvccFlags, &Result.HostFlags})
      Flags->emplace_back("-w");
  else if (flag("-pg", "--profile"))
    addHostFlag("-pg");
  else
    return false;
  return true;
}

bool Parser::parseOwn() {
  if (value("--cuda-compiler"))
    Result.CudaCompiler = Value;
  else if (value("--mcpu"))
    Result.Target.CPU = Value;
  else if (choice("--simt", {}, {"fold", "thread"}))
    Result.Target.Simt = Value == "fold" ? SimtMode::Fold : SimtMode::Thread;
  else if (value("-mllvm", "--mllvm"))
    Result.LLVMOptions.emplace_back(Value);
  else if (flag("--jit"))
    Result.Jit = true;
  else if (flag("--relaxed"))
    Result.Target.Relaxed = true;
  else if (flag("--remarks"))
    Result.Target.Remarks = &errs();
  else
    return false;
  return true;
}

/// The options about GPU machine code, and those that say what is so anyway.
bool Parser::parseWithoutEffect() {
  return value("-code", "--gpu-code") ||
         value("-Xnvlink", "--nvlink-options") || value("-Xfatbin") ||
         value("-maxrregcount", "--maxrregcount") || value("-t", "--threads") ||
         value("-cudart", "--cudart") || value("-cudadevrt", "--cudadevrt") ||
         value("-split-compile", "--split-compile") ||
         value("-dopt", "--dopt") ||
         value("-compress-mode", "--compress-mode") ||
         flag("-no-compress", "--no-compress") ||
         flag("-dlto", "--dlink-time-opt") ||
         choice("-m", "--machine", {"64"}) || flag("-m64") ||
         flag("-res-usage", "--resource-usage") ||
         flag("-src-in-ptx", "--source-in-ptx") ||
         flag("-Wno-deprecated-gpu-targets", "--Wno-deprecated-gpu-targets") ||
         flag("-forward-unknown-to-host-compiler",
              "--forward-unknown-to-host-compiler");
}

void Parser::addOptionsFile(StringRef Path) {
  constexpr unsigned MaxFiles = 100;
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return complain(Path + ": " + File.getError().message());
  if (++OptionsFiles > MaxFiles)
    return complain(Path + ": too many options files; does one name itself?");
  StringSaver Saver(Storage);
  SmallVector<const char *> Tokens;
  cl::TokenizeGNUCommandLine((*File)->getBuffer(), Saver, Tokens);
  append_range(Pending, reverse(Tokens));
}

void Parser::addInput(StringRef Path) {
  InputKind Kind = StringSwitch<InputKind>(sys::path::extension(Path))
                       .Case(".cu", InputKind::Cuda)
                       .Case(".c", InputKind::C)
                       .Cases({".cpp", ".cc", ".cxx", ".C"}, InputKind::Cxx)
                       .Default(InputKind::File);
  // To a compiler, a leading @ means a file of options.
  Result.Inputs.push_back(
      {Kind, (Path.starts_with("@") ? "./" : "") + Path.str()});
}

Error Parser::finish() {
  // Code for sm_90 and later may use what no CPU target has, so the newest
  // before that is best.
  auto Rank = [](const auto &A) {
    return A.first < 90 ? 90 - A.first : A.first;
  };
  const auto *Best =
      min_element(Architectures, [&](const auto &A, const auto &B) {
        return Rank(A) < Rank(B);
      });
  Result.Architecture = Architectures.empty() ? "75" : Best->second;

  Words Paths;
  unsigned Sources = 0;
  for (Input &In : Result.Inputs) {
    if (In.isSource() && !Language.empty())
      In.Kind = Language == "cu"  ? InputKind::Cuda
                : Language == "c" ? InputKind::C
                                  : InputKind::Cxx;
    Sources += In.isSource();
    if (In.Kind != InputKind::Library)
      Paths.push_back(In.Name);
  }
  bool PerSource = Result.Goal == Action::Compile || Result.Goal == Action::Ptx;
  if (PerSource ? !Sources : Paths.empty())
    return createStringError("no input files");
  if (PerSource && Sources > 1 && !Result.Output.empty())
    return createStringError(
        "-o names one output, but each source has its own");
  if (Result.Output.empty() && !PerSource)
    Result.Output = Result.Goal == Action::Link      ? "a.out"
                    : Result.Goal == Action::Archive ? "a.a"
                                                     : "a_dlink.o";
  if (StringRef(Result.Output).starts_with("-") ||
      StringRef(Result.Output).starts_with("@"))
    Result.Output.insert(0, "./");
  return checkNotAnInput(Result.Output, Paths);
}

/// Whether \p Flag is one that GCC and Clang know and nvcc doesn't.
static bool isHostFlag(StringRef Flag) {
  return Flag == "-pthread" || (Flag.starts_with("-f") && Flag != "-fatbin") ||
         Flag.starts_with("-W") || Flag.starts_with("-march=");
}

static bool isSet(StringRef Variable) {
  std::string Value = sys::Process::GetEnv(Variable).value_or("");
  return !Value.empty() && Value != "0";
}

Expected<Options> Parser::run(ArrayRef<const char *> Arguments) {
  Result.Jit = isSet("PTX2IR_JIT");
  Result.Target.Relaxed = isSet("PTX2IR_RELAXED");
  append_range(Pending, reverse(Arguments));
  while (!Pending.empty() && Problem.empty()) {
    Current = Pending.pop_back_val();
    if (flag("-h", "--help"))
      return Options{.Goal = Action::Help};
    if (flag("-V", "--version"))
      return Options{.Goal = Action::Version};
    if (!Current.starts_with("-"))
      addInput(Current);
    // Paths come last, since -l would take -lineinfo and -lib.
    else if (parseGoal() || parseCodeGeneration() || parseOwn() ||
             parseWithoutEffect() || parseForwarded() || parsePaths())
      continue;
    else if (isHostFlag(Current))
      addHostFlag(Current);
    else
      complain("the option '" + Current + "' is not supported");
  }
  if (!Problem.empty())
    return createStringError(Problem);
  if (Error E = finish())
    return E;
  return std::move(Result);
}

Expected<Options> parseOptions(ArrayRef<const char *> Arguments) {
  return Parser().run(Arguments);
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
