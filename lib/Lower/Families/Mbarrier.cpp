//===- Mbarrier.cpp - Barriers in shared memory ---------------------------===//

#include "Families.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

/// The mbarrier at operand \p Index. A generic address of it is in \p Space.
static Value *readBarrier(Emitter &E, unsigned Index,
                          unsigned Space = AddressSpace::Shared) {
  const Operand &Address = E.I.operand(Index);
  Value *Pointer = E.readAddress(Address);
  return Address.Space == StateSpace::Generic
             ? E.B.CreateAddrSpaceCast(Pointer, E.B.getPtrTy(Space))
             : Pointer;
}

/// The same where the ISA lets the mbarrier be another block's.
static Value *readAnyBarrier(Emitter &E, unsigned Index) {
  return readBarrier(E, Index, E.Fn.Shared.genericShared());
}

static Value *readFlags(Emitter &E, unsigned Flags = 0) {
  E.allow({Modifier::Cta, Modifier::Acquire, Modifier::Release});
  if (E.has(Modifier::Relaxed))
    Flags |= MbarrierFlag::Relaxed;
  if (E.has(Modifier::Cluster))
    Flags |= MbarrierFlag::ClusterScope;
  if (E.has(Modifier::NoComplete))
    Flags |= MbarrierFlag::NoComplete;
  return E.B.getInt32(Flags);
}

static void lowerInit(Emitter &E) {
  E.primitive(Primitive::MbarrierInit, {readBarrier(E, 0), E.read(1)});
}

static void lowerInval(Emitter &E) {
  E.primitive(Primitive::MbarrierInval, readBarrier(E, 0));
}

static void lowerExpectTx(Emitter &E) {
  E.primitive(Primitive::MbarrierExpect, {readAnyBarrier(E, 0), E.read(1),
                                          readFlags(E, MbarrierFlag::Relaxed)});
}

static void lowerCompleteTx(Emitter &E) {
  E.primitive(Primitive::MbarrierComplete,
              {readAnyBarrier(E, 0), E.read(1), readFlags(E)});
}

static void lowerArrive(Emitter &E) {
  Value *Count = E.B.getInt32(1), *Bytes = E.B.getInt32(0);
  if (E.has(Modifier::ExpectTx))
    Bytes = E.read(2);
  else if (E.I.operand(2).isPresent())
    Count = E.read(2);
  bool Drops = E.I.Op == Opcode::MbarrierArriveDrop;
  // Another block's mbarrier gives no state.
  Value *Barrier = E.I.operand(0).is(OperandKind::Sink) ? readAnyBarrier(E, 1)
                                                        : readBarrier(E, 1);
  E.writeResult(E.primitive(
      Primitive::MbarrierArrive,
      {Barrier, Count, Bytes, readFlags(E, Drops ? MbarrierFlag::Drop : 0U)}));
}

static void lowerArriveAfterCopies(Emitter &E) {
  E.primitive(Primitive::CopyArrive,
              {readBarrier(E, 0), E.B.getInt1(E.has(Modifier::Noinc))});
}

static void lowerWait(Emitter &E) {
  E.writeResult(E.primitive(E.has(Modifier::Parity)
                                ? Primitive::MbarrierTestParity
                                : Primitive::MbarrierTest,
                            {readBarrier(E, 1), E.read(2), readFlags(E)}));
}

static void lowerPendingCount(Emitter &E) {
  E.writeResult(E.primitive(Primitive::MbarrierPending, E.read(1)));
}

Lowering lower::findMbarrier(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::MbarrierInit:
    return lowerInit;
  case Opcode::MbarrierInval:
    return lowerInval;
  case Opcode::MbarrierExpectTx:
    return lowerExpectTx;
  case Opcode::MbarrierCompleteTx:
    return lowerCompleteTx;
  case Opcode::MbarrierArrive:
  case Opcode::MbarrierArriveDrop:
    return lowerArrive;
  case Opcode::CpAsyncMbarrierArrive:
    return lowerArriveAfterCopies;
  case Opcode::MbarrierTestWait:
  case Opcode::MbarrierTryWait:
    return lowerWait;
  case Opcode::MbarrierPendingCount:
    return lowerPendingCount;
  default:
    return nullptr;
  }
}
