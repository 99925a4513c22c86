//===- Match.cpp - From an instruction's name to its forms ----------------===//

#include "Match.h"

#include "ptx2ir/Support/Suggest.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::ptx {

/// No form has as many.
constexpr size_t MaxWords = 24;

namespace {

/// An instruction's name, cut after the longest opcode that begins it.
struct SplitName {
  std::optional<Opcode> Op;
  SmallVector<StringRef> Spellings;

  explicit SplitName(StringRef Name) {
    Name.split(Spellings, '.', MaxWords);
    for (size_t Count = Spellings.size(); Count != 0 && !Op; --Count) {
      Op = findOpcode(
          Name.take_front(Spellings[Count - 1].end() - Name.begin()));
      if (Op)
        Spellings.erase(Spellings.begin(), Spellings.begin() + Count);
    }
  }
};

/// Searches for a choice from each slot such that every word is used once.
class RowMatch {
public:
  explicit RowMatch(ArrayRef<Word> Written) : Written(Written) {}

  std::optional<Choice> run(ArrayRef<Slot> Slots, uint32_t Used = 0) const {
    if (Slots.empty())
      return size_t(popcount(Used)) == Written.size()
                 ? std::optional(Choice{{Written.begin(), Written.end()}, {}})
                 : std::nullopt;
    for (const Choice &C : Slots.front()) {
      uint32_t NowUsed = Used;
      if (!all_of(C.Words, [&](const Word &W) { return use(W, NowUsed); }))
        continue;
      if (std::optional<Choice> Found = run(Slots.drop_front(), NowUsed)) {
        Found->append({{}, C.Needs});
        return Found;
      }
    }
    return std::nullopt;
  }

private:
  /// Whether two words must come in the order that the pattern has them.
  static bool keepOrder(const Word &A, const Word &B) {
    auto IsLayout = [](const Word &W) {
      return groupOf(Modifier(W.Value)) == ModifierGroup::Layout;
    };
    return A.K == B.K &&
           (A.K != Word::Modifier || (IsLayout(A) && IsLayout(B)));
  }

  bool use(const Word &Wanted, uint32_t &Used) const {
    for (auto [I, W] : enumerate(Written)) {
      if (Used >> I & 1)
        continue;
      if (W.Spelling == Wanted.Spelling) {
        Used |= 1U << I;
        return true;
      }
      if (keepOrder(W, Wanted))
        return false;
    }
    return false;
  }

  ArrayRef<Word> Written;
};

} // namespace

ArrayRef<Slot> FormMatcher::slotsOf(const Row &R) {
  auto [It, IsNew] = Slots.try_emplace(&R);
  if (IsNew)
    It->second = R.slots(Storage);
  return It->second;
}

std::vector<Form> FormMatcher::find(Opcode Op, ArrayRef<StringRef> Spellings) {
  SmallVector<Word> Words;
  for (StringRef Spelling : Spellings) {
    std::optional<Word> W = findWord(Spelling);
    if (!W)
      return {};
    Words.push_back(*W);
  }
  std::vector<Form> Forms;
  for (const Row &R : tableRows())
    if (is_contained(R.Opcodes, Op))
      if (std::optional<Choice> Chosen = RowMatch(Words).run(slotsOf(R)))
        Forms.push_back(R.makeForm(Op, *Chosen));
  return Forms;
}

std::vector<Form> FormMatcher::find(StringRef Name) {
  SplitName Split(Name);
  if (!Split.Op)
    return {};
  std::vector<Form> Forms = find(*Split.Op, Split.Spellings);
  // `st.async` begins some forms of `st`, too.
  auto [Stem, Last] = spelling(*Split.Op).rsplit('.');
  std::optional<Opcode> Shorter = findOpcode(Stem);
  if (!Forms.empty() || !Shorter || Last.empty())
    return Forms;
  Split.Spellings.insert(Split.Spellings.begin(), Last);
  return find(*Shorter, Split.Spellings);
}

std::vector<Form> findForms(StringRef Name) { return FormMatcher().find(Name); }

ArrayRef<Form> FormMatcher::lookup(StringRef Name) {
  auto [It, IsNew] = Known.try_emplace(Name);
  if (IsNew)
    It->second = find(Name);
  return It->second;
}

ArrayRef<Form> FormMatcher::match(const ast::Instruction &Inst,
                                  Diagnostics &Diags) {
  ArrayRef<Form> Forms = lookup(Inst.Name);
  if (!Forms.empty() && isImplemented(Forms.front().Fam))
    return Forms;

  // Once is enough, and leaves room for the file's other errors.
  bool IsNew = Reported.insert(Inst.Name).second;
  if (IsNew && Forms.empty())
    explain(Inst, Diags);
  else if (IsNew)
    Diags.error(Inst.Loc, "'" + Inst.Name + "' is not supported (" +
                              titleOf(Forms.front().Fam).lower() + ")");
  return {};
}

//===----------------------------------------------------------------------===//
// Saying what is wrong
//===----------------------------------------------------------------------===//

static const Refusal *findRefusal(StringRef Name) {
  auto [First, Rest] = Name.split('.');
  for (const Refusal &R : tableRefusals()) {
    auto [Opcode, Wanted] = R.Name.split('.');
    if (Opcode == First &&
        (Wanted.empty() || is_contained(split(Rest, '.'), Wanted)))
      return &R;
  }
  return nullptr;
}

static std::string explainOpcode(StringRef Name) {
  // Compare each opcode with as many words as it has, the longest first.
  SmallVector<StringRef> Words;
  Name.split(Words, '.', MaxWords);
  std::string Suggestion;
  for (size_t Count = Words.size(); Count != 0 && Suggestion.empty(); --Count) {
    SmallVector<StringRef> Candidates;
    for (const Row &R : tableRows())
      for (Opcode Op : R.Opcodes)
        if (spelling(Op).count('.') + 1 == Count)
          Candidates.push_back(spelling(Op));
    Suggestion =
        suggest(join(ArrayRef(Words).take_front(Count), "."), Candidates);
  }
  return ("unknown instruction '" + Name + "'" + Suggestion).str();
}

std::vector<StringRef> FormMatcher::vocabularyOf(Opcode Op) {
  SetVector<StringRef, std::vector<StringRef>> Spellings;
  for (const Row &R : tableRows())
    if (is_contained(R.Opcodes, Op))
      for (const Slot &S : slotsOf(R))
        for (const Choice &C : S)
          for (const Word &W : C.Words)
            Spellings.insert(W.Spelling);
  return Spellings.takeVector();
}

static std::string listWords(ArrayRef<StringRef> Spellings) {
  std::string List;
  for (auto [I, Spelling] : enumerate(Spellings)) {
    StringRef Joint = I == 0 ? "" : I + 1 == Spellings.size() ? " or " : ", ";
    List += (Joint + "." + Spelling).str();
  }
  return List;
}

/// Looks for a word to add, and failing that for one to drop.
std::string FormMatcher::explainCombination(Opcode Op,
                                            ArrayRef<StringRef> Spellings) {
  SmallVector<StringRef> Fixes;
  for (StringRef Extra : vocabularyOf(Op)) {
    SmallVector<StringRef> Trial(Spellings);
    Trial.push_back(Extra);
    if (!find(Op, Trial).empty())
      Fixes.push_back(Extra);
  }
  if (!Fixes.empty())
    return "needs " + listWords(Fixes);

  for (size_t I = 0; I != Spellings.size(); ++I) {
    SmallVector<StringRef> Trial(Spellings);
    Trial.erase(Trial.begin() + I);
    if (!find(Op, Trial).empty() && !is_contained(Fixes, Spellings[I]))
      Fixes.push_back(Spellings[I]);
  }
  if (!Fixes.empty())
    return "is valid only without " + listWords(Fixes);
  return ("is not a supported form of '" + spelling(Op) + "'").str();
}

void FormMatcher::explain(const ast::Instruction &Inst, Diagnostics &Diags) {
  if (const Refusal *R = findRefusal(Inst.Name))
    return Diags.error(Inst.Loc, "'" + Inst.Name + "': " + R->Reason);
  if (Inst.Name.starts_with("ld.const[") &&
      !Inst.Name.starts_with("ld.const[0]"))
    return Diags.error(Inst.Loc,
                       "'" + Inst.Name +
                           "': constant banks other than 0 are not supported");
  auto [Op, Spellings] = SplitName(Inst.Name);
  if (!Op)
    return Diags.error(Inst.Loc, explainOpcode(Inst.Name));

  std::vector<StringRef> Vocabulary = vocabularyOf(*Op);
  for (StringRef Spelling : Spellings) {
    if (is_contained(Vocabulary, Spelling))
      continue;
    bool IsInSource = Inst.Name.data() == Inst.Loc.getPointer();
    SMLoc Loc =
        IsInSource ? SMLoc::getFromPointer(Spelling.data() - 1) : Inst.Loc;
    // A word that other instructions take is no slip of the finger.
    return Diags.error(
        Loc,
        "'." + Spelling + "' is not a supported modifier of '" + spelling(*Op) +
            "'" +
            (findWord(Spelling) ? "" : suggest(Spelling, Vocabulary, ".")));
  }
  Diags.error(Inst.Loc,
              "'" + Inst.Name + "' " + explainCombination(*Op, Spellings));
}

} // namespace ptx2ir::ptx
