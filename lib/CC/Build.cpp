//===- Build.cpp - Building a whole CUDA program for the CPU --------------===//

#include "Compilers.h"
#include "Linker.h"
#include "Ptxas.h"
#include "Toolkit.h"

#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ptx2ir::cc {

namespace {
class Builder {
public:
  Builder(const Options &Opts, const Installation &Installed, Workspace &Work,
          const Runner &Tools)
      : Opts(Opts), Installed(Installed), Work(Work), Tools(Tools),
        Compiler(Opts, Installed, Work, Tools),
        Judge(Opts, Installed, Work, Tools, Compiler.cuda()) {}

  Error run();

private:
  Error findInputs();
  std::string outputFor(const Input &Source) const;
  DeviceCode describe(PtxFile Ptx) const;
  Error writePtx(const PtxFile &Ptx, const std::string &Output);
  Error attachTranslation(const std::string &Host, const DeviceCode &Unit);
  Error attachPtx(const std::string &Host, const DeviceCode &Unit);
  Error compile(const Input &Source, const std::string &Target,
                const std::string &Output);
  Expected<std::string> preprocess(const Input &Source);
  Error preprocessEach();
  Error compileEach();
  Error combine();

  const Options &Opts;
  const Installation &Installed;
  Workspace &Work;
  const Runner &Tools;
  Compilers Compiler;
  Ptxas Judge;
  /// Those of the options, with a file in place of standard input.
  std::vector<Input> Inputs;
};
} // namespace

static std::string withExtension(StringRef Source, StringRef Extension) {
  return (sys::path::stem(Source) + Extension).str();
}

static std::string inFolder(const std::string &Folder, std::string Name) {
  if (!Folder.empty())
    return Folder + "/" + Name;
  // A compiler would take these for options.
  return Name.starts_with('-') || Name.starts_with('@') ? "./" + Name : Name;
}

static Error writeFile(const std::string &Path, StringRef Contents) {
  return writeFiles(OutputFile{Path, Contents});
}

static Expected<std::string> readFile(const std::string &Path) {
  auto File = MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    return createFileError(Path, File.getError());
  return (*File)->getBuffer().str();
}

Error Builder::findInputs() {
  Inputs = Opts.Inputs;
  for (Input &In : Inputs) {
    if (In.Kind == InputKind::Library || Opts.DryRun)
      continue;
    if (In.Name == "-") {
      Expected<std::string> Text = readFile("-");
      if (Error E = Text ? Work.write("stdin", *Text).moveInto(In.Name)
                         : Text.takeError())
        return E;
    } else if (std::error_code EC =
                   sys::fs::access(In.Name, sys::fs::AccessMode::Exist)) {
      return createFileError(In.Name, EC);
    }
  }
  return Error::success();
}

/// If the goal is only to preprocess, this is what a later compile would write.
std::string Builder::outputFor(const Input &Source) const {
  if (!Opts.Output.empty() && !Opts.onlyPreprocesses())
    return Opts.Output;
  StringRef Extension = Opts.Goal == Action::Ptx      ? ".ptx"
                        : Opts.Goal == Action::Fatbin ? ".fatbin"
                                                      : ".o";
  return inFolder(Opts.OutputDir, withExtension(Source.Name, Extension));
}

DeviceCode Builder::describe(PtxFile Ptx) const {
  DeviceCode Unit = {.Debug = Opts.HostDebug || Opts.DeviceDebug};
  if (std::optional<Words> Flags = Judge.flagsFor(Ptx))
    Unit.PtxasFlags.push_back(std::move(*Flags));
  if (!Compiler.isRelocatable())
    Unit.Registrars = {RegisterWholeUnit};
  Unit.Files.push_back(std::move(Ptx));
  return Unit;
}

Error Builder::writePtx(const PtxFile &Ptx, const std::string &Output) {
  if (Opts.Goal == Action::Ptx)
    return writeFile(Output, Ptx.Text);
  if (Error E = Judge.check(describe(Ptx), Compiler.isRelocatable()
                                               ? Ptxas::Stage::RelocatableUnit
                                               : Ptxas::Stage::WholeUnit))
    return E;
  // Programs give a fatbin's bytes to the driver API unread, and ours takes
  // PTX that ends in a zero.
  return writeFile(Output, Ptx.Text + '\0');
}

Error Builder::attachTranslation(const std::string &Host,
                                 const DeviceCode &Unit) {
  Expected<std::string> Code = translateDeviceCode(Unit, Opts, Judge);
  if (!Code)
    return Code.takeError();
  std::string Device, Both = Host + ".both";
  if (Error E = Work.write("device.o", *Code).moveInto(Device))
    return E;
  if (Error E = Tools.run({"ld", "-r", Host, Device, "-o", Both}))
    return E;
  return Tools.run(
      {"objcopy", "--localize-symbol", RegisterWholeUnit, Both, Host});
}

Error Builder::attachPtx(const std::string &Host, const DeviceCode &Unit) {
  if (Error E = Judge.check(Unit, Ptxas::Stage::RelocatableUnit))
    return E;
  std::string Section;
  if (Error E = Work.write("section", packRelocatable(Unit)).moveInto(Section))
    return E;
  return Tools.run(
      {"objcopy", "--add-section", RelocatableSection + ("=" + Section), Host});
}

/// \p Target is what a dependency file will name.
Error Builder::compile(const Input &Source, const std::string &Target,
                       const std::string &Output) {
  if (Source.Kind != InputKind::Cuda) {
    if (Opts.onlyMakesPtx())
      return createFileError(Source.Name,
                             createStringError("not CUDA, so it has no PTX"));
    return Compiler.compileHost(Source, Target, Output);
  }
  Expected<CudaUnit> Unit = Compiler.compileCuda(Source.Name, Target);
  if (!Unit || Opts.DryRun)
    return Unit.takeError();
  PtxFile Ptx{withExtension(Source.Name, ".ptx"), std::move(Unit->Ptx),
              Opts.fuses()};
  if (Opts.onlyMakesPtx())
    return writePtx(Ptx, Output);
  if (!Opts.onlyPreprocesses()) {
    if (Opts.Keep)
      if (Error E = writeFile(inFolder(Opts.KeepDir, Ptx.Name), Ptx.Text))
        return E;
    DeviceCode Code = describe(std::move(Ptx));
    if (Error E = Compiler.isRelocatable()
                      ? attachPtx(Unit->HostOutput, Code)
                      : attachTranslation(Unit->HostOutput, Code))
      return E;
  }
  Expected<std::string> Bytes = readFile(Unit->HostOutput);
  return Bytes ? writeFile(Output, *Bytes) : Bytes.takeError();
}

Expected<std::string> Builder::preprocess(const Input &Source) {
  Expected<std::string> Path = Work.write("text", "");
  if (!Path)
    return Path;
  if (Error E = compile(Source, outputFor(Source), *Path))
    return E;
  return readFile(*Path);
}

Error Builder::preprocessEach() {
  std::string Text;
  for (const Input &In : Inputs) {
    Expected<std::string> Part = In.isSource() ? preprocess(In) : "";
    if (!Part)
      return Part.takeError();
    Text += *Part;
  }
  if (Opts.DryRun)
    return Error::success();
  // ccache doesn't see the options in the environment, so an object made with
  // --relaxed could reach a build without it. But it hashes the names in line
  // markers, and takes no short cut past the preprocessor if one names no file.
  if (Opts.Goal == Action::Preprocess && !Opts.FromEnvironment.empty())
    Text += "# 1 \"options-" + toHex(join(Opts.FromEnvironment, " ")) + "\"\n";
  std::string Path = Opts.Output;
  if (Opts.Goal == Action::Dependencies && !Opts.DependencyFile.empty())
    Path = Opts.DependencyFile;
  return writeFile(Path.empty() ? "-" : Path, Text);
}

Error Builder::compileEach() {
  for (const Input &In : Inputs)
    if (In.isSource())
      if (Error E = compile(In, outputFor(In), outputFor(In)))
        return E;
  return Error::success();
}

Error Builder::combine() {
  Linker Link(Opts, Installed, Work, Tools, Judge, Compiler.host());
  for (auto [Index, In] : enumerate(Inputs)) {
    Input Linked = In;
    if (In.isSource()) {
      Linked.Kind = InputKind::File;
      if (Error E =
              Work.path(utostr(Index) + "-" + withExtension(In.Name, ".o"))
                  .moveInto(Linked.Name))
        return E;
      if (Error E = compile(In, Opts.Output, Linked.Name))
        return E;
    }
    Link.add(Linked);
  }
  if (Opts.Goal == Action::DeviceLink)
    return Link.linkDeviceCode();
  if (Opts.Goal == Action::Archive)
    return Link.archive();
  return Link.link();
}

Error Builder::run() {
  if (Opts.isQuestion())
    return Compiler.askNvcc(Opts.Goal == Action::Help        ? "--help"
                            : Opts.Goal == Action::Version   ? "--version"
                            : Opts.Goal == Action::ListCodes ? "-code-ls"
                                                             : "-arch-ls");
  if (Opts.Goal == Action::Execute)
    return Error::success();
  // Build files find out nvcc's host compiler so, with an input that needn't
  // exist.
  if (any_of(Opts.HostFlags, [](StringRef Flag) {
        return is_contained({"--version", "-dumpversion", "-dumpfullversion"},
                            Flag);
      }))
    return Compiler.askHost();
  if (Error E = findInputs())
    return E;
  if (Opts.onlyPreprocesses())
    return preprocessEach();
  return Opts.isPerSource() ? compileEach() : combine();
}

Expected<int> build(const Options &Opts, const Installation &Installed) {
  Workspace Work;
  Expected<std::string> Directory = Work.path("");
  if (!Directory)
    return Directory.takeError();
  Runner Tools(Opts, *Directory);
  if (Opts.Verbose && !Opts.isQuestion())
    describeToolkit(Opts, Installed);
  if (Error E = Builder(Opts, Installed, Work, Tools).run())
    return E;
  if (!Opts.Run || Opts.Goal < Action::Link)
    return 0;
  Words Command = {(sys::path::is_absolute(Opts.Output) ? "" : "./") +
                   Opts.Output};
  append_range(Command, Opts.RunArguments);
  return Tools.runResult(Command);
}

} // namespace ptx2ir::cc
