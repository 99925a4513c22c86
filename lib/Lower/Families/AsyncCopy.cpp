//===- AsyncCopy.cpp - Asynchronous copies and bulk reductions ------------===//

#include "Families.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

/// The destination, the source and the size.
static Values readEnds(Emitter &E) {
  return {E.readAddress(E.I.operand(0)), E.readAddress(E.I.operand(1)),
          E.read(2)};
}

static void lowerCopy(Emitter &E) {
  Values Args = readEnds(E);
  Value *Size = Args.back();
  const Operand &Limit = E.I.operand(3);
  if (!Limit.isPresent())
    Args.push_back(Size);
  else if (Limit.Ty == ptx::Type::Pred)
    Args.push_back(E.B.CreateSelect(E.read(Limit), E.B.getInt32(0), Size));
  else
    Args.push_back(E.read(Limit));
  E.primitive(Primitive::Copy, Args);
}

static void lowerCommit(Emitter &E) { E.primitive(Primitive::CopyCommit); }

static void lowerWaitGroup(Emitter &E) {
  E.primitive(Primitive::CopyWait, E.read(0));
}

static void lowerWaitAll(Emitter &E) {
  lowerCommit(E);
  E.primitive(Primitive::CopyWait, E.B.getInt32(0));
}

/// Adds the mbarrier of a bulk operation to \p Args, if it has one.
static bool addBarrier(Emitter &E, Values &Args) {
  if (E.has(Modifier::BulkGroup))
    return false;
  E.allow({Modifier::MbarrierCompleteTxBytes});
  Args.push_back(E.readAddress(E.I.operand(3)));
  return true;
}

/// Emits a loop over the multiples of \p Step that are less than \p Bytes.
static void forEachOffset(Emitter &E, Value *Bytes, unsigned Step,
                          function_ref<void(Value *)> Visit) {
  IRBuilderBase &B = E.B;
  BasicBlock *Before = B.GetInsertBlock(), *Loop = E.Fn.createBlock("bulk"),
             *Done = E.Fn.createBlock("bulk.done");
  B.CreateCondBr(B.CreateIsNotNull(Bytes), Loop, Done);
  B.SetInsertPoint(Loop);
  PHINode *Offset = B.CreatePHI(B.getInt32Ty(), 2, "offset");
  Visit(Offset);
  Value *Next = B.CreateAdd(Offset, B.getInt32(Step));
  Offset->addIncoming(B.getInt32(0), Before);
  Offset->addIncoming(Next, B.GetInsertBlock());
  B.CreateCondBr(B.CreateICmpULT(Next, Bytes), Loop, Done);
  B.SetInsertPoint(Done);
}

static void lowerBulkStore(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::Weak});
  Value *To = E.readAddress(E.I.operand(0));
  forEachOffset(E, E.read(1), 8, [&](Value *Offset) {
    B.CreateAlignedStore(B.getInt64(0), B.CreatePtrAdd(To, Offset), Align(1));
  });
}

/// Bit N of the mask is for byte N of every 16. The other bytes may be another
/// thread's, so they are not even written back.
static void lowerMaskedCopy(Emitter &E) {
  IRBuilderBase &B = E.B;
  E.allow({Modifier::CpMask, Modifier::BulkGroup});
  Values Ends = readEnds(E);
  Value *Mask = B.CreateZExt(E.read(4), B.getInt32Ty());
  forEachOffset(E, Ends[2], 1, [&](Value *Offset) {
    Value *Bit = B.CreateLShr(Mask, B.CreateAnd(Offset, 15));
    E.when(B.CreateTrunc(Bit, B.getInt1Ty()), [&] {
      B.CreateStore(
          B.CreateLoad(B.getInt8Ty(), B.CreatePtrAdd(Ends[1], Offset)),
          B.CreatePtrAdd(Ends[0], Offset));
    });
  });
}

static void lowerBulkCopy(Emitter &E) {
  Values Args = readEnds(E);
  bool Signals = addBarrier(E, Args);
  if (!Signals) {
    E.primitive(Primitive::BulkCopy, Args);
    return;
  }
  forEachReceiver(E, E.I.operand(4), {Args[0], Args[3]},
                  [&](ArrayRef<Value *> Theirs) {
                    E.primitive(Primitive::BulkCopySignal,
                                {Theirs[0], Args[1], Args[2], Theirs[1]});
                  });
  if (E.Fn.Shared.Options.HasRuntime)
    E.primitive(Primitive::Lag);
}

static BulkOp getOperation(Emitter &E) {
  bool IsUnsigned = isUnsigned(E.I.type());
  switch (E.modifier(ModifierGroup::Operation)) {
  case Modifier::Add:
    return BulkOp::Add;
  case Modifier::And:
    return BulkOp::And;
  case Modifier::Or:
    return BulkOp::Or;
  case Modifier::Xor:
    return BulkOp::Xor;
  case Modifier::Inc:
    return BulkOp::Inc;
  case Modifier::Dec:
    return BulkOp::Dec;
  case Modifier::Min:
    return IsUnsigned ? BulkOp::UMin : BulkOp::Min;
  case Modifier::Max:
    return IsUnsigned ? BulkOp::UMax : BulkOp::Max;
  default:
    llvm_unreachable("not an operation of cp.reduce");
  }
}

static Type *getElementType(IRBuilderBase &B, ptx::Type Ty) {
  return Ty == ptx::Type::F16    ? B.getHalfTy()
         : Ty == ptx::Type::BF16 ? B.getBFloatTy()
         : Ty == ptx::Type::F32  ? B.getFloatTy()
         : Ty == ptx::Type::F64  ? B.getDoubleTy()
                                 : B.getIntNTy(bitWidth(Ty));
}

static void lowerBulkReduce(Emitter &E) {
  E.allow({Modifier::Noftz});
  Values Args = readEnds(E);
  bool Signals = addBarrier(E, Args);
  Args.push_back(E.B.getInt32(unsigned(getOperation(E))));
  Args.push_back(Constant::getNullValue(getElementType(E.B, E.I.type())));
  E.primitive(Signals ? Primitive::BulkReduceSignal : Primitive::BulkReduce,
              Args);
}

static void lowerBulkCommit(Emitter &E) { E.primitive(Primitive::BulkCommit); }

static void lowerBulkWait(Emitter &E) {
  E.primitive(Primitive::BulkWait,
              {E.read(0), E.B.getInt1(E.has(Modifier::Read))});
}

/// A prefetch or a priority is only advice.
static void lowerAdvice(Emitter &E) { E.allow({Modifier::BulkGroup}); }

Lowering lower::findAsyncCopy(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::CpAsync:
    return lowerCopy;
  case Opcode::CpAsyncCommitGroup:
    return lowerCommit;
  case Opcode::CpAsyncWaitGroup:
    return lowerWaitGroup;
  case Opcode::CpAsyncWaitAll:
    return lowerWaitAll;
  case Opcode::CpAsyncBulk:
    return I.has(Modifier::CpMask) ? lowerMaskedCopy : lowerBulkCopy;
  case Opcode::StBulk:
    return lowerBulkStore;
  case Opcode::CpReduceAsyncBulk:
    return lowerBulkReduce;
  case Opcode::CpAsyncBulkCommitGroup:
    return lowerBulkCommit;
  case Opcode::CpAsyncBulkWaitGroup:
    return lowerBulkWait;
  case Opcode::CpAsyncBulkPrefetch:
  case Opcode::ApplypriorityAsyncBulk:
    return lowerAdvice;
  default:
    return nullptr;
  }
}
