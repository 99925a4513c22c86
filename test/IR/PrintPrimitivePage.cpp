//===- PrintPrimitivePage.cpp - Writes docs/primitives.md -----------------===//
//
// Copies the page from standard input as far as its marker, and then prints the
// table of primitives.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace {
/// A group has only a Name and a Meaning.
struct Row {
  StringRef Name, Meaning, Signature, Operands;
  StringRef Effect, WaitsFor, Variance, MemoryUse;
};
} // namespace

static constexpr Row Rows[] = {
#define GROUP(Title, Text) {Title, Text},
#define PRIMITIVE(Id, Name, Signature, E, Waits, Varies, Memory, Operands,     \
                  Meaning)                                                     \
  {"`ptx." Name "`", Meaning, Signature, Operands, #E,                         \
   #Waits,           #Varies, #Memory},
#include "ptx2ir/IR/Primitives.def"
};

static constexpr StringLiteral Marker =
    "<!-- The rest is generated from include/ptx2ir/IR/Primitives.def by the "
    "build target update-primitive-page. -->\n";

static StringRef spellType(char Code) {
  return StringSwitch<StringRef>(StringRef(&Code, 1))
      .Case("v", "void")
      .CaseLower("b", "i1")
      .CaseLower("i", "i32")
      .Case("l", "i64")
      .Case("P", "ptr")
      .Case("T", "T");
}

static std::string spellSignature(const Row &R) {
  SmallVector<StringRef> Names;
  SplitString(R.Operands, Names, ", ");
  SmallVector<std::string> Operands;
  for (auto [Code, Name] : zip_equal(R.Signature.drop_front(), Names))
    Operands.push_back(
        spellType(Code).str() + " " +
        (Code == 'B' || Code == 'I' ? Name.upper() : Name.str()));
  return formatv("`{0} ({1})`", spellType(R.Signature.front()),
                 join(Operands, ", "));
}

static std::string spellProperties(const Row &R) {
  SmallVector<std::string> Words = {R.Effect.str()};
  if (R.WaitsFor != "Nobody")
    Words.push_back(R.WaitsFor.str());
  if (R.Variance != "NoResult")
    Words.push_back(R.Variance.str());
  if (R.MemoryUse != "None")
    Words.push_back(R.MemoryUse.str());
  return join(Words, ", ");
}

int main() {
  std::unique_ptr<MemoryBuffer> Page =
      ExitOnError()(errorOrToExpected(MemoryBuffer::getSTDIN()));
  outs() << Page->getBuffer().split(Marker).first << Marker;
  for (ArrayRef<Row> Rest = Rows; !Rest.empty();) {
    const Row &R = Rest.consume_front();
    if (R.Signature.empty()) {
      outs() << "\n## " << R.Name << "\n\n"
             << R.Meaning << (R.Meaning.empty() ? "" : "\n\n")
             << "| primitive | type | meaning | properties |\n"
                "| --- | --- | --- | --- |\n";
      continue;
    }
    outs() << "| " << R.Name;
    while (!Rest.empty() && Rest.front().Meaning.empty() &&
           !Rest.front().Signature.empty())
      outs() << ", " << Rest.consume_front().Name;
    outs() << formatv(" | {0} | {1} | {2} |\n", spellSignature(R), R.Meaning,
                      spellProperties(R));
  }
}
