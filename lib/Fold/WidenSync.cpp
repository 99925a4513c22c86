//===- WidenSync.cpp - Barriers and warp collectives, for a gang ----------===//
//
// The members of a collective are by now known to be active, or as good as
// exited, so nothing here waits.
//
//===----------------------------------------------------------------------===//

#include "Marks.h"
#include "Widen.h"

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/RuntimeFunctions.h"

#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace ptx2ir::fold {

void faultIf(const Site &S, Value *Condition, ptx2ir_fault Why) {
  GangBuilder &B = S.B;
  auto Fault = [&] {
    AllocaInst *Thread =
        B.scratch(ArrayType::get(B.getInt64Ty(), sizeof(ptx2ir_thread) / 8));
    auto Set = [&](size_t Offset, Value *V) {
      B.CreateStore(V, B.CreateInBoundsPtrAdd(Thread, B.getInt64(Offset)));
    };
    Value *First = B.CreateMul(B.gang(), B.getInt32(B.lanes()));
    Set(offsetof(ptx2ir_thread, block), B.context());
    Set(offsetof(ptx2ir_thread, index),
        B.CreateAdd(First, B.firstLane(S.Mask)));
    callRuntime(B, RuntimeFunction::Fault, {Thread, B.getInt32(Why)});
  };
  B.ifThen(Condition, Fault, GangBuilder::Unlikely);
}

static Value *permute(const Site &S, Value *Values, Value *Lanes) {
  if (S.Options.Unit.Permute && S.B.shares())
    return S.B.callShared(
        "permute", MemoryEffects::none(), Values->getType(), {Values, Lanes},
        [&](GangBuilder &B, ArrayRef<Value *> Given) {
          return S.Options.Unit.Permute(B, Given[0], Given[1]);
        });
  if (S.Options.Unit.Permute)
    return S.Options.Unit.Permute(S.B, Values, Lanes);
  AllocaInst *Memory = S.B.scratch(Values->getType());
  S.B.CreateStore(Values, Memory);
  return S.B.CreateMaskedGather(Values->getType(),
                                S.B.CreateGEP(S.B.getInt32Ty(), Memory, Lanes),
                                Align(4));
}

static Value *shuffle(const Site &S, Value *Given, Value *Source) {
  GangBuilder &B = S.B;
  Value *Values = S.Values.vector(Given);
  Values = B.blend(S.Mask, Values, Constant::getNullValue(Values->getType()));

  LaneShape Shape = S.Values.shape(Source);
  if (Shape.isUniform())
    return B.CreateExtractElement(Values, S.Values.scalar(Source));
  if (!Shape.isConstant())
    return permute(
        S, Values,
        B.CreateAnd(B.CreateFreeze(S.Values.vector(Source)), WarpSize - 1));
  SmallVector<int, WarpSize> Lanes;
  for (unsigned Lane : seq(WarpSize))
    Lanes.push_back(Shape.known(Lane).getConstant().urem(WarpSize));
  return B.CreateShuffleVector(Values, Lanes);
}

/// Sorts the active lanes into classes with equal \p Keys, and gives each lane
/// what \p Compute makes of its class's key and lanes.
static Value *
forEachClass(const Site &S, Value *Keys,
             function_ref<Value *(Value *Key, Value *Lanes)> Compute) {
  GangBuilder &B = S.B;
  Type *ResultType = B.widen(B.getInt32Ty());
  BasicBlock *Before = B.GetInsertBlock(), *Loop = B.createBlock("class");
  B.CreateBr(Loop);
  B.SetInsertPoint(Loop);
  PHINode *Left = B.CreatePHI(B.maskType(), 2);
  PHINode *SoFar = B.CreatePHI(ResultType, 2);

  Value *Key = B.CreateExtractElement(Keys, B.firstLane(Left));
  Value *Class = B.where(Left, B.CreateICmpEQ(Keys, B.splat(Key)));
  Value *Result = B.blend(Class, B.splat(Compute(Key, Class)), SoFar);
  Value *Rest = B.CreateXor(Left, Class);

  Left->addIncoming(S.Mask, Before);
  Left->addIncoming(Rest, Loop);
  SoFar->addIncoming(Constant::getNullValue(ResultType), Before);
  SoFar->addIncoming(Result, Loop);
  BasicBlock *After = B.createBlock("classes.done");
  B.CreateCondBr(B.any(Rest), Loop, After);
  B.SetInsertPoint(After);
  return Result;
}

static Value *reduce(const Site &S, CallInst &Call) {
  static constexpr RecurKind Kinds[] = {
#define REDUCE_OP(Id, Name) RecurKind::Id,
#include "ptx2ir/Runtime/ReduceOps.def"
  };
  RecurKind Kind = Kinds[cast<ConstantInt>(Call.getOperand(2))->getZExtValue()];
  GangBuilder &B = S.B;
  Value *Values = S.Values.vector(Call.getOperand(1));
  auto Over = [&](Value *Members, Value *) {
    Value *Lanes = B.where(S.Mask, B.CreateBitCast(Members, B.maskType()));
    Value *Identity = getRecurrenceIdentity(Kind, B.getInt32Ty(), {});
    return createSimpleReduction(B, B.blend(Lanes, Values, B.splat(Identity)),
                                 Kind);
  };
  Value *Members = Call.getOperand(0);
  return S.Values.isUniform(Members)
             ? Over(S.Values.scalar(Members), nullptr)
             : forEachClass(S, S.Values.vector(Members), Over);
}

static Value *vote(const Site &S, Value *Predicate) {
  return S.B.bitsOf(S.B.where(S.Mask, S.Values.vector(Predicate)));
}

Value *ofFirstLane(const Site &S, Value *V) {
  if (S.Values.isUniform(V))
    return S.Values.scalar(V);
  Value *Vector = S.Values.vector(V);
  return S.B.CreateExtractElement(Vector, S.B.firstLane(S.Mask));
}

static Value *arrive(const Site &S, CallInst &Barrier) {
  GangBuilder &B = S.B;
  Value *Given = Barrier.getOperand(0), *Number = ofFirstLane(S, Given);
  // Lanes that name different barriers wait for each other for ever.
  if (!S.Values.isUniform(Given)) {
    Value *Numbers = S.Values.vector(Given);
    faultIf(S, B.any(B.where(S.Mask, B.CreateICmpNE(Numbers, B.splat(Number)))),
            PTX2IR_FAULT_MISSING_LANES);
  }
  Value *Threads = ofFirstLane(S, Barrier.getOperand(1));
  if (getPrimitive(&Barrier) == Primitive::BarrierArrive)
    return callRuntime(B, RuntimeFunction::GangArrive,
                       {B.context(), B.gang(), Number, Threads});
  Value *Votes = B.getInt32(0);
  if (getPrimitive(&Barrier) == Primitive::BarrierCount)
    Votes = B.CreateZExtOrTrunc(
        B.CreateUnaryIntrinsic(Intrinsic::ctpop,
                               vote(S, Barrier.getOperand(3))),
        B.getInt32Ty());
  return createPause(B, Pause::Barrier, {Number, Threads, Votes});
}

static Value *computeSync(const Site &S, CallInst &Call) {
  GangBuilder &B = S.B;
  auto Members = [&] { return S.Values.vector(Call.getOperand(0)); };
  switch (*getPrimitive(&Call)) {
  case Primitive::Barrier:
  case Primitive::BarrierArrive:
  case Primitive::BarrierCount:
    return arrive(S, Call);
  case Primitive::ActiveMask:
    return B.bitsOf(S.Mask);
  case Primitive::Shuffle:
    return shuffle(S, Call.getOperand(1), Call.getOperand(2));
  case Primitive::Ballot: {
    Value *Votes = vote(S, Call.getOperand(1));
    if (S.Values.isUniform(&Call))
      return B.CreateAnd(Votes, S.Values.scalar(Call.getOperand(0)));
    Value *Everywhere = B.splat(Votes);
    return B.CreateAnd(Everywhere, Members());
  }
  case Primitive::Match: {
    Value *Alike =
        forEachClass(S, S.Values.vector(Call.getOperand(1)),
                     [&](Value *, Value *Class) { return B.bitsOf(Class); });
    return B.CreateAnd(Alike, Members());
  }
  case Primitive::Reduce:
    return reduce(S, Call);
  case Primitive::WarpSync:
    return nullptr;
  default:
    llvm_unreachable("the target has lowered all other primitives");
  }
}

void widenSync(const Site &S, CallInst &Call) {
  S.Values.define(&Call, {computeSync(S, Call)});
}

} // namespace ptx2ir::fold
