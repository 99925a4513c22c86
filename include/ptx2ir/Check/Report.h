//===- Report.h - Findings, for people and for tools ----------------------===//

#ifndef PTX2IR_CHECK_REPORT_H
#define PTX2IR_CHECK_REPORT_H

#include "ptx2ir/Check/Finding.h"
#include "ptx2ir/Support/Message.h"

#include "llvm/Support/Error.h"

#include <functional>

namespace ptx2ir::check {

/// A place in a program's source, the host's or a kernel's.
struct Frame {
  /// Demangled, or empty.
  std::string Function;
  /// If Line is 0, this may say something else, such as "a.out+0x1a2b".
  std::string File;
  unsigned Line = 0, Column = 0;
};

/// The demangled name of a function, without its result and parameters.
std::string shortNameOf(llvm::StringRef MangledName);

/// What a report calls the region of a variable.
std::string describeVariable(llvm::StringRef MangledName);

/// Gives the frames that are worth showing, the innermost first. A report calls
/// it once for each backtrace, and from one thread at a time.
using Symbolizer = std::function<std::vector<Frame>(const Backtrace &)>;

/// Prints findings as they come, as `file:line:column: error: ...` with notes.
/// A problem is shown once for each line, or pair of lines, however many
/// threads and launches have it. Any thread may use a report.
class Report final : public FindingSink {
public:
  explicit Report(llvm::raw_ostream &OS, Symbolizer Symbolize = nullptr);
  /// Gives the errors and notes to \p Handler instead, and prints no count.
  explicit Report(MessageHandler Handler, Symbolizer Symbolize = nullptr);
  ~Report();

  /// Findings also go to \p Path as JSON. `%p` there stands for the process's
  /// id. The file is whole after each finding, in case the program crashes.
  llvm::Error writeJsonTo(llvm::StringRef Path);

  void add(const Finding &F) override;
  /// Counts a fault that has ended a launch, and adds it to the JSON file. The
  /// caller has printed it.
  void addFault(llvm::StringRef Message, const Actor &Who);
  /// How many have been shown.
  size_t count() const;

  /// Prints the count, unless it is 0, and closes the JSON file.
  llvm::Error finish();

private:
  struct State;
  std::unique_ptr<State> Impl;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_REPORT_H
