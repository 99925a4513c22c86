//===- Access.cpp - What the checks need to know of an access -------------===//

#include "ptx2ir/Check/Access.h"

#include "ptx2ir/Sema/Instruction.h"

using namespace ptx2ir::ptx;

namespace ptx2ir::check {

static Scope scopeOf(const Instruction &I) {
  switch (I.modifier(ModifierGroup::Scope)) {
  case Modifier::Cta:
    return Scope::Block;
  case Modifier::Cluster:
    return Scope::Cluster;
  default:
    return Scope::Device;
  }
}

/// Programs communicate through these too, although the ISA calls them weak.
static bool bypassesCache(const Instruction &I) {
  return (I.Op == Opcode::Ld || I.Op == Opcode::St) && !I.has(Modifier::Nc) &&
         (I.has(Modifier::Cg) || I.has(Modifier::Cv) || I.has(Modifier::Wt));
}

/// That includes `mbarrier.inval`. The end of a cuda::pipeline has only a
/// `match` between it and the other lanes' last arrivals.
static bool isOnMbarrier(const Instruction &I) {
  return I.Op == Opcode::MbarrierInval ||
         I.Op == Opcode::CpAsyncMbarrierArrive ||
         I.Op == Opcode::Tcgen05Commit ||
         (I.Op >= Opcode::MbarrierExpectTx && I.Op <= Opcode::MbarrierTryWait);
}

Access describeAccess(const Instruction &I, AccessKind Kind, uint32_t Size) {
  Access A = {.Kind = Kind, .Size = Size};
  bool IsVolatile =
      I.has(Modifier::Volatile) || I.has(Modifier::Mmio) || bypassesCache(I);
  if (isOnMbarrier(I)) {
    A.Within = Scope::Cluster;
  } else if (Kind == AccessKind::Update || I.Op == Opcode::Atom ||
             I.Op == Opcode::Red) {
    A.Within = scopeOf(I);
    // CUDA's own guide has no fence after the atomic that takes a ticket.
    A.Acquires = I.Op == Opcode::Atom;
    A.Releases = I.has(Modifier::Release) || I.has(Modifier::AcqRel);
    A.Replaces = I.has(Modifier::Exch);
    A.Polls = A.Replaces || I.has(Modifier::Cas);
  } else if (I.Op == Opcode::Ld || I.Op == Opcode::St) {
    A.Polls = IsVolatile && A.reads();
    A.Acquires = A.Polls || I.has(Modifier::Acquire);
    A.Releases = I.has(Modifier::Release);
    if (IsVolatile || A.Acquires || A.Releases || I.has(Modifier::Relaxed))
      A.Within = scopeOf(I);
  }
  return A;
}

Scope describeFence(const Instruction &I) {
  bool IsFence = I.Op == Opcode::Fence || I.Op == Opcode::Membar;
  return IsFence && !I.has(Modifier::Proxy) ? scopeOf(I) : Scope::Thread;
}

} // namespace ptx2ir::check
