//===- Diagnostics.cpp - Source buffers and located messages --------------===//

#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace ptx2ir;

SMLoc Diagnostics::locate(StringRef File, unsigned Line, unsigned Column) {
  for (unsigned ID = 1; ID <= Sources.getNumBuffers(); ++ID)
    if (Sources.getMemoryBuffer(ID)->getBufferIdentifier() == File)
      return Sources.FindLocForLineAndColumn(ID, Line, Column);
  return {};
}

/// The part of \p Line around \p Column, fit for a terminal. Moves \p Column to
/// the same place in the result.
static std::string excerpt(StringRef Line, size_t &Column) {
  constexpr size_t Reach = 100;
  constexpr StringLiteral Ellipsis = "...";
  std::string Result;
  if (Column > Reach) {
    Line = Line.substr(Column - Reach);
    Result = Ellipsis;
    Column = Reach + Ellipsis.size();
  }
  // One character for each byte keeps the caret in place.
  for (char C : Line.take_front(2 * Reach))
    Result += isPrint(C) || C == '\t' ? C : '?';
  if (Line.size() > 2 * Reach)
    Result += Ellipsis;
  return Result;
}

void ptx2ir::printExcerpt(raw_ostream &OS, StringRef Line, size_t Column) {
  std::string Shown = excerpt(Line, Column);
  if (Shown.empty())
    return;
  OS << Shown << '\n';
  for (char C : StringRef(Shown).take_front(Column))
    OS << (C == '\t' ? '\t' : ' ');
  WithColor(OS, raw_ostream::GREEN, /*Bold=*/true) << '^';
  OS << '\n';
}

void Diagnostics::print(SMLoc Loc, SourceMgr::DiagKind Kind,
                        const Twine &Message) {
  if (Muted)
    return;
  if (!Loc.isValid() || Sources.FindBufferContainingLoc(Loc) == 0) {
    SMDiagnostic("", Kind, Message.str()).print(nullptr, OS);
    return;
  }
  SMDiagnostic Whole = Sources.GetMessage(Loc, Kind, Message);
  // SMDiagnostic has one column for both the heading and the caret.
  std::string Place = (Whole.getFilename() + ":" + Twine(Whole.getLineNo()) +
                       ":" + Twine(Whole.getColumnNo() + 1))
                          .str();
  SMDiagnostic(Place, Kind, Whole.getMessage()).print(nullptr, OS);
  printExcerpt(OS, Whole.getLineContents(), Whole.getColumnNo());
}

void Diagnostics::error(SMLoc Loc, const Twine &Message) {
  if (ErrorCount++ == MaxPrinted) {
    Muted = false;
    print({}, SourceMgr::DK_Error, "too many errors; the rest are not shown");
  }
  Muted = isFull();
  print(Loc, SourceMgr::DK_Error, Message);
}

void Diagnostics::warning(SMLoc Loc, const Twine &Message) {
  Muted = ++WarningCount > MaxPrinted;
  print(Loc, SourceMgr::DK_Warning, Message);
}

void Diagnostics::note(SMLoc Loc, const Twine &Message) {
  print(Loc, SourceMgr::DK_Note, Message);
}
