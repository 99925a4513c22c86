//===- ClustersOfOne.cpp - Each block as a cluster by itself --------------===//
//
// The cluster's barrier becomes the block's, taken at the wait. That makes a
// thread wait for the others' waits rather than their arrivals, which is the
// same so long as no thread waits for anything else between the two.
//
//===----------------------------------------------------------------------===//

#include "Expander.h"
#include "ptx2ir/Analysis/Accesses.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Support/Diagnostics.h"
#include "ptx2ir/Transforms/Expansions.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace ptx2ir;

//===----------------------------------------------------------------------===//
// The barrier
//===----------------------------------------------------------------------===//

/// Whether \p I, or code that it leads to in another function, may wait for
/// only some of the block's threads.
static bool mayWaitForOthers(const Instruction &I) {
  using namespace PatternMatch;
  if (getWaitsFor(&I) == WaitsFor::Block) {
    bool IsForAll = match(I.getOperand(1), m_Zero());
    return !IsForAll || !match(I.getOperand(2), m_One());
  }
  if (isa<ReturnInst>(I))
    return !isKernel(*I.getFunction());
  if (isa<CallInst>(I) && !isa<IntrinsicInst>(I) && !getPrimitive(&I))
    return !isWarpRoutine(&I);
  return classifyAccess(I).IsFresh || getPrimitive(&I) == Primitive::Yield;
}

/// The first such instruction on a path from \p Arrival to its wait, or null.
static const Instruction *findOtherWait(const Instruction &Arrival) {
  SmallSetVector<const Instruction *, 16> Reached;
  Reached.insert(&Arrival);
  for (unsigned Index = 0; Index < Reached.size(); ++Index) {
    const Instruction &I = *Reached[Index];
    if (mayWaitForOthers(I))
      return &I;
    if (I.isTerminator())
      for (const BasicBlock *Next : successors(&I))
        Reached.insert(&Next->front());
    else if (getPrimitive(&I) != Primitive::ClusterWait)
      Reached.insert(I.getNextNode());
  }
  return nullptr;
}

static void check(Function &F, Diagnostics &Diags) {
  if (getLaunchBounds(F).RequiredCluster.value_or(Dim3()).volume() > 1)
    Diags.error(locate(Diags, F),
                "'.reqnctapercluster': this target has no clusters of several "
                "blocks");
  for (auto [Call, P] : collectPrimitiveCalls(F))
    if (const Instruction *Other =
            P == Primitive::ClusterArrive ? findOtherWait(*Call) : nullptr)
      Diags.error(locate(Diags, *Other),
                  "this may wait for another thread, which is not supported "
                  "between 'barrier.cluster.arrive' and its wait");
}

//===----------------------------------------------------------------------===//
// Primitives
//===----------------------------------------------------------------------===//

/// Null if \p P is no special register of clusters.
static Value *readRegister(IRBuilderBase &B, Primitive P) {
  for (unsigned Axis : seq(3)) {
    if (P == onAxis(Primitive::ClusterIdX, Axis))
      return createPrimitive(B, onAxis(Primitive::CtaIdX, Axis));
    if (P == onAxis(Primitive::NClusterIdX, Axis))
      return createPrimitive(B, onAxis(Primitive::NCtaIdX, Axis));
    if (P == onAxis(Primitive::ClusterCtaIdX, Axis))
      return B.getInt32(0);
    if (P == onAxis(Primitive::ClusterNCtaIdX, Axis))
      return B.getInt32(1);
  }
  return P == Primitive::ClusterCtaRank      ? B.getInt32(0)
         : P == Primitive::ClusterNCtaRank   ? B.getInt32(1)
         : P == Primitive::IsExplicitCluster ? B.getFalse()
                                             : nullptr;
}

static bool expand(Expander &B, Primitive P) {
  Value *Result = nullptr;
  switch (P) {
  case Primitive::MapToBlock:
    B.trapIf(B.CreateIsNotNull(B.arg(1)), "mapa.outside");
    Result = B.arg(0);
    break;
  case Primitive::BlockOf:
    Result = B.getInt32(0);
    break;
  case Primitive::ClusterArrive:
    break;
  case Primitive::ClusterWait:
    createPrimitive(B, Primitive::Barrier,
                    {B.getInt32(0), B.getInt32(0), B.arg(0)});
    break;
  default:
    Result = readRegister(B, P);
    if (!Result)
      return false;
  }
  B.finish(Result);
  return true;
}

bool ptx2ir::makeClustersOfOne(Function &F, Diagnostics &Diags) {
  check(F, Diags);
  bool Changed = expandEach(F, expand);
  return narrowClusterSpace(F) || Changed;
}
