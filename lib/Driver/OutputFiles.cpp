//===- OutputFiles.cpp - Writing results without losing old ones ----------===//

#include "ptx2ir/Driver/OutputFiles.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx2ir;
namespace fs = sys::fs;

static Error cannotWrite(StringRef Path, Error Cause) {
  return createStringError("cannot write '" + Path +
                           "': " + toString(std::move(Cause)));
}

static Error write(raw_fd_ostream &OS, StringRef Contents) {
  OS << Contents;
  OS.flush();
  std::error_code Code = OS.error();
  OS.clear_error();
  return errorCodeToError(Code);
}

static Error writeInPlace(const OutputFile &File) {
  std::error_code Code;
  raw_fd_ostream OS(File.Path, Code);
  return Code ? errorCodeToError(Code) : write(OS, File.Contents);
}

static bool isReplaceable(StringRef Path) {
  return Path != "-" && Path != "/dev/stdout" &&
         (!fs::exists(Path) || fs::is_regular_file(Path));
}

namespace {
/// New contents beside the file that they will replace. fs::TempFile won't do,
/// as it takes each % in the directory's name for part of its pattern.
struct StagedFile {
  std::string Temporary, Destination;
};
} // namespace

static Error stage(const OutputFile &File, bool CleanUpOnSignal,
                   std::vector<StagedFile> &Staged) {
  SmallString<256> Destination, Name;
  if (fs::real_path(File.Path, Destination))
    Destination = File.Path;
  fs::createUniquePath(".ptx2ir-%%%%%%%%%%%%.tmp", Name,
                       /*MakeAbsolute=*/false);
  SmallString<256> Temporary = sys::path::parent_path(Destination);
  sys::path::append(Temporary, Name);

  std::error_code Code;
  raw_fd_ostream OS(Temporary, Code, fs::CD_CreateNew);
  if (Code)
    return errorCodeToError(Code);
  if (CleanUpOnSignal)
    sys::RemoveFileOnSignal(Temporary);
  Staged.push_back({std::string(Temporary), std::string(Destination)});
  // Some file systems have no permissions to keep.
  if (ErrorOr<fs::perms> Old = fs::getPermissions(Destination))
    (void)fs::setPermissions(Temporary, *Old);
  return write(OS, File.Contents);
}

Error ptx2ir::writeFiles(ArrayRef<OutputFile> Files, bool CleanUpOnSignal) {
  std::vector<StagedFile> Staged;
  scope_exit RemoveTemporaries([&] {
    for (const StagedFile &File : Staged) {
      (void)fs::remove(File.Temporary);
      sys::DontRemoveFileOnSignal(File.Temporary);
    }
  });
  for (const OutputFile &File : Files)
    if (Error E = isReplaceable(File.Path)
                      ? stage(File, CleanUpOnSignal, Staged)
                      : writeInPlace(File))
      return cannotWrite(File.Path, std::move(E));
  for (const StagedFile &File : Staged)
    if (std::error_code Code = fs::rename(File.Temporary, File.Destination))
      return cannotWrite(File.Destination, errorCodeToError(Code));
  return Error::success();
}

Error ptx2ir::checkNotAnInput(StringRef Output, ArrayRef<std::string> Inputs) {
  if (Output == "-" || !fs::is_regular_file(Output))
    return Error::success();
  for (const std::string &Input : Inputs)
    if (fs::equivalent(Output, Input == "-" ? "/dev/stdin" : Input))
      return createStringError("the output '" + Output + "' is also an input");
  return Error::success();
}
