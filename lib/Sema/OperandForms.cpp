//===- OperandForms.cpp - The operand column of the table -----------------===//

#include "Table.h"
#include "ptx2ir/Support/Dim3.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace ptx2ir::ptx {

/// The word after \p Prefix, if \p Text begins with that.
static StringRef takeWord(StringRef &Text, StringRef Prefix) {
  if (!Text.consume_front(Prefix))
    return {};
  StringRef Word =
      Text.take_while([](char C) { return isAlnum(C) || C == '_'; });
  Text = Text.drop_front(Word.size());
  return Word;
}

static Type resolveType(const Form &F, StringRef Text) {
  unsigned Index = 0;
  if (Text.empty() || !Text.getAsInteger(10, Index))
    return F.Types.empty() ? Type::B32 : F.Types[Index];
  if (Text == "wide")
    return scalarType(kindOf(F.Types[0]), 2 * bitWidth(F.Types[0]));
  if (std::optional<Type> Ty = findType(Text))
    return *Ty;
  reportFatalInternalError("Types.def lacks " + Text);
}

/// Vectors of three are padded to four.
static unsigned coordinateCount(Modifier Geometry, bool WithLayer) {
  switch (Geometry) {
  case Modifier::Geom1d:
    return 1;
  case Modifier::Geom2d:
    return 2;
  case Modifier::GeomA1d:
    return WithLayer ? 2 : 1;
  case Modifier::GeomA2d:
    return WithLayer ? 4 : 2;
  default:
    return 4;
  }
}

static void describeFragment(OperandForm &Op, const Form &F, char Matrix) {
  auto [M, N, K] = F.Shape;
  unsigned Elements = Matrix == 'A' ? M * K : Matrix == 'B' ? K * N : M * N;
  if (Matrix == 'A' &&
      (F.has(Modifier::Sp) || F.has(Modifier::SpOrderedMetadata)))
    Elements /= 2;
  // In half precision, this shape is four products at once.
  if (F.Shape == MatrixShape{8, 8, 4} && Op.Ty != Type::F64)
    Elements *= 4;
  Op.Count = Elements / (F.Op == Opcode::WgmmaMmaAsync ? 4 : 1) / WarpSize;
  if (is_contained({Type::F32, Type::S32, Type::F64}, Op.Ty))
    return;
  // These kinds give every factor a byte.
  bool IsPadded = Op.Ty == Type::E2M1 && (F.has(Modifier::KindF8f6f4) ||
                                          F.has(Modifier::KindMxf8f6f4));
  Op.Count = Op.Count * (IsPadded ? 8 : bitWidth(Op.Ty)) / 32;
  Op.Ty = Type::B32;
}

/// A thread's registers for all the repeats of a shape.
static unsigned repeatedCount(const Form &F) {
  bool IsDouble =
      F.has(Modifier::Shape16x128b) || F.Shape == MatrixShape{16, 16};
  return F.head().number(ModifierGroup::Count) *
         (F.has(Modifier::Shape16x256b) ? 4 : 1 + IsDouble);
}

static void describeElements(OperandForm &Op, const Form &F, StringRef Text) {
  if (Text.empty() || (Text == "v" && F.VectorWidth == 1))
    return;
  if (Op.Kind == OperandKind::Register)
    Op.Kind = OperandKind::Vector;
  Instruction Head = F.head();
  if (Text == "v")
    Op.Count = F.VectorWidth;
  else if (Text == "x")
    Op.Count = repeatedCount(F);
  else if (Text == "g" || Text == "o")
    Op.Count =
        coordinateCount(Head.modifier(ModifierGroup::Geometry), Text == "g");
  else if (Text == "t")
    Op.Count = F.has(Modifier::TileGather4) || F.has(Modifier::TileScatter4)
                   ? 5
                   : Head.number(ModifierGroup::Geometry);
  else if (Text == "i")
    Op.Count =
        F.has(Modifier::Im2col) ? Head.number(ModifierGroup::Geometry) - 2 : 2;
  else if (Text == "l")
    Op.Count = 4 * Head.number(ModifierGroup::CtaGroup);
  else if (Text.getAsInteger(10, Op.Count))
    describeFragment(Op, F, Text.front());
}

static void describeName(OperandForm &Op, StringRef &Text) {
  Op.MayBeNegated = Text.consume_front("-");
  Op.IsUpdated = Text.consume_front("&");
  Op.IsBracketed = Text.consume_front("<");
  OperandKind Marked = Text.consume_front("#")   ? OperandKind::Immediate
                       : Text.consume_front("[") ? OperandKind::Address
                                                 : OperandKind::Register;
  Op.Name = takeWord(Text, "");
  Text.consume_front(Op.IsBracketed ? ">" : "]");
  Op.IsDestination = is_contained<StringRef>({"d", "d2", "p", "_"}, Op.Name);
  Op.Kind = StringSwitch<OperandKind>(Op.Name)
                .Case("_", OperandKind::Sink)
                .Case("image", OperandKind::Image)
                .Case("tensor", OperandKind::Tensor)
                .Case("label", OperandKind::Label)
                .Case("labels", OperandKind::List)
                .Case("call", OperandKind::Function)
                .Default(Marked);
}

/// Whether \p F has one of \p Words, as in ".a|.b".
static bool hasAny(const Form &F, StringRef Words) {
  return any_of(split(Words, '|'), [&](StringRef Spelling) {
    return F.has(Modifier(findWord(Spelling.drop_front())->Value));
  });
}

static OperandForm describeOperand(Form &F, StringRef Item) {
  auto [Text, Condition] = Item.split(" if ");
  if (Text.starts_with("policy"))
    Condition = ".L2::cache_hint";
  if (Text == "~" || (!Condition.empty() && !hasAny(F, Condition)))
    return {.Kind = OperandKind::Absent};

  OperandForm Op;
  describeName(Op, Text);
  Op.Select = takeWord(Text, ".");
  StringRef TypeText = takeWord(Text, ":");
  if (Op.Kind == OperandKind::Address) {
    bool IsInSecond = TypeText == "1";
    Op.Space = F.head().space(IsInSecond);
    Op.Qualifier = IsInSecond ? SpaceQualifier::None : F.Qualifier;
  } else {
    Op.Ty = Op.Name == "p"   ? Type::Pred
            : Op.IsBracketed ? Type::U32
                             : resolveType(F, TypeText);
  }
  describeElements(Op, F, takeWord(Text, "*"));
  Op.MayBeWider = Text.consume_front("+");
  while (Text.consume_front("=") || Text.consume_front("/")) {
    int64_t Value = 0;
    Text.consumeInteger(10, Value);
    Op.Values.push_back(Value & maskTrailingOnes<uint64_t>(bitWidth(Op.Ty)));
  }
  if (Text.consume_front("<"))
    Text.consumeInteger(10, Op.Limit.emplace());
  if (Text.consume_front("|p"))
    F.SecondDestination =
        Text.consume_front("?") ? Pairing::Optional : Pairing::Required;
  Op.IsOptional = Text.consume_front("?");
  if (!Text.empty())
    reportFatalInternalError("Instructions.def has a stray " + Text);
  return Op;
}

void describeOperands(Form &F, StringRef Text) {
  SmallVector<StringRef> Items;
  Text.split(Items, ", ", /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  for (StringRef Item : Items)
    F.Operands.push_back(describeOperand(F, Item));
}

Type OperandForm::registerType() const {
  if (Ty == Type::Pred)
    return Ty;
  return scalarType(TypeKind::Bits, std::max(bitWidth(Ty), 8U));
}

} // namespace ptx2ir::ptx
