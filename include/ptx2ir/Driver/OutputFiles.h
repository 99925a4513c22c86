//===- OutputFiles.h - Writing results without losing old ones ------------===//

#ifndef PTX2IR_DRIVER_OUTPUTFILES_H
#define PTX2IR_DRIVER_OUTPUTFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace ptx2ir {

struct OutputFile {
  std::string Path; ///< "-" is standard output.
  llvm::StringRef Contents;
};

/// Replaces the files, but only once all of them have been written in full.
/// A device or a pipe is written in place, and a symbolic link is followed.
/// \p CleanUpOnSignal installs LLVM's signal handlers, which remove a file that
/// is half written.
llvm::Error writeFiles(llvm::ArrayRef<OutputFile> Files,
                       bool CleanUpOnSignal = true);

/// Fails if \p Output is one of \p Inputs, under any name.
llvm::Error checkNotAnInput(llvm::StringRef Output,
                            llvm::ArrayRef<std::string> Inputs);

} // namespace ptx2ir

#endif // PTX2IR_DRIVER_OUTPUTFILES_H
