//===- Semantics.cpp - How each instruction is executed -------------------===//

#include "Semantics.h"

using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

Semantics Semantics::control(ThreadRoutine Routine) {
  Semantics S(Routine);
  S.How = Kind::Control;
  return S;
}

Semantics Semantics::converged(WarpRoutine Routine) {
  Semantics S;
  S.How = Kind::Converged;
  S.PerWarp = Routine;
  return S;
}

Semantics Semantics::synchronized(WarpRoutine Routine,
                                  const Operand *MemberMask) {
  Semantics S = converged(Routine);
  S.How = Kind::Synchronized;
  S.MemberMask = MemberMask;
  return S;
}

Semantics Semantics::blocking(WarpRoutine Routine, WarpCondition IsReady) {
  Semantics S = synchronized(Routine, nullptr);
  S.IsReady = IsReady;
  return S;
}

Semantics semanticsOf(const Instruction &I) {
  for (auto *Family : {integerSemantics,    bitSemantics,
                       floatSemantics,      comparisonSemantics,
                       conversionSemantics, movementSemantics,
                       atomicSemantics,     asyncCopySemantics,
                       mbarrierSemantics,   tensorCopySemantics,
                       tensorMapSemantics,  clusterSemantics,
                       controlSemantics,    collectiveSemantics,
                       matrixMoveSemantics, matrixProductSemantics,
                       wgmmaSemantics,      tensorAllocationSemantics,
                       tensorMoveSemantics, tensorProductSemantics,
                       imageSemantics,      videoSemantics})
    if (Semantics S = Family(I))
      return S;
  return {};
}

} // namespace ptx2ir::sim
