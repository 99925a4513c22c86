//===- WidenRun.cpp - Straight-line code, for a gang ----------------------===//

#include "Address.h"
#include "Widen.h"

#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace ptx2ir::fold {

void widenRun(const Site &S, Run Instructions) {
  const LaneAnalysis &Analysis = S.Values.analysis();
  // Interleaved loads are done with the first of them, stores with the last.
  DenseMap<Instruction *, SmallVector<Instruction *, 4>> Accesses;
  DenseMap<Instruction *, Instruction *> Copies;
  for (Instruction &I : Instructions) {
    S.B.SetCurrentDebugLocation(I.getDebugLoc());
    std::optional<Primitive> P = getPrimitive(&I);
    if (I.isAtomic() || I.isVolatile()) {
      widenAtomic(S, I);
    } else if (StoreInst *Store = findCopy(I, Analysis)) {
      Copies[Store] = &I;
    } else if (Instruction *Load = Copies.lookup(&I)) {
      widenCopy(S, Load, &I);
    } else if (isa<LoadInst, StoreInst>(I)) {
      if (!Accesses.contains(&I)) {
        SmallVector<Instruction *, 4> Fields = {&I};
        if (!(S.Compact && isSparse(I, Analysis)))
          Fields = findInterleaved(I, Analysis, S.B.isFull(S.Mask));
        for (Instruction *Field : Fields)
          Accesses.try_emplace(Field);
        Accesses[isa<LoadInst>(I) ? Fields.front() : Fields.back()] = Fields;
      }
      if (ArrayRef<Instruction *> Fields = Accesses[&I]; !Fields.empty())
        widenAccesses(S, Fields);
    } else if (P && getEffect(*P) != Effect::Pure) {
      widenSync(S, cast<CallInst>(I));
    } else if (!isa<AllocaInst>(I)) {
      widenOperation(S, I);
    }
  }
}

/// Whether \p I may as well be emitted once more, later.
static bool isRepeatable(const Instruction &I, const LaneAnalysis &Analysis) {
  if (isa<LoadInst>(I))
    return I.hasMetadata(LLVMContext::MD_invariant_load) &&
           Analysis.isUniform(&I);
  if (I.mayReadOrWriteMemory() || I.mayHaveSideEffects() || getPrimitive(&I))
    return false;
  return !(isa<CallInst>(I) || I.isIntDivRem()) || Analysis.isUniform(&I);
}

void widenRunTwice(const Site &S, Run Instructions) {
  // A phi would hide that a value is the same for all gangs, or is cheap to
  // compute again after a pause. So those that can be are emitted a third time.
  SmallSetVector<Instruction *, 32> Merged;
  SmallVector<Instruction *> Repeated;
  for (Instruction &I : Instructions)
    if (!isRepeatable(I, S.Values.analysis()) ||
        any_of(I.operands(), [&](Value *Op) {
          return Merged.contains(dyn_cast<Instruction>(Op));
        }))
      Merged.insert(&I);
    else
      Repeated.push_back(&I);
  // Any that is used may be wanted later, as an access looks into its address.
  Merged.remove_if(std::mem_fn(&Instruction::use_empty));

  GangBuilder &B = S.B;
  SmallVector<std::pair<BasicBlock *, SmallVector<WideValues::Parts>>, 2> Sides;
  auto Emit = [&](Value *Mask) {
    Site Side = S;
    Side.Mask = Mask;
    widenRun(Side, Instructions);
    Sides.emplace_back(B.GetInsertBlock(),
                       map_to_vector(Merged, [&](Instruction *I) {
                         return S.Values.definition(I);
                       }));
    return nullptr;
  };
  B.choose(
      B.all(S.Mask), [&] { return Emit(B.allLanes()); },
      [&] { return Emit(S.Mask); });

  for (auto [Index, I] : enumerate(Merged)) {
    WideValues::Parts Phis;
    for (auto [Part, First] : enumerate(Sides.front().second[Index])) {
      PHINode *Phi = B.CreatePHI(First->getType(), 2);
      for (auto &[From, Definitions] : Sides)
        Phi->addIncoming(Definitions[Index][Part], From);
      Phis.push_back(Phi);
    }
    S.Values.define(I, Phis);
  }
  for (Instruction *I : Repeated)
    widenRun(S, {I->getIterator(), std::next(I->getIterator())});
}

} // namespace ptx2ir::fold
