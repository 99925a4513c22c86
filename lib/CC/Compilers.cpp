//===- Compilers.cpp - Command lines for nvcc, Clang and the host's -------===//
//
// nvcc hands its own steps to a shell, with paths in double quotes. So it never
// sees a path with a character that a shell might act on there. Such a source
// is copied, and such a directory goes to nvcc's preprocessor in a file of
// options.
//
//===----------------------------------------------------------------------===//

#include "Compilers.h"

#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/VersionTuple.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace ptx2ir::cc {

Compilers::Compilers(const Options &Opts, const Installation &Installed,
                     Workspace &Work, const Runner &Tools)
    : Opts(Opts), Installed(Installed), Work(Work), Tools(Tools),
      Cuda(Opts.CudaCompiler), Host(Opts.HostCompiler) {
  if (Cuda.empty())
    Cuda = Installed.CudaCompiler;
  IsClang = sys::path::filename(Cuda).contains("clang");
  if (Host.empty())
    Host = IsClang ? Cuda : "g++";
  else if (sys::fs::is_directory(Host))
    Host += "/g++";
}

bool Compilers::isRelocatable() const {
  // To nvcc these mean -rdc=true. We don't have that with Clang, and code that
  // does need it is then refused for its undefined symbols.
  bool IsImplied =
      Opts.DeviceLto || Opts.PartialLink || Opts.Goal == Action::DeviceLink;
  return Opts.Relocatable || (IsImplied && !IsClang);
}

Error Compilers::askNvcc(StringRef Question) const {
  return IsClang ? Error::success() : Tools.run({Cuda, Question.str()});
}

Error Compilers::askHost() const {
  Words Command = {Host};
  append_range(Command, Opts.HostFlags);
  return Tools.run(Command);
}

static std::string absolute(StringRef Path) {
  SmallString<128> Result;
  return sys::fs::real_path(Path, Result) ? Path.str() : Result.str().str();
}

static bool isPlainCharacter(char C) {
  return isAlnum(C) || StringRef("/._-+=").contains(C);
}

static bool isPlainWord(StringRef Word) {
  return all_of(Word, isPlainCharacter);
}

static bool isPlainInQuotes(StringRef Word) {
  return all_of(Word, [](char C) {
    return isPlainCharacter(C) || !isASCII(C) ||
           StringRef(" #%&():@[]~").contains(C);
  });
}

static bool isPlainPath(StringRef Path) {
  return isPlainInQuotes(Path) && isPlainInQuotes(absolute(Path));
}

Words Compilers::searchFlags() const {
  Words Flags;
  for (const std::string &Directory : Opts.IncludeDirs)
    append_values(Flags, "-I", Directory);
  for (const std::string &Directory : Opts.SystemIncludeDirs)
    append_values(Flags, "-isystem", Directory);
  return Flags;
}

Words Compilers::standardFlags() const {
  if (Opts.Standard.empty())
    return {};
  return {"-std=" + Opts.Standard};
}

Words Compilers::commonFlags() const {
  Words Flags;
  if (Opts.PerThreadStreams)
    Flags.emplace_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
  if (Opts.OptLevel)
    Flags.push_back("-O" + utostr(*Opts.OptLevel));
  if (Opts.HostDebug || Opts.Target.SanitizeAddress)
    Flags.emplace_back("-g");
  return Flags;
}

/// For a compiler that is run without nvcc. The order is nvcc's, since it says
/// which of two flags wins.
Words Compilers::directFlags(bool WithStandard) const {
  Words Flags = WithStandard ? standardFlags() : Words();
  append_range(Flags, Opts.HostFlags);
  append_range(Flags, commonFlags());
  append_range(Flags, Opts.Macros);
  append_range(Flags, searchFlags());
  for (const std::string &File : Opts.ForcedIncludes)
    append_values(Flags, "-include", File);
  append_values(Flags, "-I", Installed.CudaIncludeDir, "-isystem",
                Installed.CudaIncludeDir + "/cccl");
  append_range(Flags, Opts.DirectFlags);
  if (Opts.Shared)
    Flags.emplace_back("-fPIC");
  return Flags;
}

std::string Compilers::phaseFlag() const {
  if (Opts.Goal == Action::Dependencies)
    return Opts.DependencyKind;
  return Opts.Goal == Action::Preprocess ? "-E" : "-c";
}

/// The file that is written beside the output, if there is one.
std::string Compilers::dependencyFile(const std::string &Target) const {
  if (Opts.DependencyKind.empty() || Opts.Goal == Action::Dependencies)
    return "";
  SmallString<128> File(Target);
  sys::path::replace_extension(File, ".d");
  return Opts.DependencyFile.empty() ? File.str().str() : Opts.DependencyFile;
}

/// The compiler's own output is temporary, so its defaults would be wrong.
Words Compilers::dependencyFlags(const std::string &Target) const {
  if (Opts.DependencyKind.empty())
    return {};
  Words Flags = Opts.DependencyFlags;
  if (!is_contained(Flags, "-MT"))
    append_values(Flags, "-MT", Target);
  if (std::string File = dependencyFile(Target); !File.empty())
    append_values(Flags, Opts.DependencyKind, "-MF", File);
  return Flags;
}

/// What nvcc defines for a file that isn't CUDA.
Words Compilers::nvccMacros() {
  ErrorOr<std::string> Nvcc = sys::findProgramByName(Cuda);
  if (IsClang || !Nvcc)
    return {};
  std::optional<Workspace::Finished> Answer =
      expectedToOptional(Work.run({*Nvcc, "--version"}));
  VersionTuple Version;
  if (!Answer ||
      Version.tryParse(
          StringRef(Answer->Output).split(", V").second.split('\n').first))
    return {};
  std::string Major = utostr(Version.getMajor());
  std::string Minor = utostr(Version.getMinor().value_or(0));
  return {"-D__NVCC__",
          "-D__NVCC_DIAG_PRAGMA_SUPPORT__=1",
          "-D__CUDACC_VER_MAJOR__=" + Major,
          "-D__CUDACC_VER_MINOR__=" + Minor,
          "-D__CUDACC_VER_BUILD__=" + utostr(Version.getSubminor().value_or(0)),
          "-D__CUDA_API_VER_MAJOR__=" + Major,
          "-D__CUDA_API_VER_MINOR__=" + Minor,
          "-D__CUDA_ARCH_LIST__=" +
              StringRef(Opts.Architecture).rtrim("af").str() + "0"};
}

Error Compilers::compileHost(const Input &Source, const std::string &Target,
                             const std::string &Output) {
  bool IsC = Source.Kind == InputKind::C;
  Words Command = {Host,        phaseFlag(), "-x",  IsC ? "c" : "c++",
                   Source.Name, "-o",        Output};
  if (!NvccMacros)
    NvccMacros = nvccMacros();
  append_range(Command, *NvccMacros);
  append_range(Command, directFlags(/*WithStandard=*/!IsC));
  append_range(Command, dependencyFlags(Target));
  return Tools.run(Command);
}

/// Copies \p Source to \p Copy, where it still goes by its own name.
static Error copySource(const std::string &Source, const Words &Includes,
                        const std::string &Copy) {
  auto Text = MemoryBuffer::getFile(Source);
  if (!Text)
    return createFileError(Source, Text.getError());
  StringRef Body = (*Text)->getBuffer();
  Body.consume_front("\xEF\xBB\xBF");
  std::string Contents;
  raw_string_ostream OS(Contents);
  for (const std::string &File : Includes)
    OS << "#include \"" << absolute(File) << "\"\n";
  (OS << "#line 1 \"").write_escaped(absolute(Source)) << "\"\n" << Body;
  return writeFiles(OutputFile{Copy, Contents});
}

static Error writeOptionsFile(const std::string &Path, const Words &Flags) {
  std::string Contents;
  raw_string_ostream OS(Contents);
  for (const std::string &Flag : Flags)
    sys::printArg(OS << '\n', Flag, /*Quote=*/true);
  return writeFiles(OutputFile{Path, Contents});
}

/// Takes the temporary \p Copy out of the dependency file at \p Path, if any.
static Error forgetCopy(const std::string &Path, StringRef Copy) {
  if (Path.empty())
    return Error::success();
  auto Text = MemoryBuffer::getFile(Path);
  if (!Text)
    return createFileError(Path, Text.getError());
  return writeFiles(
      OutputFile{Path, join(split((*Text)->getBuffer(), Copy), "")});
}

/// Makefiles outlive nvcc's support for the GPUs that they name.
std::string Compilers::architecture() const {
  unsigned Oldest = Installed.oldestGpu(), Asked;
  if (!to_integer(Opts.Architecture, Asked) || Asked >= Oldest)
    return Opts.Architecture;
  WithColor::warning(errs(), "ptx2ir-cc")
      << "nvcc has dropped sm_" << Asked << ", so this is compiled for sm_"
      << Oldest << '\n';
  return utostr(Oldest);
}

/// The host's side has a shadow of each device variable, at its full size. One
/// of 2 GiB would put other data out of reach in x86-64's default code model.
static Words codeModelFlags() {
  if (Triple(sys::getProcessTriple()).isX86())
    return {"-mcmodel=medium"};
  return {};
}

/// GCC names some files after the object, such as those for coverage. They
/// belong beside \p Target, and not beside the temporary object.
Words Compilers::sideFileFlags(const std::string &Target) const {
  auto HasSideFile = [](StringRef Flag) {
    return is_contained<StringRef>(
        {"--coverage", "-coverage", "-fprofile-arcs", "-fprofile-generate",
         "-fprofile-use", "-fstack-usage", "-ftest-coverage", "-gsplit-dwarf"},
        Flag.split('=').first);
  };
  if (Opts.Goal != Action::Compile || none_of(Opts.HostFlags, HasSideFile) ||
      sys::path::filename(Host).contains("clang"))
    return {};
  SmallString<128> Base(Target);
  sys::path::replace_extension(Base, "");
  // Without a folder, it would be in the object's.
  return {"-dumpbase",
          (sys::path::has_parent_path(Base) ? "" : "./") + Base.str().str()};
}

Error Compilers::runNvcc(const std::string &Source, const std::string &Target,
                         const std::string &Directory) {
  // With -arch, compute_90a would be compiled for compute_90 as well.
  Words Command = {Cuda, Opts.onlyMakesPtx() ? "-ptx" : phaseFlag(), "-x",
                   "cu"};
  Command.push_back(
      formatv("-gencode=arch=compute_{0},code=compute_{0}", architecture()));
  append_values(Command, "-keep", "-keep-dir", Directory, "-o",
                Directory + (Opts.onlyMakesPtx() ? "/device.ptx" : "/host.o"));
  Words Indirect;
  std::string Given = Source;
  if (isPlainPath(Source) && all_of(Opts.ForcedIncludes, isPlainPath)) {
    for (const std::string &File : Opts.ForcedIncludes)
      append_values(Command, "-include", File);
  } else {
    // nvcc derives the names of a unit's private symbols from its file's.
    Given =
        Directory + "/unit" + utohexstr(xxh3_64bits(absolute(Source))) + ".cu";
    if (Error E = copySource(Source, Opts.ForcedIncludes, Given))
      return E;
    Indirect = {"-iquote", sys::path::parent_path(absolute(Source)).str()};
  }
  Command.push_back(Given);
  Words Search = searchFlags();
  append_range(all_of(Search, isPlainInQuotes) ? Command : Indirect, Search);
  append_range(Command, standardFlags());
  append_range(Command, commonFlags());
  append_range(Command, dependencyFlags(Target));
  append_range(Command, Opts.NvccFlags);
  if (!Opts.HostCompiler.empty())
    append_values(Command, "-ccbin", Host);
  if (isRelocatable())
    Command.emplace_back("-rdc=true");
  if (Opts.translation().DebugInfo)
    Command.emplace_back(Opts.DeviceDebug ? "-G" : "-lineinfo");
  if (Opts.DebugsOptimized)
    Command.emplace_back("-dopt=on");
  Words ForHost = codeModelFlags();
  append_range(ForHost, sideFileFlags(Target));
  append_range(ForHost, Opts.HostFlags);
  if (all_of(ForHost, isPlainWord))
    for (const std::string &Flag : ForHost)
      append_values(Command, "-Xcompiler", Flag);
  else
    append_range(Indirect, ForHost);
  if (!Indirect.empty()) {
    if (Error E = writeOptionsFile(Directory + "/options", Indirect))
      return E;
    append_values(Command, "-Xcompiler", "@\"" + Directory + "/options\"");
  }
  // The object's symbols are edited afterwards, so it must be machine code.
  append_values(Command, "-Xcompiler",
                Opts.Shared ? "-fno-lto,-fPIC" : "-fno-lto");
  if (Error E = Tools.run(Command); E || Opts.DryRun)
    return E;
  if (!Opts.onlyPreprocesses() && !Opts.onlyMakesPtx()) {
    std::string Ptx = (Directory + "/" + sys::path::stem(Given) + ".ptx").str();
    if (std::error_code EC = sys::fs::rename(Ptx, Directory + "/device.ptx"))
      return createFileError(Ptx, EC);
  }
  if (Given == Source)
    return Error::success();
  return forgetCopy(Opts.Goal == Action::Dependencies ? Directory + "/host.o"
                                                      : dependencyFile(Target),
                    Given);
}

/// Clang's spelling of one of Options::NvccFlags. Those that have none are
/// macros, concern diagnostics, or allow what Clang always allows.
static Expected<StringRef> translateNvccFlag(StringRef Flag) {
  if (Flag == "-use_fast_math" || Flag == "-prec-div=false" ||
      Flag == "-prec-sqrt=false")
    return createStringError("'" + Flag + "' needs nvcc");
  if (Flag == "-fmad=false")
    return "-ffp-contract=off";
  return Flag == "-ftz=true" ? "-fgpu-flush-denormals-to-zero" : "";
}

Error Compilers::runClang(const std::string &Source, const std::string &Target,
                          const std::string &Directory) {
  if (Opts.Relocatable)
    return createStringError("relocatable device code needs nvcc");
  Words Device = {Cuda,
                  "-x",
                  "cuda",
                  Source,
                  "--cuda-gpu-arch=sm_" + Opts.Architecture,
                  "-Wno-unknown-cuda-version"};
  append_range(Device, directFlags(/*WithStandard=*/true));
  for (const std::string &Flag : Opts.NvccFlags) {
    Expected<StringRef> Same = translateNvccFlag(Flag);
    if (!Same)
      return Same.takeError();
    if (!Same->empty())
      Device.emplace_back(*Same);
  }
  Words HostSide = Device;
  // The user's own flags come later, and so win.
  Words CodeModel = codeModelFlags();
  HostSide.insert(HostSide.begin() + 1, CodeModel.begin(), CodeModel.end());
  std::string Ptx = Directory + "/device.ptx";
  append_values(Device, "--cuda-device-only", "-S", "-o", Ptx,
                "-fno-sanitize=all", Opts.optimizesPtx() ? "-O3" : "-O0",
                Opts.translation().DebugInfo ? "-gline-directives-only"
                                             : "-g0");
  append_values(HostSide, "--cuda-host-only", phaseFlag(), "-o",
                Directory + "/host.o", "-fno-lto");
  append_range(HostSide, dependencyFlags(Target));
  if (!Opts.onlyPreprocesses()) {
    if (Error E = Tools.run(Device))
      return E;
    // Clang registers kernels only if it is given something to embed.
    append_values(HostSide, "-Xclang", "-fcuda-include-gpubinary", "-Xclang",
                  Ptx);
  }
  return Tools.run(HostSide);
}

/// Between major versions, functions of CUDA keep their names but change their
/// parameters. nvcc gives its version in a comment at the top of the PTX.
static Error checkVersion(StringRef Ptx, unsigned Wanted) {
  StringRef Release = Ptx.split(".version").first.split(", release ").second;
  unsigned Found;
  if (Release.consumeInteger(10, Found) || Found == Wanted)
    return Error::success();
  return createStringError(
      "nvcc is from CUDA %u, but ptx2ir's runtime was built for CUDA %u; "
      "choose another with --cuda-compiler",
      Found, Wanted);
}

Expected<CudaUnit> Compilers::compileCuda(const std::string &Source,
                                          const std::string &Target) {
  std::string Name = "unit" + utostr(++Units);
  Expected<std::string> Directory = Work.path(Name);
  if (!Directory)
    return Directory.takeError();
  if (std::error_code EC = sys::fs::create_directory(*Directory))
    return createFileError(*Directory, EC);
  if (Error E = IsClang ? runClang(Source, Target, *Directory)
                        : runNvcc(Source, Target, *Directory))
    return E;
  if (Opts.onlyPreprocesses() || Opts.DryRun)
    return CudaUnit{*Directory + "/host.o"};
  Expected<std::string> Ptx = Work.read(Name + "/device.ptx");
  if (!Ptx)
    return Ptx.takeError();
  if (Error E = checkVersion(*Ptx, Installed.CudaVersion))
    return E;
  return CudaUnit{*Directory + "/host.o", std::move(*Ptx)};
}

} // namespace ptx2ir::cc
