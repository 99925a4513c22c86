//===- OptionTable.cpp - Every option, and what it does -------------------===//
//
// A new option is a row of the table at the end of this file.
//
//===----------------------------------------------------------------------===//

#include "OptionTable.h"
#include "Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace ptx2ir::cc {

void CommandLine::complain(const Twine &Message) {
  if (Problem.empty())
    Problem = Message.str();
}

void CommandLine::addHostFlag(StringRef Flag) {
  if (!Flag.consume_front("-fsanitize=")) {
    HostFlags.emplace_back(Flag);
    return;
  }
  for (const std::string &Name : splitNames(Flag)) {
    Target.SanitizeAddress |= Name == "address";
    HostFlags.push_back("-fsanitize=" + Name);
  }
}

/// For what concerns only a GPU's machine code, nvcc's speed, or Windows.
static void ignore(CommandLine &, const Argument &) {}

static void refuse(CommandLine &C, const Argument &A) {
  C.complain("the option '" + A.Spelling + "' is not supported");
}

template <Action Goal> static void goal(CommandLine &C, const Argument &) {
  C.Goal = std::min(C.Goal, Goal);
}

template <auto Field> static void enable(CommandLine &C, const Argument &) {
  C.*Field = true;
}

template <auto Field> static void assign(CommandLine &C, const Argument &A) {
  C.*Field = A.Value;
}

template <auto Field, auto Split = splitNames>
static void append(CommandLine &C, const Argument &A) {
  append_range(C.*Field, Split(A.Value));
}

template <auto... Steps> static void all(CommandLine &C, const Argument &A) {
  (Steps(C, A), ...);
}

static std::string spell(const Argument &A) {
  return A.Option.Form == OptionInfo::Flag
             ? A.Option.Short.str()
             : (A.Option.Short + "=" + A.Value).str();
}

/// For what concerns only nvcc's front end.
static void toNvcc(CommandLine &C, const Argument &A) {
  C.NvccFlags.push_back(spell(A));
}

static void toHost(CommandLine &C, const Argument &A) {
  C.addHostFlag(spell(A));
}

static void toPtxas(CommandLine &C, const Argument &A) {
  C.PtxasFlags.push_back(spell(A));
}

static void toNvlink(CommandLine &C, const Argument &A) {
  C.NvlinkFlags.push_back(spell(A));
}

/// For what nvcc, GCC and Clang all spell alike.
static void toEach(CommandLine &C, const Argument &A) {
  toNvcc(C, A);
  C.DirectFlags.push_back(spell(A));
}

static void setDependencyKind(CommandLine &C, const Argument &A) {
  bool IsGoal = !A.Option.Short.ends_with("D");
  if (IsGoal)
    goal<Action::Dependencies>(C, A);
  if (IsGoal || C.Goal != Action::Dependencies)
    C.DependencyKind = A.Option.Short;
}

static void addDependencyFlag(CommandLine &C, const Argument &A) {
  C.DependencyFlags.emplace_back(A.Option.Short);
  if (A.Option.Form != OptionInfo::Flag)
    C.DependencyFlags.emplace_back(A.Value);
}

static void addLibraries(CommandLine &C, const Argument &A) {
  for (const std::string &Name : splitNames(A.Value))
    C.Inputs.push_back({InputKind::Library, Name});
}

static void addMacros(CommandLine &C, const Argument &A) {
  C.NvccFlags.push_back((A.Option.Short + A.Value).str());
  for (const std::string &Macro : splitMacros(A.Value))
    C.Macros.push_back((A.Option.Short + Macro).str());
}

static void addHostFlags(CommandLine &C, const Argument &A) {
  for (const std::string &Flag : splitForShell(A.Value))
    C.addHostFlag(Flag);
}

/// Of ptxas's options, only --fmad also has a meaning to the translator.
static void addPtxasFlags(CommandLine &C, const Argument &A) {
  append_range(C.PtxasFlags, splitForShell(A.Value));
  SmallVector<StringRef> Words;
  SplitString(A.Value, Words, ",= \"");
  for (auto [Name, Setting] : zip(Words, drop_begin(Words, !Words.empty())))
    if (Name == "-fmad" || Name == "--fmad")
      C.Fmad = Setting == "true";
}

static void addOptionsFiles(CommandLine &C, const Argument &A) {
  constexpr unsigned MaxFiles = 100;
  Words Paths = splitNames(A.Value);
  for (const std::string &Path : reverse(Paths)) {
    auto File = MemoryBuffer::getFile(Path);
    if (!File)
      return C.complain(Path + ": " + File.getError().message());
    if (++C.OptionsFiles > MaxFiles)
      return C.complain(Path +
                        ": too many options files; does one name itself?");
    Words Arguments = splitOptionsFile((*File)->getBuffer());
    append_range(C.Pending, reverse(Arguments));
  }
}

static GpuModel parseArchitecture(CommandLine &C, StringRef Name) {
  StringRef Number = Name;
  bool HasPrefix = Number.consume_front("sm_") ||
                   Number.consume_front("compute_") ||
                   Number.consume_front("lto_");
  unsigned Version = 0;
  if (!HasPrefix || Number.rtrim("af").getAsInteger(10, Version))
    C.complain("'" + Name + "' is not an architecture such as sm_80");
  return {Version, Number.str()};
}

static void setArchitecture(CommandLine &C, const Argument &A) {
  C.AnyArchitecture =
      is_contained<StringRef>({"native", "all", "all-major"}, A.Value);
  if (!C.AnyArchitecture)
    C.Named = parseArchitecture(C, A.Value);
}

static void addGeneratedCode(CommandLine &C, const Argument &A) {
  StringRef Name = A.Value.split("arch=").second.split(',').first;
  C.Generated.push_back(parseArchitecture(C, Name.trim('"')));
}

static void setDevice(CommandLine &C, const Argument &A) {
  C.Device = parseArchitecture(C, A.Value);
}

static void setOptLevel(CommandLine &C, const Argument &A) {
  if (A.Value.getAsInteger(10, C.OptLevel.emplace()))
    C.complain("'" + A.Value + "' is not an optimization level such as 2");
}

static void setRelocatable(CommandLine &C, const Argument &A) {
  C.Relocatable = A.Value == "true";
}

static void setDebugsOptimized(CommandLine &C, const Argument &A) {
  C.DebugsOptimized = A.Value == "on";
}

static void setFmad(CommandLine &C, const Argument &A) {
  C.Fmad = A.Value == "true";
  if (!C.Fmad)
    toPtxas(C, A);
}

static void setDefaultStream(CommandLine &C, const Argument &A) {
  C.PerThreadStreams = A.Value == "per-thread";
}

/// With `none`, the command line names a runtime itself, and ours replaces it.
static void setRuntime(CommandLine &C, const Argument &A) {
  C.SharedRuntime = A.Value == "shared";
}

static void disableExceptions(CommandLine &C, const Argument &) {
  C.DirectFlags.emplace_back("-fno-exceptions");
}

static void raiseWarnings(CommandLine &C, const Argument &A) {
  if (is_contained(splitNames(A.Value), "all-warnings"))
    for (Words *Flags : {&C.DirectFlags, &C.PtxasFlags, &C.NvlinkFlags})
      Flags->emplace_back("-Werror");
}

static void setCPU(CommandLine &C, const Argument &A) {
  C.Target.CPU = A.Value;
}

static void setSimt(CommandLine &C, const Argument &A) {
  C.Target.Simt = A.Value == "fold" ? SimtMode::Fold : SimtMode::Thread;
}

static void relax(CommandLine &C, const Argument &) { C.Target.Relaxed = true; }

static void remark(CommandLine &C, const Argument &) {
  C.Target.Remarks = &errs();
}

static void addLLVMOption(CommandLine &C, const Argument &A) {
  C.LLVMOptions.emplace_back(A.Value);
}

using enum OptionInfo::Syntax;
using Line = CommandLine;
/// Where nvcc optimizes a whole program at its link, ptxas sees other code than
/// the files that we could give it, so its verdict on those doesn't count.
constexpr auto SkipPtxas = enable<&Line::SkipsPtxas>;
constexpr char Boolean[] = "true|false";

/// nvcc's options are in the order of its --help.
constexpr OptionInfo Table[] = {
    // Our own.
    {"--cuda-compiler", "", Value, assign<&Line::CudaCompiler>},
    {"--device-arch", "", Value, setDevice},
    {"--jit", "", Flag, enable<&Line::Jit>},
    {"--mcpu", "", Value, setCPU},
    {"--mllvm", "-mllvm", Value, addLLVMOption},
    {"--no-ptxas", "", Flag, SkipPtxas},
    {"--relaxed", "", Flag, relax},
    {"--remarks", "", Flag, remark},
    {"--simt", "", Value, setSimt, "fold|thread"},
    {"--toolkit-root", "", Flag, goal<Action::ToolkitRoot>},

    // Phases.
    {"--cuda", "-cuda", Flag, refuse},
    {"--cubin", "-cubin", Flag, refuse},
    {"--fatbin", "-fatbin", Flag, goal<Action::Fatbin>},
    {"--ptx", "-ptx", Flag, goal<Action::Ptx>},
    {"--optix-ir", "-optix-ir", Flag, refuse},
    {"--ltoir", "-ltoir", Flag, refuse},
    {"--preprocess", "-E", Flag, goal<Action::Preprocess>},
    {"--generate-dependencies", "-M", Flag, setDependencyKind},
    {"--generate-nonsystem-dependencies", "-MM", Flag, setDependencyKind},
    {"--generate-dependencies-with-compile", "-MD", Flag, setDependencyKind},
    {"--generate-nonsystem-dependencies-with-compile", "-MMD", Flag,
     setDependencyKind},
    {"--dependency-output", "-MF", Value, assign<&Line::DependencyFile>},
    {"--generate-dependency-targets", "-MP", Flag, addDependencyFlag},
    {"--compile", "-c", Flag, goal<Action::Compile>},
    {"--device-c", "-dc", Flag,
     all<goal<Action::Compile>, enable<&Line::Relocatable>>},
    {"--device-w", "-dw", Flag, goal<Action::Compile>},
    {"--device-link", "-dlink", Flag, goal<Action::DeviceLink>},
    {"--link", "-link", Flag, goal<Action::Link>},
    {"--lib", "-lib", Flag, goal<Action::Archive>},
    {"--run", "-run", Flag, enable<&Line::Run>},

    // Files and paths.
    {"--output-file", "-o", Value, assign<&Line::Output>},
    {"--pre-include", "-include", Value, append<&Line::ForcedIncludes>},
    {"--objdir-as-tempdir", "-objtemp", Flag, ignore},
    {"--library", "-l", Joined, addLibraries},
    {"--define-macro", "-D", Joined, addMacros},
    {"--undefine-macro", "-U", Joined, addMacros},
    {"--include-path", "-I", Joined, append<&Line::IncludeDirs>},
    {"--system-include", "-isystem", Value, append<&Line::SystemIncludeDirs>},
    {"--library-path", "-L", Joined, append<&Line::LibraryDirs>},
    {"--output-directory", "-odir", Value, assign<&Line::OutputDir>},
    {"--compiler-bindir", "-ccbin", Value, assign<&Line::HostCompiler>},
    {"--allow-unsupported-compiler", "-allow-unsupported-compiler", Flag,
     toNvcc},
    {"--archiver-binary", "-arbin", Value, assign<&Line::Archiver>},
    {"--cudart", "-cudart", Value, setRuntime, "none|shared|static"},
    {"--cudadevrt", "-cudadevrt", Value, ignore},
    {"--libdevice-directory", "-ldir", Value, ignore},
    {"--target-directory", "-target-dir", Value, ignore},
    {"--use-local-env", "-use-local-env", Flag, ignore},
    {"--force-cl-env-setup", "-force-cl-env-setup", Flag, ignore},

    // The compiler and the linker.
    {"--profile", "-pg", Flag, toHost},
    {"--debug", "-g", Flag, enable<&Line::HostDebug>},
    {"--device-debug", "-G", Flag, enable<&Line::DeviceDebug>},
    {"--generate-line-info", "-lineinfo", Flag, enable<&Line::LineInfo>},
    {"--optimization-info", "-opt-info", Value, toNvcc},
    {"--optimize", "-O", Joined, setOptLevel},
    {"--Ofast-compile", "-Ofc", Value, toPtxas},
    {"--dopt", "-dopt", Value, setDebugsOptimized},
    {"--dlink-time-opt", "-dlto", Flag,
     all<enable<&Line::DeviceLto>, SkipPtxas>},
    {"--lto", "-lto", Flag, all<enable<&Line::DeviceLto>, SkipPtxas>},
    {"--gen-opt-lto", "-gen-opt-lto", Flag, ignore},
    {"--ftemplate-backtrace-limit", "-ftemplate-backtrace-limit", Value,
     toEach},
    {"--ftemplate-depth", "-ftemplate-depth", Value, toEach},
    {"--no-exceptions", "-noeh", Flag, all<toNvcc, disableExceptions>},
    {"--shared", "-shared", Flag, enable<&Line::Shared>},
    {"--x", "-x", Value, assign<&Line::Language>, "cu|c|c++"},
    {"--std", "-std", Value, assign<&Line::Standard>},
    {"--no-host-device-initializer-list", "-nohdinitlist", Flag, toNvcc},
    {"--no-host-device-move-forward", "-nohdmoveforward", Flag, toNvcc},
    {"--expt-relaxed-constexpr", "-expt-relaxed-constexpr", Flag, toNvcc},
    {"--extended-lambda", "-extended-lambda", Flag, toNvcc},
    {"--expt-extended-lambda", "-expt-extended-lambda", Flag, toNvcc},
    {"--machine", "-m", Number, ignore, "64"},
    {"--m64", "-m64", Flag, ignore},

    // Options for other tools. --help leaves out the last three.
    {"--compiler-options", "-Xcompiler", Value, addHostFlags},
    {"--linker-options", "-Xlinker", Value,
     append<&Line::LinkerFlags, splitLinkerFlags>},
    {"--archive-options", "-Xarchive", Value,
     append<&Line::ArchiverFlags, splitForShell>},
    {"--ptxas-options", "-Xptxas", Value, addPtxasFlags},
    {"--nvlink-options", "-Xnvlink", Value,
     append<&Line::NvlinkFlags, splitForShell>},
    {"--fatbin-options", "-Xfatbin", Value, ignore},
    {"--cudafe-options", "-Xcudafe", Value, toNvcc},
    {"--cicc-options", "-Xcicc", Value, toNvcc},

    // The driver.
    {"--static-global-template-stub", "-static-global-template-stub", Value,
     toNvcc},
    {"--device-entity-has-hidden-visibility",
     "-device-entity-has-hidden-visibility", Value, toNvcc},
    {"--forward-unknown-to-host-compiler", "-forward-unknown-to-host-compiler",
     Flag, enable<&Line::ForwardsToCompiler>},
    {"--forward-unknown-to-host-linker", "-forward-unknown-to-host-linker",
     Flag, enable<&Line::ForwardsToLinker>},
    {"--forward-unknown-opts", "-forward-unknown-opts", Flag,
     enable<&Line::ForwardsToCompiler>},
    {"--dont-use-profile", "-noprof", Flag, ignore},
    {"--dryrun", "-dryrun", Flag,
     all<enable<&Line::DryRun>, enable<&Line::Verbose>>},
    {"--verbose", "-v", Flag, enable<&Line::Verbose>},
    {"--threads", "-t", Number, ignore},
    {"--split-compile", "-split-compile", Value, ignore},
    {"--split-compile-extended", "-split-compile-extended", Value, ignore},
    {"--fdevice-syntax-only", "-fdevice-syntax-only", Flag, ignore},
    {"--fdevice-time-trace", "-fdevice-time-trace", Value, refuse},
    {"--keep", "-keep", Flag, enable<&Line::Keep>},
    {"--keep-dir", "-keep-dir", Value, assign<&Line::KeepDir>},
    {"--save-temps", "-save-temps", Flag, enable<&Line::Keep>},
    {"--clean-targets", "-clean", Flag, refuse},
    {"--time", "-time", Value, refuse},
    {"--run-args", "-run-args", Value,
     append<&Line::RunArguments, splitForShell>},
    {"--input-drive-prefix", "-idp", Value, ignore},
    {"--dependency-drive-prefix", "-ddp", Value, ignore},
    {"--drive-prefix", "-dp", Value, ignore},
    {"--dependency-target-name", "-MT", Value, addDependencyFlag},
    {"--no-align-double", "", Flag, ignore},
    {"--no-device-link", "-nodlink", Flag, enable<&Line::NoDeviceLink>},

    // Code for the GPU.
    {"--gpu-architecture", "-arch", Value, setArchitecture},
    {"--gpu-code", "-code", Value, ignore},
    {"--generate-code", "-gencode", Value, addGeneratedCode},
    {"--relocatable-device-code", "-rdc", Value, setRelocatable, Boolean},
    {"--entries", "-e", Value, toPtxas},
    {"--maxrregcount", "-maxrregcount", Value, toPtxas},
    {"--use_fast_math", "-use_fast_math", Flag, toNvcc},
    {"--ftz", "-ftz", Value, toNvcc},
    {"--prec-div", "-prec-div", Value, toNvcc},
    {"--prec-sqrt", "-prec-sqrt", Value, toNvcc},
    {"--fmad", "-fmad", Value, all<toNvcc, setFmad>, Boolean},
    {"--extra-device-vectorization", "-extra-device-vectorization", Flag,
     toNvcc},
    {"--default-stream", "-default-stream", Value, setDefaultStream,
     "legacy|null|per-thread"},

    // The rest.
    {"--disable-warnings", "-w", Flag, all<toEach, toPtxas, toNvlink>},
    {"--keep-device-functions", "-keep-device-functions", Flag, toNvcc},
    {"--source-in-ptx", "-src-in-ptx", Flag, ignore},
    {"--restrict", "-restrict", Flag, toNvcc},
    {"--Wreorder", "-Wreorder", Flag, toNvcc},
    {"--Wdefault-stream-launch", "-Wdefault-stream-launch", Flag, toNvcc},
    {"--Wmissing-launch-bounds", "-Wmissing-launch-bounds", Flag, toNvcc},
    {"--Wext-lambda-captures-this", "-Wext-lambda-captures-this", Flag, toNvcc},
    {"--Wno-deprecated-declarations", "-Wno-deprecated-declarations", Flag,
     toEach},
    {"--Wno-deprecated-gpu-targets", "-Wno-deprecated-gpu-targets", Flag,
     toNvcc},
    {"--Werror", "-Werror", Value, all<toNvcc, raiseWarnings>},
    {"--resource-usage", "-res-usage", Flag, enable<&Line::ShowsResources>},
    // It lets kernels call the device's runtime, as relocatable code may.
    {"--extensible-whole-program", "-ewp", Flag,
     all<enable<&Line::Relocatable>, SkipPtxas>},
    {"--no-compress", "-no-compress", Flag, ignore},
    {"--qpp-config", "-qpp-config", Value, refuse},
    {"--compile-as-tools-patch", "-astoolspatch", Flag, refuse},
    {"--list-gpu-code", "-code-ls", Flag, goal<Action::ListCodes>},
    {"--list-gpu-arch", "-arch-ls", Flag, goal<Action::ListArchitectures>},
    {"--display-error-number", "-err-no", Flag, toNvcc},
    {"--no-display-error-number", "-no-err-no", Flag, toNvcc},
    {"--diag-error", "-diag-error", Value, toNvcc},
    {"--diag-suppress", "-diag-suppress", Value, toNvcc},
    {"--diag-warn", "-diag-warn", Value, toNvcc},
    {"--host-linker-script", "-hls", Value, ignore, "use-lcs"},
    {"--augment-host-linker-script", "-aug-hls", Flag, refuse},
    {"--relocatable-link", "-r", Flag, enable<&Line::PartialLink>},
    {"--brief-diagnostics", "-brief-diag", Value, toNvcc},
    {"--jump-table-density", "-jtd", Value, ignore},
    {"--relocatable-ptx", "-reloc-ptx", Flag, ignore},
    {"--device-stack-protector", "-device-stack-protector", Value, toPtxas},
    {"--compress-mode", "-compress-mode", Value, ignore},
    {"--frandom-seed", "-frandom-seed", Value, toHost},
    {"--sanitize", "-sanitize", Value, refuse},
    {"--jobserver", "-jobserver", Flag, ignore},
    {"--help", "-h", Flag, goal<Action::Help>},
    {"--version", "-V", Flag, goal<Action::Version>},
    {"--options-file", "-optf", Value, addOptionsFiles}};

ArrayRef<OptionInfo> optionTable() { return Table; }

} // namespace ptx2ir::cc
