//===- Table.cpp - The rows of the instruction table, parsed --------------===//

#include "Table.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace ptx2ir::ptx {

static constexpr std::pair<StringRef, bool> Families[] = {
#define FAMILY(Id, Title, Implemented) {Title, Implemented},
#include "ptx2ir/Sema/Instructions.def"
};

StringRef titleOf(Family Fam) { return Families[unsigned(Fam)].first; }
bool isImplemented(Family Fam) { return Families[unsigned(Fam)].second; }

ArrayRef<Refusal> tableRefusals() {
  static constexpr Refusal Refusals[] = {
#define REFUSE(Name, Reason) {Name, Reason},
#include "ptx2ir/Sema/Instructions.def"
  };
  return Refusals;
}

namespace {
struct Table {
  std::vector<Row> Rows;

  Table() {
    Family Fam = {};
#define FAMILY(Id, Title, Implemented) Fam = Family::Id;
#define FORM(Opcodes, Pattern, Operands)                                       \
  addRow(Fam, Opcodes, Pattern, Operands);
#include "ptx2ir/Sema/Instructions.def"
  }

  void addRow(Family Fam, const char *Opcodes, const char *Pattern,
              const char *Operands) {
    Row &Added = Rows.emplace_back(Row{Fam, {}, Pattern, Operands});
    for (StringRef Name : split(Opcodes, ' ')) {
      std::optional<Opcode> Op = findOpcode(Name);
      if (!Op)
        reportFatalInternalError("Opcodes.def lacks " + Name);
      Added.Opcodes.push_back(*Op);
    }
  }
};
} // namespace

ArrayRef<Row> tableRows() {
  static const Table Parsed;
  return Parsed.Rows;
}

static StringMap<Word> collectWords() {
  StringMap<Word> Words;
  auto Add = [&](StringRef Spelling, Word::Kind Kind, unsigned Value,
                 SpaceQualifier Qualifier = SpaceQualifier::None) {
    Words[Spelling] = {Spelling, Kind, uint16_t(Value), Qualifier};
  };
#define MODIFIER(Id, Spelling, Group)                                          \
  Add(Spelling, Word::Modifier, unsigned(Modifier::Id));
#include "ptx2ir/Sema/Modifiers.def"
#define TYPE(Id, Spelling, Kind, Bits, Element, Lanes)                         \
  Add(Spelling, Word::Type, unsigned(Type::Id));
#include "ptx2ir/Sema/Types.def"
  for (StateSpace Space :
       {StateSpace::Global, StateSpace::Shared, StateSpace::Const,
        StateSpace::Local, StateSpace::Param})
    Add(spelling(Space), Word::Space, unsigned(Space));
  unsigned Shared = unsigned(StateSpace::Shared);
  unsigned Param = unsigned(StateSpace::Param);
  Add("shared::cta", Word::Space, Shared, SpaceQualifier::Cta);
  Add("shared::cluster", Word::Space, Shared, SpaceQualifier::Cluster);
  Add("param::entry", Word::Space, Param, SpaceQualifier::Entry);
  Add("param::func", Word::Space, Param, SpaceQualifier::Func);
  for (StringRef Spelling : {"v2", "v4", "v8"})
    Add(Spelling, Word::VectorWidth, Spelling[1] - '0');
  return Words;
}

static std::optional<MatrixShape> parseShape(StringRef Text) {
  auto Take = [&](StringRef Letter, unsigned &Extent) {
    return Text.consume_front(Letter) && !Text.consumeInteger(10, Extent);
  };
  MatrixShape Shape;
  if (Take("m", Shape.M) && Take("n", Shape.N) &&
      (Text.empty() || Take("k", Shape.K)) && Text.empty())
    return Shape;
  return std::nullopt;
}

std::optional<Word> findWord(StringRef Spelling) {
  static const StringMap<Word> Words = collectWords();
  if (auto It = Words.find(Spelling); It != Words.end())
    return It->second;
  if (parseShape(Spelling))
    return Word{Spelling, Word::Shape};
  return std::nullopt;
}

void Choice::append(const Choice &Other) {
  Words.append(Other.Words);
  Needs.SM = std::max(Needs.SM, Other.Needs.SM);
  Needs.IsTargetSpecific |= Other.Needs.IsTargetSpecific;
  Needs.Version = std::max(Needs.Version, Other.Needs.Version);
}

//===----------------------------------------------------------------------===//
// Patterns. Each function takes what it parses off the front of Text.
//===----------------------------------------------------------------------===//

static Slot parseAlternatives(StringRef &Text, StringSaver Saver);

static StringRef takeName(StringRef &Text) {
  StringRef Name = Text.take_while(
      [](char C) { return isAlnum(C) || C == '_' || C == ':'; });
  Text = Text.drop_front(Name.size());
  return Name;
}

static Requirement parseRequirement(StringRef &Text) {
  Requirement Needs;
  Text.consumeInteger(10, Needs.SM);
  Needs.IsTargetSpecific = Text.consume_front("a");
  Needs.Version = (Text[1] - '0') * 10 + (Text[3] - '0');
  Text = Text.drop_front(StringRef("/7.8").size());
  return Needs;
}

StringRef findSet(StringRef Name) {
  static constexpr std::pair<StringRef, StringRef> Sets[] = {
#define SET(Name, Pattern) {Name, Pattern},
#include "ptx2ir/Sema/Instructions.def"
  };
  for (auto [SetName, Pattern] : Sets)
    if (SetName == Name)
      return Pattern;
  reportFatalInternalError("Instructions.def lacks the set " + Name);
}

/// `[8-256/8]k16`, after \p Prefix.
static Slot parseRange(StringRef Prefix, StringRef &Text, StringSaver Saver) {
  unsigned First = 0, Last = 0, Step = 0;
  for (unsigned *Number : {&First, &Last, &Step}) {
    Text = Text.drop_front();
    Text.consumeInteger(10, *Number);
  }
  Text.consume_front("]");
  StringRef Suffix = takeName(Text);
  Slot Shapes;
  for (unsigned N = First; N <= Last; N += Step)
    Shapes.push_back({{{.Spelling = Saver.save(Prefix + Twine(N) + Suffix),
                        .K = Word::Shape,
                        .IsFromRange = true}},
                      {}});
  return Shapes;
}

static Slot parseTerm(StringRef &Text, StringSaver Saver) {
  if (Text.consume_front("@"))
    return {Choice{{}, parseRequirement(Text)}};
  if (Text.consume_front("$")) {
    StringRef Pattern = findSet(takeName(Text));
    return parseAlternatives(Pattern, Saver);
  }
  if (Text.consume_front(".")) {
    StringRef Name = takeName(Text);
    if (Text.starts_with("["))
      return parseRange(Name, Text, Saver);
    std::optional<Word> Found = findWord(Name);
    if (!Found)
      reportFatalInternalError("Modifiers.def lacks " + Name);
    return {Choice{{*Found}, {}}};
  }
  bool IsOptional = Text.front() == '{';
  Text = Text.drop_front();
  Slot Choices = parseAlternatives(Text, Saver);
  if (!Text.consume_front(IsOptional ? "}" : ")"))
    reportFatalInternalError("Instructions.def has an unclosed bracket");
  if (IsOptional)
    Choices.insert(Choices.begin(), Choice());
  return Choices;
}

static Slot parseSequence(StringRef &Text, StringSaver Saver) {
  Slot Product(1);
  while (!Text.empty() && !StringRef("|)}").contains(Text.front())) {
    Slot Term = parseTerm(Text, Saver), Longer;
    for (const Choice &Head : Product)
      for (const Choice &Tail : Term)
        Longer.emplace_back(Head).append(Tail);
    Product = std::move(Longer);
  }
  return Product;
}

static Slot parseAlternatives(StringRef &Text, StringSaver Saver) {
  Slot Choices = parseSequence(Text, Saver);
  while (Text.consume_front("|"))
    append_range(Choices, parseSequence(Text, Saver));
  return Choices;
}

std::vector<Slot> Row::slots(StringSaver Spellings) const {
  std::vector<Slot> Slots;
  for (StringRef Text = Pattern; !Text.empty();)
    Slots.push_back(parseTerm(Text, Spellings));
  return Slots;
}

Form Row::makeForm(Opcode Op, const Choice &Chosen) const {
  Form F{spelling(Op).str(), Op, Fam, Chosen.Needs};
  for (const Word &W : Chosen.Words) {
    F.Name.append(".").append(W.Spelling);
    switch (W.K) {
    case Word::Modifier:
      F.Modifiers.push_back(Modifier(W.Value));
      break;
    case Word::Type:
      F.Types.push_back(Type(W.Value));
      break;
    case Word::Space:
      if (F.Spaces.empty())
        F.Qualifier = W.Qualifier;
      F.Spaces.push_back(StateSpace(W.Value));
      break;
    case Word::VectorWidth:
      F.VectorWidth = W.Value;
      break;
    case Word::Shape:
      F.Shape = *parseShape(W.Spelling);
      break;
    }
  }
  describeOperands(F, Operands);
  return F;
}

} // namespace ptx2ir::ptx
