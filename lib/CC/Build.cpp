//===- Build.cpp - Building a whole CUDA program for the CPU --------------===//

#include "Compilers.h"
#include "Relocatable.h"

#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ptx2ir::cc {

namespace {
class Builder {
public:
  Builder(const Options &Opts, const Installation &Installed)
      : Opts(Opts), Installed(Installed), Tools(Opts, Installed, Work) {}

  Error run();

private:
  Error compileEach();
  Error compile(const Input &Source, const std::string &Object);
  Error attachTranslation(const std::string &Host, const PtxFile &Ptx,
                          const std::string &Object);
  Error attachPtx(const std::string &Host, const PtxFile &Ptx,
                  const std::string &Object);
  void replaceLibrary(StringRef Name);
  Error addLinkInput(const Input &In);
  Error linkDeviceCode(const std::string &Object);
  Error archive();
  Words runtimeFlags() const;
  Error link();

  const Options &Opts;
  const Installation &Installed;
  Workspace Work;
  Compilers Tools;
  /// What the linker is given, and the objects and archives among that.
  Words LinkInputs, Files;
  /// Our libraries that stand in for those of NVIDIA's that were named.
  Words Replacements;
};
} // namespace

static std::string withExtension(StringRef Source, StringRef Extension) {
  return (sys::path::stem(Source) + Extension).str();
}

static Error writeFile(const std::string &Path, StringRef Contents) {
  return writeFiles(OutputFile{Path, Contents});
}

Error Builder::attachTranslation(const std::string &Host, const PtxFile &Ptx,
                                 const std::string &Object) {
  Expected<std::string> Code =
      translateDeviceCode({{Ptx}, {RegisterWholeUnit}}, Opts);
  if (!Code)
    return Code.takeError();
  std::string Device, Both = Host + ".both";
  if (Error E = Work.write("device.o", *Code).moveInto(Device))
    return E;
  if (Error E = Tools.run({"ld", "-r", Host, Device, "-o", Both}))
    return E;
  return Tools.run(
      {"objcopy", "--localize-symbol", RegisterWholeUnit, Both, Object});
}

Error Builder::attachPtx(const std::string &Host, const PtxFile &Ptx,
                         const std::string &Object) {
  std::string Section;
  if (Error E =
          Work.write("section",
                     packRelocatable(Ptx, Opts.HostDebug || Opts.DeviceDebug))
              .moveInto(Section))
    return E;
  return Tools.run({"objcopy", "--add-section",
                    RelocatableSection + ("=" + Section), Host, Object});
}

Error Builder::compile(const Input &Source, const std::string &Object) {
  if (Source.Kind != InputKind::Cuda) {
    if (Opts.Goal == Action::Ptx)
      return createFileError(Source.Name,
                             createStringError("not CUDA, so it has no PTX"));
    return Tools.compileHost(Source, Object);
  }
  Expected<CudaUnit> Unit = Tools.compileCuda(Source.Name, Object);
  if (!Unit)
    return Unit.takeError();
  PtxFile Ptx{withExtension(Source.Name, ".ptx"), std::move(Unit->Ptx),
              Opts.fuses()};
  if (Opts.Goal == Action::Ptx)
    return writeFile(Object, Ptx.Text);
  if (Opts.Keep)
    if (Error E = writeFile(Ptx.Name, Ptx.Text))
      return E;
  return Opts.Relocatable ? attachPtx(Unit->HostObject, Ptx, Object)
                          : attachTranslation(Unit->HostObject, Ptx, Object);
}

Error Builder::compileEach() {
  StringRef Extension = Opts.Goal == Action::Ptx ? ".ptx" : ".o";
  for (const Input &In : Opts.Inputs)
    if (In.isSource())
      if (Error E = compile(In, Opts.Output.empty()
                                    ? "./" + withExtension(In.Name, Extension)
                                    : Opts.Output))
        return E;
  return Error::success();
}

/// These are left out of a link, which then names each function that it lacks.
static bool isNvidiaLibrary(StringRef Name) {
  Name.consume_back("_static");
  return Name.starts_with("npp") ||
         is_contained<StringRef>({"cuda", "cudart", "cudadevrt", "cublas",
                                  "cublasLt", "cudnn", "cufft", "cufftw",
                                  "culibos", "cupti", "curand", "cusolver",
                                  "cusparse", "nccl", "nvJitLink", "nvToolsExt",
                                  "nvidia-ml", "nvjpeg", "nvrtc"},
                                 Name);
}

void Builder::replaceLibrary(StringRef Name) {
  std::string Blas = Installed.LibraryDir + "/libptx2ir-cublas.so";
  if (Name.starts_with("cublas") && sys::fs::exists(Blas))
    Replacements = {Blas};
}

Error Builder::addLinkInput(const Input &In) {
  if (In.Kind == InputKind::Library) {
    if (isNvidiaLibrary(In.Name)) {
      replaceLibrary(In.Name);
      return Error::success();
    }
    LinkInputs.push_back("-l" + In.Name);
    for (const std::string &Directory : Opts.LibraryDirs) {
      std::string Stem = Directory + "/lib" + In.Name;
      if (sys::fs::exists(Stem + ".so"))
        break;
      if (sys::fs::exists(Stem + ".a")) {
        Files.push_back(Stem + ".a");
        break;
      }
    }
    return Error::success();
  }
  std::string Path = In.Name;
  if (In.isSource()) {
    if (Error E =
            Work.path(utostr(Files.size()) + "-" + withExtension(In.Name, ".o"))
                .moveInto(Path))
      return E;
    if (Error E = compile(In, Path))
      return E;
  } else if (StringRef Name = sys::path::filename(Path);
             Name.consume_front("lib") &&
             isNvidiaLibrary(Name.split('.').first)) {
    replaceLibrary(Name);
    return Error::success();
  }
  LinkInputs.push_back(Path);
  Files.push_back(Path);
  return Error::success();
}

/// Writes an empty object if there is nothing to link.
Error Builder::linkDeviceCode(const std::string &Object) {
  Expected<DeviceCode> Code = findRelocatable(Files);
  if (!Code)
    return Code.takeError();
  if (Code->Files.empty())
    Code->Files.push_back(
        {"empty.ptx", ".version 7.0 .target sm_75 .address_size 64"});
  Options Linking = Opts;
  Linking.HostDebug |= Code->Debug;
  Expected<std::string> Bytes = translateDeviceCode(*Code, Linking);
  return Bytes ? writeFile(Object, *Bytes) : Bytes.takeError();
}

Error Builder::archive() {
  // ar would add to an old archive.
  Words Command = {"ar", "qcs"};
  if (Error E = Work.path("archive.a").moveInto(Command.emplace_back()))
    return E;
  copy_if(LinkInputs, std::back_inserter(Command),
          [](StringRef In) { return !In.starts_with("-l"); });
  if (Error E = Tools.run(Command))
    return E;
  Expected<std::string> Bytes = Work.read("archive.a");
  return Bytes ? writeFile(Opts.Output, *Bytes) : Bytes.takeError();
}

/// A process must have one runtime. Libraries share theirs, and a program that
/// stands alone exports all of its own, which then takes that one's place.
Words Builder::runtimeFlags() const {
  std::string Stem = Installed.LibraryDir + "/libptx2ir-";
  if (Opts.Shared)
    return {Stem + "cudart.so", "-lstdc++", "-lm"};
  Words Flags = {"-Wl,--whole-archive",
                 Stem + "cudart.a",
                 Stem + "rt.a",
                 "-Wl,--no-whole-archive",
                 "-lstdc++",
                 "-lm",
                 "-pthread"};
  for (StringRef Prefix : {"cuda", "__cuda", "cu[A-Z]", "ptx2ir_"})
    Flags.push_back(("-Wl,--export-dynamic-symbol=" + Prefix + "*").str());
  if (StringRef OpenMP = Installed.OpenMPLibrary; !OpenMP.empty())
    append_values(Flags, OpenMP.str(), "-Xlinker",
                  "-rpath=" + sys::path::parent_path(OpenMP).str());
  return Flags;
}

Error Builder::link() {
  std::string Device;
  if (Error E = Work.path("linked.o").moveInto(Device))
    return E;
  if (Error E = linkDeviceCode(Device))
    return E;
  Words Command = {Tools.host(), "-o", Opts.Output, Device};
  // Its kernels may still be running after a dlclose().
  if (Opts.Shared)
    append_values(Command, "-shared", "-Wl,-z,nodelete");
  append_range(Command, Opts.HostFlags);
  for (const std::string &Flag : Opts.LinkerFlags)
    append_values(Command, "-Xlinker", Flag);
  for (const std::string &Directory : Opts.LibraryDirs)
    append_values(Command, "-L", Directory);
  append_range(Command, LinkInputs);
  append_range(Command, Replacements);
  append_range(Command, runtimeFlags());
  // The runtime loads the translator from there when it needs it.
  append_values(Command, "-Xlinker", "-rpath=" + Installed.LibraryDir);
  // A sanitizer calls dlopen() on the program's behalf, and only the older
  // kind of run path applies to another object's calls.
  if (any_of(Opts.HostFlags,
             [](StringRef Flag) { return Flag.starts_with("-fsanitize="); }))
    Command.emplace_back("-Wl,--disable-new-dtags");
  if (Error E = Tools.run(Command))
    return createStringError(toString(std::move(E)) +
                             ". If a function of CUDA or its libraries is "
                             "undefined, ptx2ir doesn't have it.");
  return Opts.Run
             ? Tools.run({(sys::path::is_absolute(Opts.Output) ? "" : "./") +
                          Opts.Output})
             : Error::success();
}

Error Builder::run() {
  for (const Input &In : Opts.Inputs)
    if (In.Kind != InputKind::Library)
      if (std::error_code EC =
              sys::fs::access(In.Name, sys::fs::AccessMode::Exist))
        return createFileError(In.Name, EC);
  if (Opts.Goal == Action::Compile || Opts.Goal == Action::Ptx)
    return compileEach();
  for (const Input &In : Opts.Inputs)
    if (Error E = addLinkInput(In))
      return E;
  if (Opts.Goal == Action::DeviceLink)
    return linkDeviceCode(Opts.Output);
  return Opts.Goal == Action::Archive ? archive() : link();
}

Error build(const Options &Opts, const Installation &Installed) {
  return Builder(Opts, Installed).run();
}

} // namespace ptx2ir::cc
