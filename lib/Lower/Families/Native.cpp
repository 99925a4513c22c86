//===- Native.cpp - Instructions that stay whole --------------------------===//

#include "Families.h"
#include "NativeCalls.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static Value *readSource(Emitter &E, const Operand &Op) {
  if (Op.is(OperandKind::Address))
    return E.readAddress(Op);
  return E.B.CreateBitCast(E.readAsWritten(Op),
                           getNativeType(E.B.getContext(), Op.Ty));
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
  OperandList Sources = getNativeSources(E.I);
  OperandList Destinations = getNativeDestinations(E.I);
  auto Args = map_to_vector(
      Sources, [&](const Operand *Op) { return readSource(E, *Op); });
  auto Types = map_to_vector(Destinations, [&](const Operand *Op) {
    return getNativeType(E.B.getContext(), Op->Ty);
  });
  Effect Kind = *E.Fn.Shared.Options.FindNative(E.I);
  CallInst *Result = createNative(E.B, E.I.Name, Kind, Types, Args);
  // Merging two would leave a variable where each had a constant.
  if (Kind != Effect::Pure && !Result->isConvergent() &&
      any_of(Sources, [](auto *Op) { return Op->is(OperandKind::Immediate); }))
    Result->setCannotMerge();
  for (auto [Index, Op] : enumerate(Destinations))
    E.write(*Op,
            Types.size() == 1 ? Result : E.B.CreateExtractValue(Result, Index));
  if (E.I.Op == Opcode::WgmmaWaitGroup)
    pinSums(E);
}
