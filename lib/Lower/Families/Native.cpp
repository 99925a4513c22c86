//===- Native.cpp - Instructions that the target has as they are ----------===//

#include "Families.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static Type *getScalarType(IRBuilderBase &B, const Operand &Op) {
  return Op.Ty == ptx::Type::F32   ? B.getFloatTy()
         : Op.Ty == ptx::Type::F64 ? B.getDoubleTy()
                                   : B.getIntNTy(bitWidth(Op.Ty));
}

static Value *readSource(Emitter &E, const Operand &Op) {
  if (Op.is(OperandKind::Address))
    return E.readAddress(Op);
  return E.B.CreateBitCast(E.readAsWritten(Op), getScalarType(E.B, Op));
}

static void readSources(Emitter &E, const Operand &Op, Values &Sources) {
  if (Op.is(OperandKind::Vector) || Op.is(OperandKind::Image) ||
      Op.is(OperandKind::Tensor))
    for (const Operand &Part : Op.Elements)
      readSources(E, Part, Sources);
  else if (Op.isPresent())
    Sources.push_back(readSource(E, Op));
}

/// To LLVM, the sums of a `wgmma` are ready at once, so that a use of one could
/// move above the wait. The same goes for the copies that a `mov` has made.
static void pinSums(Emitter &E) {
  SmallDenseSet<ptx::RegisterId, 16> Sums;
  auto IsSum = [&](const Operand &Op) {
    return Op.is(OperandKind::Register) && Sums.contains(Op.Reg);
  };
  for (const ptx::Instruction &I : E.Fn.Source.Body)
    if (I.Op == Opcode::WgmmaMmaAsync ||
        (I.Op == Opcode::Mov && any_of(elementsOf(I.operand(1)), IsSum)))
      for (const Operand &Op : elementsOf(I.operand(0)))
        if (Op.is(OperandKind::Register) && Sums.insert(Op.Reg).second)
          E.write(Op, createPin(E.B, readSource(E, Op)));
}

void lower::lowerNative(Emitter &E) {
  SmallVector<const Operand *> Destinations;
  Values Sources;
  for (const Operand &Whole : E.I.Operands) {
    if (Whole.IsDestination)
      append_range(Destinations, make_pointer_range(elementsOf(Whole)));
    if (!Whole.IsDestination || Whole.IsUpdated)
      readSources(E, Whole, Sources);
  }
  if (E.I.SecondDestination)
    Destinations.push_back(E.I.SecondDestination);

  auto Types = map_to_vector(
      Destinations, [&](const Operand *Op) { return getScalarType(E.B, *Op); });
  Value *Result = createNative(
      E.B, E.I.Name, *E.Fn.Shared.Options.FindNative(E.I), Types, Sources);
  for (auto [Index, Op] : enumerate(Destinations))
    E.write(*Op,
            Types.size() == 1 ? Result : E.B.CreateExtractValue(Result, Index));
  if (E.I.Op == Opcode::WgmmaWaitGroup)
    pinSums(E);
}
