//===- Message.h - Errors, warnings and remarks as values -----------------===//

#ifndef PTX2IR_SUPPORT_MESSAGE_H
#define PTX2IR_SUPPORT_MESSAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <functional>
#include <string>
#include <vector>

namespace llvm::json {
class Value;
} // namespace llvm::json

namespace ptx2ir {

/// What a remark is about. Unlike its text, this stays from release to release.
enum class RemarkKind : uint8_t {
  None,
  /// Each kernel that is compiled for a CPU gets one of these two.
  Folded,
  PerThread,
  /// The kernel is folded, but not for every shape of block.
  SomeShapesPerThread,
  Gather,
  Scatter,
  /// A loop, call or division that a folded kernel runs for each lane in turn.
  LaneByLane,
  /// Lanes may have to wait for others of their warp.
  Wait,
  /// Without Fmad: ptxas would fuse this sum with its multiply.
  Fusible,
  /// With Fmad: this product is not fused, but ptxas might fuse it.
  UnsettledFusion,
};

/// Such as "per-thread", or "" for None.
llvm::StringRef getName(RemarkKind Kind);

struct Message {
  /// A note belongs to the last error or warning before it.
  enum Severity : uint8_t { Error, Warning, Note, Remark };

  Severity Level = Error;
  /// Empty if the message has no place.
  std::string File;
  /// From 1, or 0 if not known. A column counts bytes.
  unsigned Line = 0, Column = 0;
  std::string Text;
  /// The line, or a few KiB of a huge one, and the index in it to point at.
  std::string SourceLine;
  unsigned Caret = 0;

  /// These three are for remarks. Kernel is the name of the function, and
  /// Reason says why it runs per thread.
  RemarkKind Kind = RemarkKind::None;
  std::string Kernel, Reason;

  /// Sets SourceLine and Caret, to point at byte \p Index of \p Whole.
  void quote(llvm::StringRef Whole, size_t Index);

  /// Prints `file:line:column: error: text`, the source line and a caret.
  void print(llvm::raw_ostream &OS) const;
  /// Prints one line of JSON.
  void printJSON(llvm::raw_ostream &OS) const;

  bool operator==(const Message &) const = default;
};

/// Such as "error".
llvm::StringRef getName(Message::Severity Level);

/// Leaves out what \p M lacks. Bytes that are not UTF-8 become U+FFFD.
llvm::json::Value toJSON(const Message &M);

/// Hears of each message as it is made.
using MessageHandler = std::function<void(const Message &)>;

/// A handler that prints text to \p OS.
MessageHandler printTo(llvm::raw_ostream &OS);

/// An error with its messages. Its own text is all of them, as they print.
class MessageError : public llvm::ErrorInfo<MessageError, llvm::StringError> {
public:
  static char ID;

  explicit MessageError(std::vector<Message> Messages);

  llvm::ArrayRef<Message> messages() const { return Messages; }

private:
  std::vector<Message> Messages;
};

/// Those of a MessageError. Any other error gives one, with no place.
std::vector<Message> toMessages(llvm::Error E);

} // namespace ptx2ir

#endif // PTX2IR_SUPPORT_MESSAGE_H
