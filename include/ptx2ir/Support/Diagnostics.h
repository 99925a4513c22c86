//===- Diagnostics.h - Source buffers and located messages ----------------===//

#ifndef PTX2IR_SUPPORT_DIAGNOSTICS_H
#define PTX2IR_SUPPORT_DIAGNOSTICS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"

namespace ptx2ir {

/// Prints \p Line, cut to fit a terminal, and a caret under the character at
/// index \p Column.
void printExcerpt(llvm::raw_ostream &OS, llvm::StringRef Line, size_t Column);

/// Owns the input buffers, and prints `file:line:column: error: message` with
/// the source line and a caret. A phase reports all that it finds and carries
/// on; its caller then asks hasErrors().
class Diagnostics {
public:
  /// Errors past this many are counted but not printed; likewise warnings.
  static constexpr unsigned MaxPrinted = 50;

  explicit Diagnostics(llvm::raw_ostream &OS) : OS(OS) {}

  llvm::raw_ostream &stream() const { return OS; }
  llvm::SourceMgr &sources() { return Sources; }
  const llvm::SourceMgr &sources() const { return Sources; }

  /// The place \p Line and \p Column of the input called \p File, or an invalid
  /// location if there is no such input.
  llvm::SMLoc locate(llvm::StringRef File, unsigned Line, unsigned Column);

  /// A message with an invalid location is printed without one.
  void error(llvm::SMLoc Loc, const llvm::Twine &Message);
  void warning(llvm::SMLoc Loc, const llvm::Twine &Message);
  void note(llvm::SMLoc Loc, const llvm::Twine &Message);

  unsigned errorCount() const { return ErrorCount; }
  bool hasErrors() const { return ErrorCount != 0; }
  /// Whether no more errors will be printed, so that a phase may as well stop.
  bool isFull() const { return ErrorCount > MaxPrinted; }

private:
  void print(llvm::SMLoc Loc, llvm::SourceMgr::DiagKind Kind,
             const llvm::Twine &Message);

  llvm::SourceMgr Sources;
  llvm::raw_ostream &OS;
  unsigned ErrorCount = 0;
  unsigned WarningCount = 0;
  /// Whether the last error or warning was held back, and so its notes are.
  bool Muted = false;
};

} // namespace ptx2ir

#endif // PTX2IR_SUPPORT_DIAGNOSTICS_H
