//===- Cluster.cpp - The cluster's barrier, and its other blocks ----------===//

#include "Families.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

static void lowerClusterBarrier(Emitter &E) {
  E.allow({Modifier::Arrive, Modifier::Release, Modifier::Acquire});
  Value *IsAligned = E.B.getInt1(E.has(Modifier::Aligned));
  if (E.has(Modifier::Wait))
    E.primitive(Primitive::ClusterWait, IsAligned);
  else
    E.primitive(Primitive::ClusterArrive,
                {IsAligned, E.B.getInt1(E.has(Modifier::Relaxed))});
}

/// Operand 1, which is an address but has no brackets.
static Value *readPointer(Emitter &E) {
  Type *Ty = E.B.getPtrTy(getAddressSpace(E.I.space(), E.I.Qualifier));
  return E.B.CreateIntToPtr(
      E.B.CreateZExtOrTrunc(E.read(1),
                            E.Fn.F.getDataLayout().getIntPtrType(Ty)),
      Ty);
}

static void lowerMapa(Emitter &E) {
  Value *Mapped =
      E.primitive(Primitive::MapToBlock, {readPointer(E), E.read(2)});
  E.writeResult(E.B.CreatePtrToInt(
      Mapped, E.Fn.F.getDataLayout().getIntPtrType(Mapped->getType())));
}

static void lowerGetctarank(Emitter &E) {
  E.writeResult(E.primitive(Primitive::BlockOf, readPointer(E)));
}

Value *lower::readClusterAddress(Emitter &E, unsigned Index) {
  return E.B.CreateAddrSpaceCast(E.readAddress(E.I.operand(Index)),
                                 E.B.getPtrTy(AddressSpace::SharedCluster));
}

/// \p Mask is an i32, with a bit for each rank.
static void forEachBlock(Emitter &E, Value *Mask, ArrayRef<Value *> Pointers,
                         function_ref<void(ArrayRef<Value *>)> Emit) {
  IRBuilderBase &B = E.B;
  E.when(B.CreateIsNotNull(Mask), [&] {
    BasicBlock *Before = B.GetInsertBlock();
    E.repeatWhile([&] {
      PHINode *Left = B.CreatePHI(Mask->getType(), 2, "ranks");
      Value *Rank = B.CreateBinaryIntrinsic(Intrinsic::cttz, Left, B.getTrue());
      Values Theirs;
      for (Value *Pointer : Pointers)
        Theirs.push_back(E.primitive(Primitive::MapToBlock, {Pointer, Rank}));
      Emit(Theirs);
      Value *Rest = B.CreateAnd(Left, B.CreateSub(Left, B.getInt32(1)));
      Left->addIncoming(Mask, Before);
      Left->addIncoming(Rest, B.GetInsertBlock());
      return B.CreateIsNotNull(Rest);
    });
  });
}

void lower::forEachReceiver(Emitter &E, const Operand &Mask,
                            ArrayRef<Value *> Pointers,
                            function_ref<void(ArrayRef<Value *>)> Emit) {
  if (!E.has(Modifier::MulticastCluster))
    return Emit(Pointers);
  forEachBlock(E, E.B.CreateZExt(E.read(Mask), E.B.getInt32Ty()), Pointers,
               Emit);
}

static void signal(Emitter &E, Value *Barrier, unsigned Bytes) {
  E.allow({Modifier::MbarrierCompleteTxBytes});
  E.primitive(
      Primitive::MbarrierComplete,
      {Barrier, E.B.getInt32(Bytes), E.B.getInt32(MbarrierFlag::ClusterScope)});
}

static void storeAndSignal(Emitter &E, ArrayRef<Value *> Parts, Value *To,
                           Value *Barrier) {
  unsigned Bytes = 0;
  for (Value *Part : Parts) {
    E.B.CreateStore(Part, E.B.CreatePtrAdd(To, E.B.getInt32(Bytes)));
    Bytes += Part->getType()->getScalarSizeInBits() / 8;
  }
  signal(E, Barrier, Bytes);
}

static void lowerStore(Emitter &E) {
  E.allow({Modifier::Weak, Modifier::Cluster});
  Values Parts;
  for (const Operand &Part : elementsOf(E.I.operand(1)))
    Parts.push_back(E.read(Part));
  Value *To = readClusterAddress(E, 0);
  storeAndSignal(E, Parts, To, readClusterAddress(E, 2));
}

static void lowerReduction(Emitter &E) {
  Value *To = readClusterAddress(E, 0);
  E.B.CreateAtomicRMW(
      getIntegerOperation(E, isSigned(E.I.type())), To, E.read(1), MaybeAlign(),
      getOrdering(E, AtomicOrdering::Monotonic), getSyncScope(E));
  signal(E, readClusterAddress(E, 2), byteSize(E.I.type()));
}

/// The request always fails, as it may. The response is then a GB300's.
static void lowerTryCancel(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Async});
  auto Respond = [&](ArrayRef<Value *> Places) {
    storeAndSignal(E, {B.getInt64(2), B.getInt64(0)}, Places[0], Places[1]);
  };
  Values Places = {readClusterAddress(E, 0), readClusterAddress(E, 1)};
  if (!E.has(Modifier::MulticastClusterAll))
    return Respond(Places);
  Value *End =
      B.CreateShl(B.getInt32(1), E.primitive(Primitive::ClusterNCtaRank));
  forEachBlock(E, B.CreateSub(End, B.getInt32(1)), Places, Respond);
}

static void lowerQueryCancel(Emitter &E) {
  IRBuilderBase &B = E.B;
  Values Words = unpack(B, E.read(1), 4);
  Values Block = {Words[0], B.CreateAnd(Words[1], 0xffff),
                  B.CreateLShr(Words[1], 16), B.getInt32(0)};
  switch (Modifier Query = E.modifier(ModifierGroup::Query)) {
  case Modifier::IsCanceled:
    return E.writeResult(B.CreateTrunc(Words[2], B.getInt1Ty()));
  case Modifier::GetFirstCtaid:
    for (auto [Part, V] : zip_equal(E.I.operand(0).Elements, Block))
      E.write(Part, V);
    return;
  default:
    E.writeResult(Block[unsigned(Query) - unsigned(Modifier::GetFirstCtaidX)]);
  }
}

Lowering lower::findCluster(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::BarrierCluster:
    return lowerClusterBarrier;
  case Opcode::Mapa:
    return lowerMapa;
  case Opcode::Getctarank:
    return lowerGetctarank;
  case Opcode::StAsync:
    return lowerStore;
  case Opcode::RedAsync:
    return lowerReduction;
  case Opcode::ClusterlaunchcontrolTryCancel:
    return lowerTryCancel;
  case Opcode::ClusterlaunchcontrolQueryCancel:
    return lowerQueryCancel;
  default:
    return nullptr;
  }
}
