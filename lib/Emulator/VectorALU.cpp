//===- VectorALU.cpp - Arithmetic on vector registers ---------------------===//
//
// The words of a mnemonic say how its meaning is applied: `pk` to each half,
// `rev` with two sources swapped, `cmpx` into EXEC. A packed or a dual
// instruction is two operations, which both read before either writes.
//
//===----------------------------------------------------------------------===//

#include "VectorOperation.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::emu {

using Rest = VectorOperation::Rest;
using Operations = SmallVector<VectorOperation, 2>;

/// Narrows \p F to its low or high 16 bits.
static void selectHalf(Field &F, bool IsHigh) {
  F.Op.IsHalf = true;
  F.Op.IsHigh |= IsHigh;
  F.Start = F.Op.IsHigh ? 16 : 0;
  F.Size = 16;
}

/// Applies an SDWA modifier. Returns false if \p S lacks it.
static bool selectSubword(Statement &S, StringRef Modifier, Field &F) {
  std::optional<StringRef> Part = S.take(Modifier);
  if (!Part)
    return false;
  F.Op.IsHalf = false;
  F.Size = *Part == "DWORD" ? 32 : Part->starts_with("WORD") ? 16 : 8;
  F.Start = F.Size == 32 ? 0 : F.Size * (Part->back() - '0');
  return true;
}

static void assignOperands(Statement &S, VectorOperation &Op, bool WritesExec) {
  const Meaning &What = *Op.What;
  auto Types = What.Parameters;
  if (Op.IsReversed)
    std::swap(Types[0], Types[1]);
  size_t Written =
      count_if(Types, [](Type Ty) { return Ty.Kind != Type::Fixed; });

  unsigned Next = 0;
  if (What.Result.Kind != Type::Flag)
    Op.Destination = {S[Next++], 0, What.Result.Bits};
  if (S.size() - Next > Written)
    Op.Masks.push_back(S[Next++]);
  if (WritesExec)
    Op.Masks.push_back(S.maskRegister(EXEC));
  // A source that is not written is the destination, or VCC.
  for (Type Ty : Types) {
    Operand Source = Ty.Kind == Type::Fixed  ? Operand::integer(What.Default)
                     : Next < S.size()       ? S[Next++]
                     : Ty.Kind == Type::Flag ? S.maskRegister(VCC)
                                             : Op.Destination.Op;
    Op.Sources.push_back({{Source, 0, Ty.Bits}, Ty});
  }
}

/// On gfx9, the instructions that have no op_sel clear the upper half.
static bool keepsOtherHalf(const Statement &S, const VectorOperation &Op) {
  if (S.Machine.Generation > 9 ||
      is_contained({"v_add_i16", "v_sub_i16"}, S.Mnemonic))
    return true;
  return Op.Sources.size() > 2 && Op.Sources[2].Ty.Kind != Type::Fixed &&
         !S.Mnemonic.contains("legacy");
}

/// The last bit of op_sel is for the destination.
static void selectFields(Statement &S, VectorOperation &Op) {
  SmallVector<unsigned> High = S.takeList("op_sel");
  bool WritesHigh = !High.empty() && Op.Destination.Size && High.pop_back_val();
  High.resize(Op.Sources.size());
  for (auto [Source, IsHigh] : zip_equal(Op.Sources, High)) {
    if (Source.Ty.Bits == 16 || Source.Op.IsHalf)
      selectHalf(Source, IsHigh);
    else if (IsHigh)
      S.reject();
  }
  if (Op.Destination.Size == 16) {
    selectHalf(Op.Destination, WritesHigh);
    if (keepsOtherHalf(S, Op))
      Op.Around = Rest::Kept;
  } else if (WritesHigh) {
    S.reject();
  }

  for (auto [Source, Modifier] :
       zip(Op.Sources, ArrayRef<StringRef>{"src0_sel", "src1_sel"}))
    selectSubword(S, Modifier, Source);
  if (selectSubword(S, "dst_sel", Op.Destination)) {
    std::optional<StringRef> Unused = S.take("dst_unused");
    Op.Around = Unused == "UNUSED_PRESERVE" ? Rest::Kept
                : Unused == "UNUSED_SEXT"   ? Rest::Sign
                                            : Rest::Zeros;
  }
}

/// op_sel_hi says which sources have 16 bits, and op_sel which half.
static void selectMixedFields(Statement &S, VectorOperation &Op) {
  unsigned High = S.takeBits("op_sel"), Narrow = S.takeBits("op_sel_hi");
  bool IsBrainFloat = S.Mnemonic.ends_with("bf16");
  for (auto [Index, Source] : enumerate(Op.Sources)) {
    if (!(Narrow >> Index & 1))
      continue;
    if (Source.Op.Kind == Operand::Real && IsBrainFloat)
      Source.Op.Value = Source.Ty.convert(Source.Op).Value >> 16;
    else
      Source.Op.Value = Type::of<Half>().convert(Source.Op).Value;
    if (!Source.Op.isRegister())
      Source.Op.Kind = Operand::Integer;
    selectHalf(Source, High >> Index & 1);
    Source.Widening = IsBrainFloat ? Source.FromBrainFloat : Source.FromHalf;
  }
  if (Op.Destination.Size == 16) {
    selectHalf(Op.Destination, S.Mnemonic.contains("mixhi"));
    Op.Around = Rest::Kept;
  }
}

/// Narrows \p F to one of its two values. A constant of 32 bits is both.
static void selectElement(Field &F, bool IsHigh) {
  if (F.Size == 16)
    selectHalf(F, IsHigh);
  else if (F.Op.isRegister())
    F.Op = F.Op.slice(IsHigh);
}

static void unpack(Statement &S, const VectorOperation &Op, Operations &Into) {
  unsigned Picks[] = {S.takeBits("op_sel"), S.takeBits("op_sel_hi", ~0U)};
  unsigned Negated[] = {S.takeBits("neg_lo"), S.takeBits("neg_hi")};
  for (unsigned Element : seq(2)) {
    VectorOperation &Part = Into.emplace_back(Op);
    for (auto [Index, Source] : enumerate(Part.Sources)) {
      if (Source.Ty.Kind == Type::Fixed)
        continue;
      selectElement(Source, Picks[Element] >> Index & 1);
      Source.Op.IsNegated = Negated[Element] >> Index & 1;
      if (Source.Op.IsNegated && Source.Ty.Kind != Type::Float)
        S.reject();
    }
    selectElement(Part.Destination, Element);
    Part.Around = Rest::Kept;
  }
}

/// Each element of the result comes from a source of its own.
static void unpackMove(Statement &S, Operations &Into) {
  const Meaning *Move = getMeanings().find("mov_b32");
  unsigned Picks = S.takeBits("op_sel");
  S.take("op_sel_hi");
  for (unsigned Element : seq(2)) {
    VectorOperation::Source From = {{S[1 + Element], 0, 32}, Move->Result};
    selectElement(From, Picks >> Element & 1);
    Into.push_back({Move, {From}, {S[0].slice(Element), 0, 32}});
  }
}

static const Meaning *findMeaning(ArrayRef<StringRef> Words) {
  std::string Key = join(Words, "_");
  const Meaning *What = getMeanings().find("v_" + Key);
  return What ? What : getMeanings().find(Key);
}

static bool addOperations(Statement &S, Operations &Into) {
  StringRef Name = S.Mnemonic;
  if (!Name.consume_front("v_"))
    return false;
  Name.consume_front("dual_");
  if (Name == "pk_mov_b32") {
    unpackMove(S, Into);
    return true;
  }
  bool IsPacked = Name.consume_front("pk_");
  SmallVector<StringRef> Words(split(Name, '_'));
  erase_if(Words, [](StringRef Word) { return Word == "co" || Word == "nc"; });
  bool WritesExec = Words.front() == "cmpx";
  if (WritesExec)
    Words.front() = "cmp";
  VectorOperation Op = {findMeaning(Words)};
  if (!Op.What && Words.front().consume_back("rev")) {
    Op.What = findMeaning(Words);
    Op.IsReversed = true;
  }
  if (!Op.What)
    return false;

  assignOperands(S, Op, WritesExec);
  Op.Clamps = Op.What->CanClamp && S.takeFlag("clamp");
  Op.Pattern = LanePattern::take(S);
  Op.IndexedOperands = Words.front() == "movrels"   ? 1
                       : Words.front() == "movreld" ? 8
                                                    : 0;
  if (Words.front().starts_with("bitop"))
    Op.Sources.back().Op.Value = S.takeNumber("bitop3").value_or(0);
  else if (Words.back() == "iu8")
    Op.Sources.back().Op.Value = S.takeBits("neg_lo");

  if (IsPacked) {
    unpack(S, Op, Into);
    return true;
  }
  if (Name.contains("_mix"))
    selectMixedFields(S, Op);
  else
    selectFields(S, Op);
  Into.push_back(std::move(Op));
  return true;
}

Action bindVectorALU(MutableArrayRef<Statement> Statements) {
  Operations Ops;
  for (Statement &S : Statements)
    if (!addOperations(S, Ops))
      return nullptr;
  for (VectorOperation &Op : Ops)
    for (VectorOperation::Source &Source : Op.Sources)
      Source.Op = Source.Ty.convert(Source.Op);

  if (Ops.size() == 1)
    return [Op = std::move(Ops[0])](Wave &W) {
      VectorOperation::Results R = Op.compute(W);
      Op.write(W, R);
    };
  return [Ops = std::move(Ops)](Wave &W) {
    VectorOperation::Results R[] = {Ops[0].compute(W), Ops[1].compute(W)};
    Ops[0].write(W, R[0]);
    Ops[1].write(W, R[1]);
  };
}

} // namespace ptx2ir::emu
