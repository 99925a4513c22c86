//===- Writer.cpp - A program's text --------------------------------------===//

#include "Writer.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::synchro {

StringRef indexOf(Axis A) { return std::array{"%lane", "%warp", "%block"}[A]; }

std::string Writer::expand(StringRef Text) const {
  std::string Expanded;
  while (Text.contains('$')) {
    auto [Before, After] = Text.split('$');
    StringRef Name = After.take_while(isAlnum);
    auto Found = Names.find(Name);
    if (Found == Names.end())
      reportFatalInternalError("nothing is called $" + Name);
    Expanded += Before.str() + expand(Found->second);
    Text = After.drop_front(Name.size());
  }
  return Expanded + Text.str();
}

void Writer::emit(StringRef Text) {
  std::string Expanded = expand(Text);
  for (StringRef Line : split(Expanded, '\n')) {
    Line = Line.trim();
    Depth -= Line == "}";
    if (!Line.empty())
      raw_string_ostream(Code)
          << indent(2 * (Depth - Line.ends_with(":"))) << Line << '\n';
    Depth += Line == "{";
  }
}

std::string Writer::addRegister(StringRef Type, StringRef Stem) {
  std::string Name = formatv("%{0}{1}", Stem, Registers++);
  Declarations += formatv(".reg .{0} {1};\n", Type, Name);
  return Name;
}

std::string Writer::disguise(uint32_t Value) {
  if (Random.percent(30))
    return utostr(Value);
  std::string Name = addRegister("b32", "given");
  emit(formatv("add.u32 {0}, %zero, {1};", Name, Value).str());
  return Name;
}

unsigned Writer::addOutput(const Twine &Meaning, bool ForEachThread) {
  unsigned First = Result.Meanings.size();
  if (!ForEachThread) {
    Result.Meanings.push_back(Meaning.str());
    return First;
  }
  for (unsigned Block : seq(extent(Blocks)))
    for (unsigned Index : seq(blockSize()))
      Result.Meanings.push_back(
          formatv("{0} in block {1}, thread {2}", Meaning, Block, Index));
  return First;
}

unsigned Writer::extent(Axis A) const {
  return A == Lanes   ? std::min(blockSize(), 32U)
         : A == Warps ? divideCeil(blockSize(), 32)
                      : Result.Grid.volume();
}

} // namespace ptx2ir::synchro
