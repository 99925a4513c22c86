//===- Message.cpp - Errors, warnings and remarks as values ---------------===//

#include "ptx2ir/Support/Message.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace ptx2ir;

StringRef ptx2ir::getName(RemarkKind Kind) {
  switch (Kind) {
  case RemarkKind::None:
    return "";
  case RemarkKind::Folded:
    return "folded";
  case RemarkKind::PerThread:
    return "per-thread";
  case RemarkKind::SomeShapesPerThread:
    return "some-shapes-per-thread";
  case RemarkKind::Gather:
    return "gather";
  case RemarkKind::Scatter:
    return "scatter";
  case RemarkKind::LaneByLane:
    return "lane-by-lane";
  case RemarkKind::Wait:
    return "wait";
  case RemarkKind::Fusible:
    return "fusible";
  case RemarkKind::UnsettledFusion:
    return "unsettled-fusion";
  }
  llvm_unreachable("unknown kind of remark");
}

StringRef ptx2ir::getName(Message::Severity Level) {
  return std::array{"error", "warning", "note", "remark"}[Level];
}

void Message::quote(StringRef Whole, size_t Index) {
  // A whole file may be one line, and each message has its own copy.
  constexpr size_t Reach = 2048;
  Caret = std::min(Index, Reach);
  SourceLine = Whole.substr(Index - Caret, 2 * Reach);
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

static void printExcerpt(raw_ostream &OS, StringRef Line, size_t Column) {
  std::string Shown = excerpt(Line, Column);
  if (Shown.empty())
    return;
  OS << Shown << '\n';
  for (char C : StringRef(Shown).take_front(Column))
    OS << (C == '\t' ? '\t' : ' ');
  WithColor(OS, raw_ostream::GREEN, /*Bold=*/true) << '^';
  OS << '\n';
}

static SourceMgr::DiagKind getLabel(const Message &M) {
  if (M.Level == Message::Error)
    return SourceMgr::DK_Error;
  if (M.Level == Message::Warning)
    return SourceMgr::DK_Warning;
  // Scripts count on one `remark:` line for each kernel.
  return M.Kind == RemarkKind::Folded || M.Kind == RemarkKind::PerThread
             ? SourceMgr::DK_Remark
             : SourceMgr::DK_Note;
}

void Message::print(raw_ostream &OS) const {
  // SMDiagnostic has one column for both the heading and the caret, so it gets
  // the place as a file's name.
  std::string Place = File;
  if (Line)
    Place += ":" + utostr(Line);
  if (Line && Column)
    Place += ":" + utostr(Column);
  SMDiagnostic(Place, getLabel(*this), Text).print(nullptr, OS);
  printExcerpt(OS, SourceLine, Caret);
}

void Message::printJSON(raw_ostream &OS) const {
  // An unbuffered stream would take each token in a write of its own.
  OS << formatv("{0}\n", toJSON(*this)).str();
}

json::Value ptx2ir::toJSON(const Message &M) {
  json::Object Result;
  const std::pair<StringRef, StringRef> Texts[] = {
      {"level", getName(M.Level)}, {"file", M.File},
      {"message", M.Text},         {"source", M.SourceLine},
      {"kind", getName(M.Kind)},   {"kernel", M.Kernel},
      {"reason", M.Reason}};
  for (auto [Key, Text] : Texts)
    if (!Text.empty())
      Result[Key] = json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  for (auto [Key, Number] : {std::pair("line", M.Line), {"column", M.Column}})
    if (Number)
      Result[Key] = Number;
  return Result;
}

MessageHandler ptx2ir::printTo(raw_ostream &OS) {
  return [&OS](const Message &M) { M.print(OS); };
}

static std::string printAll(ArrayRef<Message> Messages) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const Message &M : Messages)
    M.print(OS);
  return Text;
}

char MessageError::ID;

MessageError::MessageError(std::vector<Message> Messages)
    : ErrorInfo(printAll(Messages), inconvertibleErrorCode(),
                /*PrintMsgOnly=*/true),
      Messages(std::move(Messages)) {}

std::vector<Message> ptx2ir::toMessages(Error E) {
  std::vector<Message> Result;
  handleAllErrors(
      std::move(E),
      [&](const MessageError &Many) { append_range(Result, Many.messages()); },
      [&](const ErrorInfoBase &One) {
        Result.push_back({.Text = One.message()});
      });
  return Result;
}
