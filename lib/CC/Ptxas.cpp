//===- Ptxas.cpp - What a GPU's own compiler says of device code ----------===//

#include "Ptxas.h"

#include "ptx2ir/Driver/Cache.h"
#include "ptx2ir/Driver/OutputFiles.h"
#include "ptx2ir/Sema/Module.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace ptx2ir::cc {

//===----------------------------------------------------------------------===//
// Reading what they print
//===----------------------------------------------------------------------===//

/// Whether only -v has \p Line printed. The notes that come without it, such as
/// those on lost speed, start with a number in brackets.
static bool isFigure(StringRef Line) {
  auto [Kind, Text] = Line.split(": ");
  return Line.ends_with("bytes spill loads")
             ? Line.starts_with(" ")
             : Kind.rtrim().ends_with(" info") && !Text.starts_with("(");
}

bool Verdict::wait() {
  if (Pending.valid()) {
    Result = Pending.get();
    for (StringRef Line : split(Result.Output, '\n'))
      if (!Line.empty() && (ShowsFigures || !isFigure(Line)))
        errs() << Line << '\n';
  }
  return Result.Succeeded;
}

/// The number before \p Unit in \p Text, or 0.
static unsigned figure(StringRef Text, StringRef Unit) {
  unsigned Number = 0;
  if (size_t End = Text.find(Unit); End != StringRef::npos)
    to_integer(Text.take_front(End).rsplit(' ').second, Number);
  return Number;
}

std::string Verdict::resources(const ptx::Module &Code) const {
  StringSet<> Kernels;
  for (const ptx::Function &F : Code.Functions)
    if (F.IsKernel)
      Kernels.insert(F.Name);
  std::string Lines;
  for (StringRef Part : split(Result.Output, "Function properties for ")) {
    StringRef Name = getToken(Part, "'\n").first;
    unsigned Registers = figure(Part, " registers");
    if (!Registers || !Kernels.contains(Name))
      continue;
    // The first is the kernel's own frame, or from nvlink all of its stack.
    unsigned Stack = std::max({figure(Part, " bytes stack frame"),
                               figure(Part, " bytes cumulative stack"),
                               figure(Part, " stack, ")});
    // On some GPUs, nvlink's figure includes what the driver reserves.
    unsigned Shared = Part.starts_with("'") ? 0 : figure(Part, " bytes smem");
    Lines += formatv("{0} {1} {2} {3} {4}\n", Name, Registers,
                     figure(Part, " barriers"), Stack, Shared);
  }
  return Lines;
}

//===----------------------------------------------------------------------===//
// Running them
//===----------------------------------------------------------------------===//

/// The one beside nvcc, or else that of the toolkit whose headers we have.
static std::string findTool(StringRef Name, StringRef Cuda,
                            const Installation &Installed) {
  SmallString<128> Real;
  SmallVector<StringRef> Folders;
  if (ErrorOr<std::string> Nvcc = sys::findProgramByName(Cuda);
      Nvcc && !sys::fs::real_path(*Nvcc, Real))
    Folders.push_back(sys::path::parent_path(Real));
  std::string Configured = Installed.CudaIncludeDir + "/../bin";
  Folders.push_back(Configured);
  ErrorOr<std::string> Found = sys::findProgramByName(Name, Folders);
  return Found ? *Found : "";
}

Ptxas::Ptxas(const Options &Opts, const Installation &Installed,
             Workspace &Work, const Runner &Tools, const std::string &Cuda)
    : Opts(Opts), Installed(Installed), Work(Work), Tools(Tools) {
  if (!Opts.SkipsPtxas) {
    Assembler = findTool("ptxas", Cuda, Installed);
    Linker = findTool("nvlink", Cuda, Installed);
  }
}

/// Such as 90 and "sm_90a".
static std::pair<unsigned, StringRef> targetOf(const PtxFile &File) {
  StringRef Rest = StringRef(File.Text).split("\n.target").second;
  StringRef Name = getToken(Rest, " \t\r\n,").first;
  unsigned SM = 0;
  Name.substr(strlen("sm_")).consumeInteger(10, SM);
  return {SM, Name};
}

std::optional<Words> Ptxas::flagsFor(const PtxFile &File) const {
  // Clang still compiles for GPUs that the toolkit has dropped.
  if (Assembler.empty() || targetOf(File).first < Installed.oldestGpu())
    return std::nullopt;
  Words Flags = Opts.PtxasFlags;
  if (!Opts.optimizesPtx())
    append_values(Flags, "-g", "--dont-merge-basicblocks", "--return-at-end");
  return Flags;
}

Words Ptxas::linkCommand(const std::string &Architecture) const {
  Words Command = {Linker, Architecture, "-v"};
  append_range(Command, Opts.NvlinkFlags);
  StringRef Toolkit = sys::path::parent_path(sys::path::parent_path(Linker));
  for (StringRef Folder : {"/lib64", "/lib"})
    Command.push_back(("-L" + Toolkit + Folder).str());
  Command.emplace_back("-lcudadevrt");
  return Command;
}

/// \p Command, in words that change when its program does.
static std::string identify(const Words &Command) {
  sys::fs::file_status Status;
  if (sys::fs::status(Command[0], Status))
    return "";
  return formatv("{0} {1} {2}\n", Status.getSize(),
                 sys::toTimeT(Status.getLastModificationTime()),
                 join(Command, " "));
}

/// Runs \p Commands until one fails, and returns what the last one said. Their
/// files are in \p Folder, which is left out of that.
static Runner::Outcome runAll(const Runner &Tools,
                              const std::vector<Words> &Commands,
                              const std::string &Folder, const Cache &Store,
                              const Cache::Key &Key) {
  if (std::optional<Cache::Entry> Found = Store.find(Key))
    return {/*Succeeded=*/true, Found->Remarks};
  Runner::Outcome Last;
  for (const Words &Command : Commands) {
    Last = Tools.capture(Command, Folder + "log");
    Last.Output = join(split(Last.Output, Folder), "");
    if (!Last.Succeeded)
      return Last;
  }
  Store.insert(Key, {.Remarks = Last.Output});
  return Last;
}

static bool isVerbose(const Words &Flags) {
  return is_contained(Flags, "-v") || is_contained(Flags, "--verbose");
}

Expected<std::optional<Verdict>> Ptxas::judge(const DeviceCode &Code,
                                              Stage At) {
  bool Links = At == Stage::Link;
  if (Code.PtxasFlags.size() != Code.Files.size() || Assembler.empty() ||
      (Links && Linker.empty()))
    return std::nullopt;
  std::string Folder;
  if (Error E = Work.path("ptxas" + utostr(++Runs) + "/").moveInto(Folder))
    return E;
  if (std::error_code EC = sys::fs::create_directory(Folder))
    return createFileError(Folder, EC);
  std::string Architecture =
      "-arch=" +
      std::ranges::max(to_vector(map_range(Code.Files, targetOf))).second.str();

  Verdict V;
  Cache::Key Key;
  std::vector<Words> Commands;
  Words Link = linkCommand(Architecture);
  V.Recipe = Links ? identify(Link) : "";
  // An object holds no cubin, so a link has to make each again.
  for (auto [Index, File, Flags] : enumerate(Code.Files, Code.PtxasFlags)) {
    Words Command = {Assembler, Architecture, "-v"};
    append_range(Command, Flags);
    if (At != Stage::WholeUnit)
      Command.emplace_back("--compile-only");
    V.Recipe += identify(Command);
    Key.add(File.Name).add(File.Text);
    std::string Input = Folder + (Links ? utostr(Index) + "-" : "") + File.Name;
    if (Error E = writeFiles(OutputFile{Input, File.Text}))
      return E;
    append_values(Command, Input, "-o", Folder + utostr(Index) + ".cubin");
    Link.push_back(Command.back());
    Commands.push_back(std::move(Command));
  }
  if (Links) {
    append_values(Link, "-o", Folder + "linked.cubin");
    Commands.push_back(std::move(Link));
  }
  for (const Words &Command : Commands)
    Tools.show(Command);
  V.ShowsFigures = isVerbose(Links ? Opts.NvlinkFlags : Code.PtxasFlags[0]) ||
                   (Opts.ShowsResources && At != Stage::RelocatableUnit);
  V.Pending = std::async(std::launch::async, runAll, std::cref(Tools), Commands,
                         Folder, Cache::unlessOff(), Key.add(V.Recipe));
  return V;
}

Error refusedByPtxas() {
  return createStringError(
      "the device code wouldn't build for a GPU; --no-ptxas skips this check");
}

Error Ptxas::check(const DeviceCode &Code, Stage At) {
  Expected<std::optional<Verdict>> V = judge(Code, At);
  if (!V)
    return V.takeError();
  return !*V || (*V)->wait() ? Error::success() : refusedByPtxas();
}

} // namespace ptx2ir::cc
