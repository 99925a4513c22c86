//===- Party.cpp - An actor, in the words that a report uses --------------===//

#include "Party.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ptx2ir::check {

std::string shortNameOf(StringRef MangledName) {
  std::string Name = MangledName.str();
  ItaniumPartialDemangler Parts;
  if (Parts.partialDemangle(Name.c_str()) || !Parts.isFunction())
    return Name;
  std::unique_ptr<char, decltype(&std::free)> Short(
      Parts.getFunctionName(nullptr, nullptr), std::free);
  return Short ? Short.get() : Name;
}

std::string describeVariable(StringRef MangledName) {
  return "'" + demangle(MangledName) + "'";
}

std::string abbreviate(StringRef Name) {
  constexpr size_t MaxLength = 120;
  if (Name.size() <= MaxLength)
    return Name.str();
  std::string Short;
  unsigned Depth = 0;
  for (char C : Name) {
    Depth -= C == '>' && Depth;
    if (!Depth)
      Short += C;
    if (C == '<' && !StringRef(Short).contains("operator<") && Depth++ == 0)
      Short += "...";
  }
  return Short.size() <= MaxLength ? Short : Short.substr(0, MaxLength) + "...";
}

/// The PTX may come from another machine, so only the path can tell.
bool isLibraryHeader(StringRef Path) {
  static constexpr StringLiteral Folders[] = {
      "/usr/include/*",       "*/targets/*-linux/include/*",
      "*/cuda/include/*",     "*/cuda-[0-9]*/include/*",
      "*/nvidia/*/include/*", "*/clang/*/include/*",
      "*/include/c++/*",      "*/triton/language/*"};
  SmallString<128> Plain(Path);
  sys::path::remove_dots(Plain, /*remove_dot_dot=*/true);
  return any_of(Folders, [&](StringRef Folder) {
    return cantFail(GlobPattern::create(Folder)).match(Plain);
  });
}

size_t findOwnFrame(ArrayRef<Frame> Frames) {
  const Frame *Own =
      find_if(Frames, [](const Frame &F) { return !isLibraryHeader(F.File); });
  return Own == Frames.end() ? 0 : Own - Frames.begin();
}

/// The place of \p Loc in the PTX, and the text of its line.
static std::pair<Frame, StringRef> locate(const SourceMgr &Files, SMLoc Loc) {
  // A SourceMgr counts lines on first use, and reports may share one.
  static std::mutex Counting;
  std::scoped_lock Lock(Counting);
  unsigned Buffer = Files.FindBufferContainingLoc(Loc);
  if (!Buffer)
    return {};
  const MemoryBuffer &Text = *Files.getMemoryBuffer(Buffer);
  auto [Line, Column] = Files.getLineAndColumn(Loc, Buffer);
  StringRef Rest = Text.getBuffer().substr(Loc.getPointer() - (Column - 1) -
                                           Text.getBufferStart());
  return {{"", Text.getBufferIdentifier().str(), Line, Column},
          Rest.substr(0, Rest.find_first_of("\r\n"))};
}

Party::Party(const Actor &Who, ArrayRef<Frame> Host) : Who(Who), Host(Host) {
  if (!isKernel())
    return;
  const Program &Code = *Who.Work->Code;
  const ptx::Function &Kernel = *Who.Work->Kernel;
  std::tie(Ptx, PtxText) =
      locate(Code.Files, Who.At ? Who.At->Loc : Kernel.Loc);

  auto Add = [&](const ptx::SourcePosition &Innermost) {
    for (const ptx::SourcePosition *P = &Innermost; P; P = P->InlinedAt)
      if (P->Line)
        Source.push_back({"", Code.Source.Files[P->File], P->Line, P->Column});
  };
  Add(Who.At ? Who.At->Position : Kernel.Position);
  for (const ptx::Instruction *Call : Who.Callers) {
    if (Source.empty())
      PtxCallers.push_back(locate(Code.Files, Call->Loc).first);
    else
      Add(Call->Position);
  }
}

static std::string toString(Dim3 At) {
  return formatv("({0},{1},{2})", At.X, At.Y, At.Z);
}

std::string Party::describeThread() const {
  if (!Who.Block)
    return describe();
  return "block " + toString(*Who.Block) +
         (Who.Thread ? " thread " + toString(*Who.Thread) : "");
}

std::string Party::describe() const {
  if (!Who.Work)
    return "the host";
  std::string Name = Who.Work->Name;
  if (isKernel()) {
    Name = "'" + abbreviate(demangle(Who.Work->Kernel->Name)) + "'";
    Name = Who.Block ? describeThread() + " of " + Name : "kernel " + Name;
  }
  return Who.Work->Stream.empty() ? Name : Name + " on " + Who.Work->Stream;
}

std::string Party::place() const {
  auto LineOf = [](const Frame &F) {
    return F.File + ":" + std::to_string(F.Line);
  };
  if (!isKernel()) {
    // The innermost frame may be a wrapper that all allocations go through.
    std::string Place = Who.Work ? Who.Work->Name : "";
    for (const Frame &F : Host)
      Place += "\n" + F.Function + " " + LineOf(F);
    return Place;
  }
  if (Source.empty())
    return formatv("{0}:{1} {2}", LineOf(Ptx), Ptx.Column,
                   PtxText.substr(Ptx.Column - 1, 100));
  const Frame &Own = Source[findOwnFrame(Source)];
  // A header's line says nothing of which kernel has the mistake.
  return LineOf(Own) +
         (isLibraryHeader(Own.File) ? Who.Work->Kernel->Name : "");
}

std::string toUtf8(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

static json::Object toJson(const Frame &F) {
  json::Object Result{{"file", toUtf8(F.File)}};
  if (!F.Function.empty())
    Result["function"] = toUtf8(F.Function);
  if (F.Line)
    Result["line"] = F.Line;
  if (F.Column)
    Result["column"] = F.Column;
  return Result;
}

json::Object Party::toJson() const {
  json::Object Result;
  if (isKernel()) {
    Result["kernel"] = toUtf8(demangle(Who.Work->Kernel->Name));
    Result["symbol"] = toUtf8(Who.Work->Kernel->Name);
    json::Object Line = check::toJson(Ptx);
    Line["text"] =
        toUtf8(PtxText.substr(Ptx.Column - 1, 1000).split(';').first);
    Result["ptx"] = std::move(Line);
  } else if (Who.Work) {
    Result["task"] = toUtf8(Who.Work->Name);
  }
  if (Who.Work && !Who.Work->Stream.empty())
    Result["stream"] = toUtf8(Who.Work->Stream);
  for (auto [Key, At] : {std::pair("block", Who.Block), {"thread", Who.Thread}})
    if (At)
      Result[Key] = json::Array{At->X, At->Y, At->Z};
  for (auto [Key, Frames] :
       {std::pair("source", ArrayRef(Source)), {"host", Host}})
    if (!Frames.empty())
      Result[Key] =
          json::Array(map_range(Frames, [](const Frame &F) -> json::Value {
            return check::toJson(F);
          }));
  return Result;
}

} // namespace ptx2ir::check
