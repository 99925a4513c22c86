//===- Forms.cpp - Listing and printing the forms of the table ------------===//

#include "Table.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace ptx2ir::ptx {

std::string Requirement::targetName() const {
  return "sm_" + utostr(SM) + (IsTargetSpecific ? "a" : "");
}

std::string Requirement::versionName() const {
  return utostr(Version / 10) + "." + utostr(Version % 10);
}

Instruction Form::head() const {
  Instruction Head;
  Head.Op = Op;
  Head.VectorWidth = VectorWidth;
  Head.Qualifier = Qualifier;
  Head.Modifiers = Modifiers;
  Head.Types = Types;
  Head.Spaces = Spaces;
  Head.Shape = Shape;
  Head.Name = Name;
  return Head;
}

/// Whether \p S is a range of shapes, or no choice of it changes what a thread
/// computes.
static bool isIncidental(const Slot &S) {
  return all_of(S, [](const Choice &C) {
    return all_of(C.Words, [](const Word &W) {
      return W.IsFromRange ||
             (W.K == Word::Modifier &&
              is_contained({ModifierGroup::Hint, ModifierGroup::Order,
                            ModifierGroup::Scope},
                           groupOf(Modifier(W.Value))));
    });
  });
}

/// Counts through the slots that are multiplied out, as the digits of a number,
/// while each of the others steps through its own choices.
static void forEachChoice(ArrayRef<Slot> Slots, Coverage Extent,
                          function_ref<void(const Choice &)> Visit) {
  SmallVector<bool> IsDealt;
  size_t Product = 1, Longest = 1;
  for (const Slot &S : Slots) {
    IsDealt.push_back(Extent == Coverage::Distinct && isIncidental(S));
    Product *= IsDealt.back() ? 1 : S.size();
    Longest = std::max(Longest, S.size());
  }
  if (Product == 1 && Extent == Coverage::Distinct)
    return forEachChoice(Slots, Coverage::Exhaustive, Visit);

  for (size_t N = 0; N != std::max(Product, Longest); ++N) {
    Choice Whole;
    size_t Digits = N;
    for (auto [S, Dealt] : zip_equal(Slots, IsDealt)) {
      // The division keeps the dealing out of step with the counting.
      size_t Turn = N + N / S.size();
      Whole.append(S[(Dealt ? Turn : Digits) % S.size()]);
      Digits /= Dealt ? 1 : S.size();
    }
    Visit(Whole);
  }
}

void forEachForm(Coverage Extent, function_ref<void(const Form &)> Visit) {
  StringSet<> Seen; // A few rows overlap.
  BumpPtrAllocator Storage;
  for (const Row &R : tableRows()) {
    std::vector<Slot> Slots = R.slots(Storage);
    for (Opcode Op : R.Opcodes)
      forEachChoice(Slots, Extent, [&](const Choice &Chosen) {
        Form F = R.makeForm(Op, Chosen);
        if (Seen.insert((F.Name + " " + R.Operands).str()).second)
          Visit(F);
      });
  }
}

using Speller = function_ref<std::string(unsigned, unsigned)>;

static std::string printVector(unsigned Index, unsigned Count, Speller Spell) {
  SmallVector<std::string> Elements;
  for (unsigned I = 0; I != Count; ++I)
    Elements.push_back(Spell(Index, I));
  if (Elements.front().empty())
    return "";
  std::string Text = join(Elements, ", ");
  Text.insert(std::min(Text.find('|'), Text.size()), "}");
  return "{" + Text;
}

static std::string printOperand(const OperandForm &Op, unsigned Index,
                                Speller Spell) {
  switch (Op.Kind) {
  case OperandKind::Absent:
    return "";
  case OperandKind::Sink:
    return "_";
  case OperandKind::Address:
    return "[" + Spell(Index, 0) + "]";
  case OperandKind::Vector:
    return printVector(Index, Op.Count, Spell);
  case OperandKind::Image:
  case OperandKind::Tensor: {
    std::string Text = "[" + Spell(Index, Op.Count);
    return Text + (Op.Count ? ", " + printVector(Index, Op.Count, Spell) : "") +
           "]";
  }
  default:
    return Op.IsBracketed ? "[" + Spell(Index, 0) + "]" : Spell(Index, 0);
  }
}

std::string printInstruction(const Form &F, Speller Spell) {
  std::string Text = F.Name;
  StringRef Separator = " ";
  for (auto [Index, Op] : enumerate(F.Operands))
    if (std::string Operand = printOperand(Op, Index, Spell); !Operand.empty())
      Text.append(std::exchange(Separator, ", ")).append(Operand);
  return Text + ";";
}

namespace {

/// Gives each operand and element a name of its own, and declares it.
class ExampleWriter {
public:
  explicit ExampleWriter(const Form &F) : F(F) {}

  std::string write() {
    std::string Text =
        printInstruction(F, [&](unsigned Index, unsigned Element) {
          const OperandForm &Op = F.Operands[Index];
          std::string Operand = spell(Op, Element);
          if (Index == 0 && Element + 1 >= Op.Count &&
              F.SecondDestination == Pairing::Required)
            Operand += "|" + declare(".reg .pred");
          return Operand;
        });
    return "{ " + Declarations + Text + " }";
  }

private:
  std::string declare(const Twine &Before, StringRef After = "") {
    std::string Name = "x" + utostr(NumNames++);
    Declarations += (Before + " " + Name + After + "; ").str();
    return Name;
  }

  std::string label(StringRef Directive) {
    std::string Name = "x" + utostr(NumNames++);
    Declarations += (Name + ": " + Directive).str();
    return Name;
  }

  static std::string constant(const OperandForm &Op) {
    if (!Op.Values.empty())
      return utostr(Op.Values.front());
    return Op.Name == "count" ? "64" : "1";
  }

  std::string spell(const OperandForm &Op, unsigned Element) {
    switch (Op.Kind) {
    case OperandKind::Immediate:
      return constant(Op);
    case OperandKind::Address:
      // Only a kernel's parameters, which are read-only, have addresses.
      if (Op.Space == StateSpace::Param && F.Op == Opcode::St)
        return declare(".param .align 16 .b8", "[16]");
      return declare(".reg .b64");
    case OperandKind::Label:
      return label("");
    case OperandKind::List:
      return label(".branchtargets " + label("") + "; ");
    case OperandKind::Function:
      return declare(".reg .b64").append(", " + label(".callprototype _ (); "));
    default:
      if (is_contained({OperandKind::Image, OperandKind::Tensor}, Op.Kind) &&
          Element == Op.Count)
        return declare(".reg .b64");
      // ptxas 13.0 fails on a .b32 size here, though not on a .u32.
      if (F.Op == Opcode::StBulk)
        return declare(".reg .b64");
      return declare(".reg ." + spelling(Op.registerType())) +
             (Op.IsDestination && Op.Select == "sel" ? ".b1" : "");
    }
  }

  const Form &F;
  std::string Declarations;
  unsigned NumNames = 0;
};

} // namespace

std::string printExample(const Form &F) { return ExampleWriter(F).write(); }

} // namespace ptx2ir::ptx
