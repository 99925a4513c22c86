//===- Report.cpp - Findings, for people and for tools --------------------===//

#include "ptx2ir/Check/Report.h"

#include "JsonFile.h"
#include "Party.h"

#include "ptx2ir/Check/Selection.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/Process.h"

#include <map>
#include <mutex>
#include <set>

using namespace llvm;

namespace ptx2ir::check {

struct Report::State {
  State(MessageHandler Handler, Symbolizer Symbolize)
      : Handler(std::move(Handler)), Symbolize(std::move(Symbolize)) {}

  Party partyOf(const Actor &Who);
  StringRef readLine(const Frame &At);
  void printAt(const Frame &At, Message::Severity Kind, const Twine &Text,
               StringRef Line = "", size_t Caret = 0);
  void printCallers(ArrayRef<Frame> Callers);
  void print(ArrayRef<Frame> Frames, Message::Severity Kind, const Twine &Text);
  void print(const Party &P, Message::Severity Kind, const Twine &Text);
  void printLaunch(const Party &P);
  void print(const Finding &F);
  json::Object toJson(const Finding &F);

  const MessageHandler Handler;
  /// Where the handler prints, if that is known.
  raw_ostream *OS = nullptr;
  const Symbolizer Symbolize;
  std::mutex Lock;
  /// The problem, and its one or two places.
  std::set<std::array<std::string, 3>> Shown;
  size_t Count = 0;
  std::map<Backtrace, std::vector<Frame>> Backtraces;
  /// Null for those that can't be read.
  StringMap<std::unique_ptr<MemoryBuffer>> Files;
  std::unique_ptr<JsonFile> Json;
};

Party Report::State::partyOf(const Actor &Who) {
  const Backtrace &From = Who.Work ? Who.Work->From : Who.From;
  auto [Known, IsNew] = Backtraces.try_emplace(From);
  if (IsNew && Symbolize && !From.empty())
    Known->second = Symbolize(From);
  return {Who, Known->second};
}

/// The text of a line of source, or "".
StringRef Report::State::readLine(const Frame &At) {
  if (!At.Line)
    return "";
  auto [File, IsNew] = Files.try_emplace(At.File);
  // The input gives the path, and reading a pipe or a device may never end.
  if (IsNew && sys::fs::is_regular_file(At.File))
    if (auto Buffer = MemoryBuffer::getFile(At.File))
      File->second = std::move(*Buffer);
  if (!File->second)
    return "";
  line_iterator Line(*File->second, /*SkipBlanks=*/false);
  while (!Line.is_at_end() && Line.line_number() < At.Line)
    ++Line;
  return Line.is_at_end() ? "" : *Line;
}

void Report::State::printAt(const Frame &At, Message::Severity Kind,
                            const Twine &Text, StringRef Line, size_t Caret) {
  std::string Within =
      At.Function.empty() ? "" : ", in '" + abbreviate(At.Function) + "'";
  Message M = {Kind, At.File, At.Line, At.Column, (Text + Within).str()};
  M.quote(Line, Caret);
  Handler(M);
}

/// Of a run of frames in a library, only the outermost means much to its user.
void Report::State::printCallers(ArrayRef<Frame> Callers) {
  constexpr size_t MaxShown = 8;
  for (size_t Shown = 0; Shown != MaxShown && !Callers.empty(); ++Shown) {
    size_t Run =
        Callers
            .take_while([](const Frame &F) { return isLibraryHeader(F.File); })
            .size();
    Callers = Callers.drop_front(Run ? Run - 1 : 0);
    printAt(Callers.consume_front(), Message::Note,
            Run > 1 ? "called from here, through other headers"
                    : "called from here");
  }
}

/// Prints a message at the program's own frame, and then that frame's callers.
void Report::State::print(ArrayRef<Frame> Frames, Message::Severity Kind,
                          const Twine &Text) {
  if (Frames.empty())
    return printAt({}, Kind, Text);
  Frames = Frames.drop_front(findOwnFrame(Frames));
  const Frame &Own = Frames.front();
  StringRef Line = readLine(Own);
  printAt(Own, Kind, Text, Line,
          Own.Column && Own.Column <= Line.size()
              ? Own.Column - 1
              : Line.size() - Line.ltrim().size());
  printCallers(Frames.drop_front());
}

void Report::State::print(const Party &P, Message::Severity Kind,
                          const Twine &Text) {
  if (!P.isKernel())
    return print(P.Host, Kind, Text);
  auto PrintPtx = [&](Message::Severity As, const Twine &What) {
    printAt(P.Ptx, As, What, P.PtxText, P.Ptx.Column - 1);
  };
  if (P.Source.empty()) {
    PrintPtx(Kind, Text);
    return printCallers(P.PtxCallers);
  }
  print(P.Source, Kind, Text);
  size_t Own = findOwnFrame(P.Source);
  if (Own != 0)
    printAt(P.Source.front(), Message::Note,
            "the instruction comes from this header");
  if (P.Who.At && readLine(P.Source[Own]).empty())
    PrintPtx(Message::Note, "this is its PTX");
}

void Report::State::printLaunch(const Party &P) {
  if (P.isKernel() && !P.Host.empty())
    print(P.Host, Message::Note, "that kernel was launched here");
}

void Report::State::print(const Finding &F) {
  Party Who = partyOf(F.Who);
  std::string By = F.Who.Work ? ", in " + Who.describe() : "";
  print(Who, Message::Error, F.Message + By);
  printLaunch(Who);
  if (F.Other) {
    Party Other = partyOf(*F.Other);
    bool IsSameTask = F.Other->Work == F.Who.Work;
    print(Other, Message::Note,
          F.OtherMessage + " by " +
              (IsSameTask ? Other.describeThread() : Other.describe()));
    if (!IsSameTask)
      printLaunch(Other);
  }

  auto PrintEvent = [&](const Actor &Doer, StringRef Deed) {
    Party P = partyOf(Doer);
    // The place of a leak is that of the allocation.
    if (F.By == Check::Leak || (!P.isKernel() && P.Host.empty()))
      return;
    print(P, Message::Note,
          "the memory was " + Deed + " here" +
              (Doer.Work ? ", by " + P.describe() : ""));
  };
  if (F.Memory && F.Memory->IsFreed)
    PrintEvent(F.Memory->Freer, "freed");
  if (F.Memory && F.Memory->Allocator)
    PrintEvent(*F.Memory->Allocator, "allocated");
  if (OS)
    OS->flush();
}

json::Object Report::State::toJson(const Finding &F) {
  json::Object Result{{"check", nameOf(F.By)},
                      {"problem", toUtf8(F.Problem)},
                      {"message", toUtf8(F.Message)},
                      {"where", partyOf(F.Who).toJson()}};
  if (F.Other) {
    json::Object Other = partyOf(*F.Other).toJson();
    Other["message"] = toUtf8(F.OtherMessage);
    Result["other"] = std::move(Other);
  }
  if (const Region *R = F.Memory.get()) {
    json::Object Memory{{"name", toUtf8(R->Name)},
                        {"start", formatv("{0:x}", R->Start).str()},
                        {"size", R->Size}};
    if (R->Allocator)
      Memory["allocated"] = partyOf(*R->Allocator).toJson();
    if (R->IsFreed)
      Memory["freed"] = partyOf(R->Freer).toJson();
    Result["memory"] = std::move(Memory);
  }
  return Result;
}

Report::Report(raw_ostream &OS, Symbolizer Symbolize)
    : Report(printTo(OS), std::move(Symbolize)) {
  Impl->OS = &OS;
}

Report::Report(MessageHandler Handler, Symbolizer Symbolize)
    : Impl(std::make_unique<State>(std::move(Handler), std::move(Symbolize))) {}

Report::~Report() = default;

Error Report::writeJsonTo(StringRef Path) {
  std::scoped_lock Lock(Impl->Lock);
  std::string Id = itostr(sys::Process::getProcessId());
  return JsonFile::create(join(split(Path, "%p"), Id)).moveInto(Impl->Json);
}

void Report::add(const Finding &F) {
  std::scoped_lock Lock(Impl->Lock);
  std::string First = Impl->partyOf(F.Who).place();
  std::string Second = F.Other ? Impl->partyOf(*F.Other).place() : "";
  if (!Impl->Shown
           .insert(
               {F.Problem, std::min(First, Second), std::max(First, Second)})
           .second)
    return;
  ++Impl->Count;
  Impl->print(F);
  if (Impl->Json)
    Impl->Json->add(Impl->toJson(F));
}

void Report::addFault(StringRef Message, const Actor &Who) {
  std::scoped_lock Lock(Impl->Lock);
  ++Impl->Count;
  if (Impl->Json)
    Impl->Json->add(json::Object{{"problem", "fault"},
                                 {"message", toUtf8(Message)},
                                 {"where", Impl->partyOf(Who).toJson()}});
}

size_t Report::count() const {
  std::scoped_lock Lock(Impl->Lock);
  return Impl->Count;
}

Error Report::finish() {
  std::scoped_lock Lock(Impl->Lock);
  if (size_t Count = Impl->Count; Count && Impl->OS) {
    *Impl->OS << "ptx2ir: the checks found " << Count
              << (Count == 1 ? " error\n" : " errors\n");
    Impl->OS->flush();
  }
  std::unique_ptr<JsonFile> Json = std::move(Impl->Json);
  return Json ? Json->finish() : Error::success();
}

} // namespace ptx2ir::check
