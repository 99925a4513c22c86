//===- Diagnostics.h - Source buffers and located messages ----------------===//

#ifndef PTX2IR_SUPPORT_DIAGNOSTICS_H
#define PTX2IR_SUPPORT_DIAGNOSTICS_H

#include "ptx2ir/Support/Message.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"

namespace ptx2ir {

/// Owns the input buffers, and keeps the messages about them. A phase reports
/// all that it finds and carries on; its caller then asks hasErrors().
class Diagnostics {
public:
  /// Errors past this many are counted but not kept; likewise warnings.
  static constexpr unsigned MaxPrinted = 50;

  /// Tells \p Handler, if there is one, of each message as it comes.
  explicit Diagnostics(MessageHandler Handler = nullptr)
      : Handler(std::move(Handler)) {}
  /// Prints each message as it comes.
  explicit Diagnostics(llvm::raw_ostream &OS) : Handler(printTo(OS)) {}

  llvm::SourceMgr &sources() { return Sources; }
  const llvm::SourceMgr &sources() const { return Sources; }

  /// The place \p Line and \p Column of the input called \p File, or an invalid
  /// location if there is no such input.
  llvm::SMLoc locate(llvm::StringRef File, unsigned Line, unsigned Column);
  /// A message at \p Loc, which has no place if that is invalid.
  Message makeMessage(Message::Severity Level, llvm::SMLoc Loc,
                      const llvm::Twine &Text) const;

  void error(llvm::SMLoc Loc, const llvm::Twine &Text);
  void warning(llvm::SMLoc Loc, const llvm::Twine &Text);
  void note(llvm::SMLoc Loc, const llvm::Twine &Text);
  /// Reports the messages of \p E.
  void report(llvm::Error E);
  /// Keeps \p M, with no count or limit. It is printed to \p Instead, if that
  /// is given, and otherwise goes to the handler.
  void add(Message M, llvm::raw_ostream *Instead = nullptr);

  unsigned errorCount() const { return ErrorCount; }
  bool hasErrors() const { return ErrorCount != 0; }
  /// Whether no more errors will be kept, so that a phase may as well stop.
  bool isFull() const { return ErrorCount > MaxPrinted; }

  llvm::ArrayRef<Message> messages() const { return Messages; }
  /// Hands over the messages, and starts the counts and limits anew.
  std::vector<Message> takeMessages();
  /// The same, as a MessageError. That leaves out the remarks.
  llvm::Error takeError();

private:
  /// Counts the next message, and says whether it is within the limits.
  bool admit(Message::Severity Level);

  llvm::SourceMgr Sources;
  MessageHandler Handler;
  std::vector<Message> Messages;
  unsigned ErrorCount = 0;
  unsigned WarningCount = 0;
  /// Whether the last error or warning was held back, and so its notes are.
  bool Muted = false;
};

} // namespace ptx2ir

#endif // PTX2IR_SUPPORT_DIAGNOSTICS_H
