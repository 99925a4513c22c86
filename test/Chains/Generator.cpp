//===- Generator.cpp - What all kinds of chain are made with --------------===//

#include "Generator.h"
#include "../Forms/Values.h"

#include "llvm/ADT/StringExtras.h"

using llvm::APFloat;
using llvm::formatv;
using namespace ptx2ir::ptx;
using ptx2ir::random::Dice;

namespace ptx2ir::chains {

bool isPlainOperand(const OperandForm &Op) {
  return Op.Kind == OperandKind::Register &&
         (Op.Ty == Type::Pred || bitWidth(Op.Ty) >= 16);
}

FormTable tabulateForms(llvm::function_ref<bool(const Form &)> IsWanted) {
  FormTable Forms;
  forEachForm(Coverage::Distinct, [&](const Form &F) {
    // The random bits of `.rs` are not free to take any value.
    if (F.Needs.SM <= 100 && F.Needs.Version <= 88 && !F.has(Modifier::Rs) &&
        IsWanted(F))
      for (const OperandForm &Op : llvm::drop_begin(F.Operands))
        Forms[Op.Ty][F.Op].push_back(F);
  });
  return Forms;
}

const llvm::fltSemantics *findFormat(Type Ty) {
  return forms::formatOf(elementType(Ty));
}

uint64_t splat(Type Ty, const llvm::APInt &Bits) {
  return llvm::APInt::getSplat(bitWidth(Ty), Bits).getZExtValue();
}

uint64_t pickSpecial(Type Ty, Dice &Random) {
  const llvm::fltSemantics *Format = findFormat(Ty);
  if (!Format) {
    uint64_t Even = Random.pick<int64_t>({0, 0, 2, -2});
    return (Even + Random.below(2)) &
           llvm::maskTrailingOnes<uint64_t>(bitWidth(Ty));
  }
  APFloat Zero = APFloat::getZero(*Format), One = APFloat::getOne(*Format);
  APFloat X = Random.pick(
      {Zero, Zero, Zero, One, One, One, One + One, APFloat::getInf(*Format),
       APFloat::getQNaN(*Format), APFloat::getSNaN(*Format),
       APFloat::getSmallest(*Format), APFloat::getSmallestNormalized(*Format)});
  return splat(Ty, (Random.percent(50) ? -X : X).bitcastToAPInt());
}

uint64_t pickEdgeBytes(Dice &Random) {
  uint64_t Bits = 0;
  for (unsigned Byte = 0; Byte != sizeof Bits; ++Byte)
    Bits = Bits << 8 | Random.pick<uint8_t>({0, 0, 0xff, 0xff, 0x7f, 0x80, 1,
                                             uint8_t(Random.bits())});
  return Bits;
}

static llvm::ArrayRef<Type> getPooledTypes() {
  static const auto Types =
      llvm::to_vector(llvm::make_first_range(tabulateForms([](const Form &F) {
        return F.Fam <= Family::Convert &&
               llvm::all_of(F.Operands, isPlainOperand);
      })));
  return Types;
}

static uint64_t getPoolOffset(Type Ty) {
  return (llvm::find(getPooledTypes(), Ty) - getPooledTypes().begin()) *
         PoolSize * sizeof(uint64_t);
}

const Bytes &getPools() {
  static const Bytes Pools = [] {
    Bytes Data(getPooledTypes().size() * PoolSize * sizeof(uint64_t));
    for (Type Ty : getPooledTypes()) {
      if (Ty == Type::Pred)
        continue;
      Dice Random(bitWidth(Ty));
      forms::Random Source(bitWidth(Ty));
      // From its fourth position on, a column is edge values in no order.
      forms::Column Edges = forms::makeColumn(Ty, 3, PoolSize, 0);
      uint8_t *Next = &Data[getPoolOffset(Ty)];
      for (uint64_t Edge : Edges) {
        uint64_t Value = Random.percent(50)   ? Edge
                         : Random.percent(60) ? pickSpecial(Ty, Random)
                                              : forms::pickValue(Ty, Source);
        if (kindOf(Ty) == TypeKind::Bits && Random.percent(65))
          Value = Random.percent(50) ? pickEdgeBytes(Random) : Random.bits();
        for (unsigned Byte = 0; Byte != byteSize(Ty); ++Byte)
          *Next++ = Value >> 8 * Byte;
      }
    }
    return Data;
  }();
  return Pools;
}

Value Generator::declare(Type Ty) {
  Value V = {formatv("%v{0}", Names++), Ty};
  Result.Text += formatv(
      "  .reg .{0} {1};",
      Ty == Type::Pred ? "pred" : "b" + llvm::utostr(bitWidth(Ty)), V.Name);
  return V;
}

void Generator::store(const Value &V) {
  unsigned Size = V.Ty == Type::Pred ? 4 : byteSize(V.Ty);
  if (V.Ty == Type::Pred)
    emit("selp.b32 %x, 1, 0, {0};", V.Name);
  emit("st.global.b{0} [%out{1}+{2}], {3};", 8 * Size, Size, Result.OutputBytes,
       V.Ty == Type::Pred ? "%x" : V.Name);
  Result.Outputs.push_back({V.Name, Size, Result.OutputBytes});
  Result.OutputBytes += Size * Threads;
}

Value Generator::load(Type Ty) {
  Value V = declare(Ty);
  Column Input = {V.Name, byteSize(Ty),
                  getPoolOffset(Ty) + Random.below(Threads) * byteSize(Ty),
                  Random.percent(UniformPercent)};
  // Lowering keeps the type with which a register was written.
  bool AsFloat = (Ty == Type::F32 || Ty == Type::F64) && Random.percent(60);
  emit("ld.global.{0}{1} {2}, [%{3}{4}+{5}];", AsFloat ? "f" : "b",
       bitWidth(Ty), V.Name, Input.IsUniform ? "uniform" : "varying",
       Input.Bytes, Input.Offset);
  Result.Inputs.push_back(std::move(Input));
  return remember(V);
}

Value Generator::constant(Type Ty, uint64_t Bits) {
  Value V = declare(Ty);
  emit("mov.b{0} {1}, {2:x};", bitWidth(Ty), V.Name, Bits);
  return remember(V);
}

Value Generator::select(const Value &Condition, const Value &A,
                        const Value &B) {
  bool Swaps = Random.percent(50);
  Value V = declare(A.Ty);
  emit("selp.b{0} {1}, {2}, {3}, {4};", bitWidth(V.Ty), V.Name,
       (Swaps ? B : A).Name, (Swaps ? A : B).Name, Condition.Name);
  return remember(V);
}

Value Generator::choose(const Value &Latest) {
  Value Other = operand(Latest.Ty);
  return select(operand(Type::Pred), Latest, Other);
}

/// Where one lane is all that is used, LLVM makes vector code scalar.
Value Generator::broadcast(const Value &Latest) {
  Value V = declare(Latest.Ty);
  emit("shfl.sync.idx.b32 {0}, {1}, {2}, 31, -1;", V.Name, Latest.Name,
       Random.pick({0, 0, 5}));
  return remember(V);
}

Value Generator::branch(const Value &Latest) {
  Value Otherwise = operand(Latest.Ty), Condition = operand(Type::Pred);
  Value V = declare(Latest.Ty);
  std::string After = makeLabel();
  emit("mov.b{0} {1}, {2};", bitWidth(V.Ty), V.Name, Otherwise.Name);
  emit("@{0} bra {1};", Condition.Name, After);
  size_t Outside = Known.size();
  emit("mov.b{0} {1}, {2};", bitWidth(V.Ty), V.Name,
       compute(Latest, /*KeepsType=*/true).Name);
  Known.truncate(Outside);
  emit("{0}:", After);
  return remember(V);
}

Value Generator::loop(const Value &Latest) {
  Value Count = declare(Type::U32), Again = declare(Type::Pred);
  Value V = declare(Latest.Ty);
  std::string Top = makeLabel();
  emit("mov.b{0} {1}, {2};", bitWidth(V.Ty), V.Name, Latest.Name);
  emit("and.b32 {0}, {1}, 2;", Count.Name,
       Random.percent(UniformPercent) ? "%block"
       : Random.percent(50)           ? "%thread"
                                      : "2");
  emit("{0}:", Top);
  emit("mov.b{0} {1}, {2};", bitWidth(V.Ty), V.Name,
       compute(V, /*KeepsType=*/true).Name);
  emit("sub.s32 {0}, {0}, 1; setp.gt.s32 {1}, {0}, 0; @{1} bra {2};",
       Count.Name, Again.Name, Top);
  return remember(V);
}

} // namespace ptx2ir::chains
