//===- Quoting.cpp - How nvcc splits text into words ----------------------===//

#include "Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace ptx2ir::cc {

constexpr char Spaces[] = " \t\r\n";

/// \p Kept lists which of the quote and the backslash stay in the words.
static Words splitAt(StringRef Text, StringRef Separators, StringRef Kept) {
  Words Parts(1);
  bool Quoted = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    char C = Text[I];
    if (!Quoted && Separators.contains(C)) {
      Parts.emplace_back();
      continue;
    }
    bool Escapes = C == '\\' && I + 1 < Text.size() && !isAlnum(Text[I + 1]);
    Quoted ^= C == '"';
    if ((!Escapes && C != '"') || Kept.contains(C))
      Parts.back() += C;
    if (Escapes)
      Parts.back() += Text[++I];
  }
  erase(Parts, "");
  return Parts;
}

Words splitMacros(StringRef List) { return splitAt(List, ",", "\""); }
Words splitNames(StringRef List) { return splitAt(List, ",", ""); }
Words splitLinkerFlags(StringRef List) { return splitAt(List, ", ", ""); }
Words splitOptionsFile(StringRef Text) { return splitAt(Text, Spaces, ""); }
Words splitVariable(StringRef Text) { return splitAt(Text, Spaces, "\"\\"); }

Words splitForShell(StringRef List) {
  return splitLikeShell(join(splitMacros(List), " "));
}

Words splitLikeShell(StringRef Text) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  SmallVector<const char *> Tokens;
  cl::TokenizeGNUCommandLine(Text, Saver, Tokens);
  return Words(Tokens.begin(), Tokens.end());
}

} // namespace ptx2ir::cc
