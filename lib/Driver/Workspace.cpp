//===- Workspace.cpp - Running other programs on temporary files ----------===//

#include "ptx2ir/Driver/Workspace.h"
#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

using namespace llvm;
using namespace ptx2ir;

Workspace::~Workspace() {
  if (!Directory.empty())
    (void)sys::fs::remove_directories(Directory);
  for (StringRef Path : Paths.keys())
    sys::DontRemoveFileOnSignal(Path);
}

Expected<std::string> Workspace::path(StringRef Name) {
  if (Directory.empty())
    if (std::error_code EC =
            sys::fs::createUniqueDirectory("ptx2ir", Directory)) {
      Directory.clear();
      return createStringError("cannot create a temporary directory: " +
                               EC.message());
    }
  std::string Path = (Directory + "/" + Name).str();
  if (CleanUpOnSignal && Paths.insert(Path).second)
    sys::RemoveFileOnSignal(Path);
  return Path;
}

Expected<std::string> Workspace::write(StringRef Name, StringRef Contents) {
  Expected<std::string> Path = path(Name);
  if (Path)
    if (Error E = writeFiles(OutputFile{*Path, Contents}, CleanUpOnSignal))
      return E;
  return Path;
}

Expected<std::string> Workspace::read(StringRef Name) {
  Expected<std::string> Path = path(Name);
  if (!Path)
    return Path;
  auto File = MemoryBuffer::getFile(*Path);
  if (!File)
    return createFileError(*Path, File.getError());
  return (*File)->getBuffer().str();
}

Expected<Workspace::Finished> Workspace::run(ArrayRef<std::string> Command) {
  std::string Output, Errors, Problem;
  if (Error E = write("stdout", "").moveInto(Output))
    return E;
  if (Error E = write("stderr", "").moveInto(Errors))
    return E;
  Finished Result = {sys::ExecuteAndWait(
      Command.front(), SmallVector<StringRef>(Command), std::nullopt,
      {StringRef(), StringRef(Output), StringRef(Errors)}, 0, 0, &Problem)};
  if (Error E = read("stdout").moveInto(Result.Output))
    return E;
  if (Error E = read("stderr").moveInto(Result.Errors))
    return E;
  if (Result.ExitCode < 0)
    return createStringError(
        StringRef(Command.front() + ": " + Problem + "\n" + Result.Errors)
            .rtrim());
  return Result;
}

Expected<std::string> Workspace::build(StringRef Name,
                                       std::vector<std::string> Command) {
  Expected<std::string> Path = path(Name);
  if (!Path)
    return Path;
  Command.insert(Command.end(), {"-o", *Path});
  Expected<Finished> Result = run(Command);
  if (!Result)
    return Result.takeError();
  if (Result->ExitCode != 0)
    return createStringError(Command.front() + " failed:\n" +
                             StringRef(Result->Errors).rtrim());
  return Path;
}

Expected<std::string> ptx2ir::findLinker() {
  for (StringRef Name : {PTX2IR_LLVM_TOOLS "/ld.lld", "ld.lld-22", "ld.lld"})
    if (ErrorOr<std::string> Path = sys::findProgramByName(Name);
        Path && sys::fs::can_execute(*Path))
      return *Path;
  return createStringError("ld.lld was not found");
}
