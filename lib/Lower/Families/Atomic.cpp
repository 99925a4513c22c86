//===- Atomic.cpp - Atomics, reductions and fences ------------------------===//

#include "Families.h"
#include "Numbers.h"
#include "ptx2ir/IR/Atomics.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

SyncScope::ID lower::getSyncScope(Emitter &E) {
  LLVMContext &Ctx = E.B.getContext();
  switch (E.modifier(ModifierGroup::Scope)) {
  case Modifier::Cta:
    return Ctx.getOrInsertSyncScopeID(BlockScope);
  case Modifier::Cluster:
    return Ctx.getOrInsertSyncScopeID(ClusterScope);
  case Modifier::Sys:
    return SyncScope::System;
  default:
    return Ctx.getOrInsertSyncScopeID(DeviceScope);
  }
}

AtomicOrdering lower::getOrdering(Emitter &E, AtomicOrdering Default) {
  static constexpr std::pair<Modifier, AtomicOrdering> Orders[] = {
      {Modifier::Relaxed, AtomicOrdering::Monotonic},
      {Modifier::Acquire, AtomicOrdering::Acquire},
      {Modifier::Release, AtomicOrdering::Release},
      {Modifier::AcqRel, AtomicOrdering::AcquireRelease},
      {Modifier::Sc, AtomicOrdering::SequentiallyConsistent}};
  for (auto [Mod, Ordering] : Orders)
    if (E.has(Mod))
      return Ordering;
  return Default;
}

static AtomicRMWInst *createRMW(Emitter &E, AtomicRMWInst::BinOp Op,
                                Value *Pointer, Value *V) {
  return E.B.CreateAtomicRMW(Op, Pointer, V, MaybeAlign(),
                             getOrdering(E, AtomicOrdering::Monotonic),
                             getSyncScope(E));
}

AtomicRMWInst::BinOp lower::getIntegerOperation(Emitter &E, bool IsSigned) {
  switch (E.modifier(ModifierGroup::Operation)) {
  case Modifier::And:
    return AtomicRMWInst::And;
  case Modifier::Or:
    return AtomicRMWInst::Or;
  case Modifier::Xor:
    return AtomicRMWInst::Xor;
  case Modifier::Add:
    return AtomicRMWInst::Add;
  case Modifier::Inc:
    return AtomicRMWInst::UIncWrap;
  case Modifier::Dec:
    return AtomicRMWInst::UDecWrap;
  case Modifier::Min:
    return IsSigned ? AtomicRMWInst::Min : AtomicRMWInst::UMin;
  case Modifier::Max:
    return IsSigned ? AtomicRMWInst::Max : AtomicRMWInst::UMax;
  case Modifier::Exch:
    return AtomicRMWInst::Xchg;
  default:
    llvm_unreachable("not an operation of atom");
  }
}

/// Global and shared memory differ in the subnormals of f32 and in the NaNs of
/// f64, so a sum at a generic address has to find out which it is in.
static Value *addAtGenericAddress(Emitter &E, Value *Pointer, Value *Addend) {
  IRBuilderBase &B = E.B;
  BasicBlock *InShared = E.Fn.createBlock("atomic.shared");
  BasicBlock *InGlobal = E.Fn.createBlock("atomic.global");
  BasicBlock *Done = E.Fn.createBlock("atomic.done");
  unsigned Shared = E.Fn.Shared.genericShared();
  Value *IsShared = E.primitive(
      Primitive::IsSpace,
      {B.CreatePtrToInt(Pointer, B.getInt64Ty()), B.getInt32(Shared)});
  B.CreateCondBr(IsShared, InShared, InGlobal);

  B.SetInsertPoint(Done);
  PHINode *Old = B.CreatePHI(Addend->getType(), 2);
  for (auto [Block, Space] :
       {std::pair(InShared, Shared),
        std::pair(InGlobal, unsigned(AddressSpace::Global))}) {
    B.SetInsertPoint(Block);
    Value *Specific = B.CreateAddrSpaceCast(Pointer, B.getPtrTy(Space));
    Old->addIncoming(createRMW(E, AtomicRMWInst::FAdd, Specific, Addend),
                     Block);
    B.CreateBr(Done);
  }
  B.SetInsertPoint(Done);
  return Old;
}

/// Applies \p Update to an element that is as wide as \p Bits, and returns the
/// bits that were there.
static Value *updateAtomically(Emitter &E, Value *Pointer, Value *Bits,
                               function_ref<Value *(Value *)> Update) {
  IRBuilderBase &B = E.B;
  AtomicRMWInst *Shape = createRMW(E, AtomicRMWInst::Xchg, Pointer, Bits);
  // Only a block with a terminator can be split.
  Instruction *End = B.CreateUnreachable();
  Value *Found = expandToCmpXchg(
      B, *Shape, [&](Value *Old) { return toInteger(B, Update(Old)); });
  B.SetInsertPoint(End->getParent());
  End->eraseFromParent();
  return Found;
}

/// LLVM's atomic minimum and maximum have other rules for NaNs and zeros.
static Value *pickAtomically(Emitter &E, Value *Pointer, Value *Bits,
                             ptx::Type Ty) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Max});
  Intrinsic::ID Pick =
      E.has(Modifier::Min) ? Intrinsic::minimumnum : Intrinsic::maximumnum;
  Value *Given = decode(B, Bits, Ty);
  return updateAtomically(E, Pointer, Bits, [&](Value *Old) {
    Value *Picked = B.CreateBinaryIntrinsic(Pick, decode(B, Old, Ty), Given);
    return applyNaNRule(E, encode(B, Picked, Ty));
  });
}

static Value *updateFloat(Emitter &E, Value *Pointer, Value *Bits) {
  IRBuilderBase &B = E.B;
  ptx::Type Ty = elementType(E.I.type());
  if (bitWidth(Ty) == 16)
    E.allow({Modifier::Noftz});
  if (!E.has(Modifier::Add))
    return pickAtomically(E, Pointer, Bits, Ty);

  // In global memory, an f32 `atomicrmw fadd` flushes.
  if (Ty == ptx::Type::F32 && E.has(Modifier::Noftz))
    return updateAtomically(E, Pointer, toInteger(B, Bits), [&](Value *Old) {
      Value *Sum = decode(B, Old, Ty);
      return applyNaNRule(E, B.CreateFAdd(Sum, decode(B, Bits, Ty)));
    });

  Value *Addend = Ty == ptx::Type::F16 ? B.CreateBitCast(Bits, B.getHalfTy())
                  : Ty == ptx::Type::BF16
                      ? B.CreateBitCast(Bits, B.getBFloatTy())
                      : decode(B, Bits, Ty);
  if (bitWidth(Ty) >= 32 &&
      Pointer->getType()->getPointerAddressSpace() == AddressSpace::Generic)
    return addAtGenericAddress(E, Pointer, Addend);
  return toInteger(B, createRMW(E, AtomicRMWInst::FAdd, Pointer, Addend));
}

/// Updates memory with each lane of each element of \p Source, and returns what
/// each element held. The ISA makes only the lanes atomic.
static Values updateFloats(Emitter &E, Value *Pointer, const Operand &Source) {
  Values Olds;
  unsigned Index = 0;
  for (const Operand &Element : elementsOf(Source)) {
    Values Lanes = unpack(E.B, E.readAsWritten(Element), laneCount(E.I.type()));
    for (Value *&Lane : Lanes)
      Lane = updateFloat(
          E, E.B.CreateConstGEP1_32(Lane->getType(), Pointer, Index++), Lane);
    Olds.push_back(pack(E.B, Lanes));
  }
  return Olds;
}

static Value *compareAndSwap(Emitter &E, Value *Pointer) {
  Value *Expected = E.read(2), *New = E.read(3);
  AtomicOrdering Ordering = getOrdering(E, AtomicOrdering::Monotonic);
  Value *Exchange = E.B.CreateAtomicCmpXchg(
      Pointer, Expected, New, MaybeAlign(), Ordering,
      AtomicCmpXchgInst::getStrongestFailureOrdering(Ordering),
      getSyncScope(E));
  return E.B.CreateExtractValue(Exchange, 0);
}

static void lowerAtomRed(Emitter &E) {
  // An asynchronous reduction may as well be done at once.
  E.allow({Modifier::Async, Modifier::Mmio});
  bool HasResult = E.I.Op == Opcode::Atom;
  Value *Pointer = E.readAddress(E.I.operand(HasResult));
  const Operand &Source = E.I.operand(HasResult + 1);
  Values Olds;
  if (isFloat(E.I.type()))
    Olds = updateFloats(E, Pointer, Source);
  else if (E.has(Modifier::Cas))
    Olds = {compareAndSwap(E, Pointer)};
  else
    Olds = {createRMW(E, getIntegerOperation(E, isSigned(E.I.type())), Pointer,
                      E.read(Source))};

  if (HasResult)
    for (auto [Destination, Old] : zip(elementsOf(E.I.operand(0)), Olds))
      E.write(Destination, Old);
}

static void lowerFence(Emitter &E) {
  if (E.I.has(Modifier::Proxy) && E.has(Modifier::Async)) {
    E.primitive(Primitive::BulkFence);
    return E.allow({Modifier::Proxy});
  }
  // No two addresses here are aliases.
  if (E.I.has(Modifier::Proxy) && E.has(Modifier::Alias))
    return E.allow({Modifier::Proxy});
  AtomicOrdering Ordering = getOrdering(
      E, E.I.Op == Opcode::Membar ? AtomicOrdering::SequentiallyConsistent
                                  : AtomicOrdering::AcquireRelease);
  // Where a fence is lowered, tensor maps are read like any other memory.
  E.allow({Modifier::TensormapGeneric});
  // A restricted fence may order more than it has to.
  E.allow({Modifier::SyncRestrictSharedCta, Modifier::SyncRestrictSharedCluster,
           Modifier::MbarrierInit, Modifier::Proxy, Modifier::AsyncGeneric});
  E.B.CreateFence(Ordering, getSyncScope(E));
}

Lowering lower::findAtomic(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Atom:
  case Opcode::Red:
    return lowerAtomRed;
  case Opcode::Membar:
  case Opcode::Fence:
    return lowerFence;
  default:
    return nullptr;
  }
}
