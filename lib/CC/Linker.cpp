//===- Linker.cpp - Joining objects and their device code -----------------===//

#include "Linker.h"
#include "Toolkit.h"

#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ptx2ir::cc {

Linker::Linker(const Options &Opts, const Installation &Installed,
               Workspace &Work, const Runner &Tools, Ptxas &Judge,
               std::string Host)
    : Opts(Opts), Installed(Installed), Work(Work), Tools(Tools), Judge(Judge),
      Host(std::move(Host)) {
  // Meson gives the paths of libraries to -Xlinker.
  for (const std::string &Flag : Opts.LinkerFlags) {
    if (sys::path::is_absolute(Flag) && replace(sys::path::filename(Flag)))
      continue;
    append_values(Flags, "-Xlinker", Flag);
    if (Flag.ends_with(".a") && sys::fs::exists(Flag))
      Archives.push_back(Flag);
  }
}

/// Returns whether \p File is the name of one of NVIDIA's libraries.
bool Linker::replace(StringRef File) {
  if (!isNvidiaLibrary(File, Installed))
    return false;
  UsesBlas |= File.starts_with("libcublas");
  return true;
}

void Linker::addLibrary(const std::string &Name) {
  Words Candidates = {"lib" + Name + ".so", "lib" + Name + ".a"};
  if (Name.starts_with(':'))
    Candidates = {Name.substr(1)};
  if (any_of(Candidates, [&](StringRef File) { return replace(File); }))
    return;
  Libraries.push_back("-l" + Name);
  for (const std::string &Directory : Opts.LibraryDirs)
    for (const std::string &File : Candidates)
      if (std::string Path = (Twine(Directory) + "/" + File).str();
          sys::fs::exists(Path)) {
        if (File.ends_with(".a"))
          Archives.push_back(Path);
        return;
      }
}

void Linker::add(const Input &In) {
  if (In.Kind == InputKind::Library)
    addLibrary(In.Name);
  else if (!replace(sys::path::filename(In.Name)))
    Files.push_back(In.Name);
}

/// A process must have one runtime. Libraries share theirs, and a program that
/// stands alone exports all of its own, which then takes that one's place.
Words Linker::runtimeFlags() const {
  const std::string &Directory = Installed.LibraryDir;
  // The runtime also loads the translator from there when it needs it.
  Words Flags = {"-L" + Directory, "-Xlinker", "-rpath=" + Directory};
  // A sanitizer calls dlopen() on the program's behalf, and only the older
  // kind of run path applies to another object's calls.
  if (any_of(Opts.HostFlags,
             [](StringRef Flag) { return Flag.starts_with("-fsanitize="); }))
    Flags.emplace_back("-Wl,--disable-new-dtags");
  if (UsesBlas && sys::fs::exists(Directory + "/libptx2ir-cublas.so"))
    Flags.emplace_back("-lptx2ir-cublas");
  if (Opts.Shared || Opts.SharedRuntime) {
    // The toolkit has this library under the name of the driver, for dlopen().
    append_values(Flags, "-lptx2ir-cudart", "-Xlinker",
                  "-rpath=" + Installed.toolkit() + "/lib");
  } else {
    append_values(Flags, "-Wl,--whole-archive",
                  Directory + "/libptx2ir-cudart.a",
                  Directory + "/libptx2ir-rt.a", "-Wl,--no-whole-archive");
    for (StringRef Prefix : {"cuda", "__cuda", "cu[A-Z]", "ptx2ir_"})
      Flags.push_back(("-Wl,--export-dynamic-symbol=" + Prefix + "*").str());
    if (StringRef OpenMP = Installed.OpenMPLibrary; !OpenMP.empty())
      append_values(Flags, OpenMP.str(), "-Xlinker",
                    "-rpath=" + sys::path::parent_path(OpenMP).str());
  }
  append_values(Flags, "-lstdc++", "-lm", "-pthread", "-lrt", "-ldl");
  return Flags;
}

/// The order is nvcc's. In a group, a library may come before what needs it.
Words Linker::command(const std::string &Output) const {
  Words Command = {Host, "-o", Output};
  if (Opts.PartialLink)
    append_values(Command, "-r", "-nostdlib");
  else if (Opts.Shared)
    Command.emplace_back("-shared");
  // A -lcudart that is hidden in other flags then finds ours.
  Command.push_back("-L" + Installed.toolkit() + "/lib");
  append_range(Command, Opts.HostFlags);
  Command.emplace_back("-Wl,--start-group");
  append_range(Command, Files);
  append_range(Command, Flags);
  for (const std::string &Directory : Opts.LibraryDirs)
    append_values(Command, "-L", Directory);
  append_range(Command, Libraries);
  Command.emplace_back("-Wl,--end-group");
  if (!Opts.PartialLink)
    append_range(Command, runtimeFlags());
  return Command;
}

Expected<DeviceCode> Linker::findDeviceCode() {
  Words Paths = Files;
  append_range(Paths, Archives);
  Expected<RelocatableUnits> Units = RelocatableUnits::read(Paths);
  if (!Units)
    return Units.takeError();
  // A later link may have more objects, and need any member for them.
  if (Opts.Goal == Action::DeviceLink)
    return Units->selectAllThatLink();
  if (Units->hasMembers()) {
    // Only the linker knows which members it will take, so it is asked.
    std::string Trial;
    if (Error E = Work.path("trial").moveInto(Trial))
      return E;
    Words Command = command(Trial);
    Command.emplace_back("-Wl,--unresolved-symbols=ignore-all");
    if (Error E = Tools.run(Command))
      return E;
    if (Error E = Units->requireMembersOf(Trial))
      return E;
  }
  return Units->selectRequired();
}

Error Linker::translate(const DeviceCode &Code, const std::string &Object) {
  Options Linking = Opts;
  Linking.HostDebug |= Code.Debug;
  Expected<std::string> Bytes = translateDeviceCode(Code, Linking, Judge);
  return Bytes ? writeFiles(OutputFile{Object, *Bytes}) : Bytes.takeError();
}

Error Linker::linkDeviceCode() {
  if (Opts.DryRun)
    return Error::success();
  Expected<DeviceCode> Code = findDeviceCode();
  if (!Code)
    return Code.takeError();
  if (Code->Files.empty())
    Code->Files.push_back(
        {"empty.ptx", ".version 7.0 .target sm_75 .address_size 64"});
  return translate(*Code, Opts.Output);
}

Error Linker::archive() {
  // ar would add to an old archive.
  Words Command = {Opts.Archiver, "qcs"};
  append_range(Command, Opts.ArchiverFlags);
  if (Error E = Work.path("archive.a").moveInto(Command.emplace_back()))
    return E;
  append_range(Command, Files);
  if (Error E = Tools.run(Command); E || Opts.DryRun)
    return E;
  Expected<std::string> Bytes = Work.read("archive.a");
  return Bytes ? writeFiles(OutputFile{Opts.Output, *Bytes})
               : Bytes.takeError();
}

Error Linker::link() {
  DeviceCode Code;
  if (!Opts.NoDeviceLink && !Opts.DryRun)
    if (Error E = findDeviceCode().moveInto(Code))
      return E;
  if (!Code.Files.empty()) {
    std::string Object;
    if (Error E = Work.path("linked.o").moveInto(Object))
      return E;
    if (Error E = translate(Code, Object))
      return E;
    Files.insert(Files.begin(), Object);
  }
  if (Error E = Tools.run(command(Opts.Output)))
    return createStringError(toString(std::move(E)) +
                             ". If a function of CUDA or its libraries is "
                             "undefined, ptx2ir doesn't have it.");
  if (Opts.Verbose)
    describeLink(Host, Installed);
  return Error::success();
}

} // namespace ptx2ir::cc
