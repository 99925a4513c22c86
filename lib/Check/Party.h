//===- Party.h - An actor, in the words that a report uses ----------------===//

#ifndef PTX2IR_LIB_CHECK_PARTY_H
#define PTX2IR_LIB_CHECK_PARTY_H

#include "ptx2ir/Check/Report.h"

namespace llvm::json {
class Object;
} // namespace llvm::json

namespace ptx2ir::check {

/// The names of templates can fill a screen. This drops the arguments from a
/// long one.
std::string abbreviate(llvm::StringRef Name);

/// Whether \p Path is a header of the toolkit or the system.
bool isLibraryHeader(llvm::StringRef Path);
/// The index of the innermost of \p Frames that is the program's own, or else
/// 0.
size_t findOwnFrame(llvm::ArrayRef<Frame> Frames);

struct Party {
  /// \p Host is the backtrace of \p Who, or that of its task.
  Party(const Actor &Who, llvm::ArrayRef<Frame> Host);

  bool isKernel() const { return Who.Work && Who.Work->Kernel; }
  /// Such as "block (0,0,0) thread (1,0,0)", or for less than that, describe().
  std::string describeThread() const;
  /// The same with the kernel's name; or "a copy on stream 2"; or "the host".
  std::string describe() const;
  /// This is the same for all that one line of the program does.
  std::string place() const;
  llvm::json::Object toJson() const;

  const Actor &Who;
  /// In a kernel, the instruction's line of PTX, or else the kernel's.
  Frame Ptx;
  llvm::StringRef PtxText;
  /// The instruction's place in the source, and the calls that led to it.
  std::vector<Frame> Source;
  /// If it has no such place, the calls in the PTX.
  std::vector<Frame> PtxCallers;
  llvm::ArrayRef<Frame> Host;
};

/// JSON has only UTF-8, but a name or a path may have any bytes.
std::string toUtf8(llvm::StringRef Text);

} // namespace ptx2ir::check

#endif // PTX2IR_LIB_CHECK_PARTY_H
