//===- Diagnostics.cpp - Source buffers and located messages --------------===//

#include "ptx2ir/Support/Diagnostics.h"

using namespace llvm;
using namespace ptx2ir;

SMLoc Diagnostics::locate(StringRef File, unsigned Line, unsigned Column) {
  for (unsigned ID = 1; ID <= Sources.getNumBuffers(); ++ID)
    if (Sources.getMemoryBuffer(ID)->getBufferIdentifier() == File)
      return Sources.FindLocForLineAndColumn(ID, Line, Column);
  return {};
}

Message Diagnostics::makeMessage(Message::Severity Level, SMLoc Loc,
                                 const Twine &Text) const {
  Message M = {.Level = Level, .Text = Text.str()};
  if (!Loc.isValid() || Sources.FindBufferContainingLoc(Loc) == 0)
    return M;
  SMDiagnostic Place = Sources.GetMessage(Loc, SourceMgr::DK_Note, "");
  M.File = Place.getFilename();
  M.Line = Place.getLineNo();
  M.Column = Place.getColumnNo() + 1;
  M.quote(Place.getLineContents(), Place.getColumnNo());
  return M;
}

void Diagnostics::add(Message M, raw_ostream *Instead) {
  if (Instead)
    M.print(*Instead);
  else if (Handler)
    Handler(M);
  Messages.push_back(std::move(M));
}

bool Diagnostics::admit(Message::Severity Level) {
  if (Level == Message::Error) {
    if (ErrorCount++ == MaxPrinted)
      add({.Text = "too many errors; the rest are not shown"});
    Muted = isFull();
  } else if (Level == Message::Warning) {
    Muted = ++WarningCount > MaxPrinted;
  }
  return !Muted;
}

void Diagnostics::error(SMLoc Loc, const Twine &Text) {
  if (admit(Message::Error))
    add(makeMessage(Message::Error, Loc, Text));
}

void Diagnostics::warning(SMLoc Loc, const Twine &Text) {
  if (admit(Message::Warning))
    add(makeMessage(Message::Warning, Loc, Text));
}

void Diagnostics::note(SMLoc Loc, const Twine &Text) {
  if (admit(Message::Note))
    add(makeMessage(Message::Note, Loc, Text));
}

void Diagnostics::report(Error E) {
  for (Message &M : toMessages(std::move(E)))
    if (admit(M.Level))
      add(std::move(M));
}

std::vector<Message> Diagnostics::takeMessages() {
  ErrorCount = WarningCount = 0;
  Muted = false;
  return std::exchange(Messages, {});
}

Error Diagnostics::takeError() {
  std::vector<Message> Taken = takeMessages();
  erase_if(Taken, [](const Message &M) { return M.Level == Message::Remark; });
  return make_error<MessageError>(std::move(Taken));
}
