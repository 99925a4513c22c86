//===- Messages.h - How the tools print errors and remarks ----------------===//

#ifndef PTX2IR_TOOLS_COMMON_MESSAGES_H
#define PTX2IR_TOOLS_COMMON_MESSAGES_H

#include "ptx2ir/Support/Message.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/WithColor.h"

namespace ptx2ir {

enum ExitCode { ExitDone = 0, ExitBadInput = 1, ExitUsage = 2 };

inline bool MessagesAreJSON = false;

/// Looks for --message-format ahead of the parser, whose errors it covers too.
inline void chooseMessageFormat(llvm::ArrayRef<char *> Arguments) {
  bool IsValue = false;
  for (llvm::StringRef Word : Arguments) {
    if (IsValue || Word.consume_front("--message-format="))
      MessagesAreJSON = Word == "json";
    IsValue = Word == "--message-format";
  }
}

inline void printMessage(const Message &M) {
  if (MessagesAreJSON)
    M.printJSON(llvm::errs());
  else
    M.print(llvm::errs());
}

/// Prints an error of the program \p Tool, and returns \p Code.
inline int fail(llvm::StringRef Tool, ExitCode Code, const llvm::Twine &Text) {
  if (MessagesAreJSON)
    printMessage({.Text = Text.str()});
  else
    llvm::WithColor::error(llvm::errs(), Tool) << Text << '\n';
  return Code;
}

} // namespace ptx2ir

#endif // PTX2IR_TOOLS_COMMON_MESSAGES_H
