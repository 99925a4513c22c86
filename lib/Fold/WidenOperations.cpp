//===- WidenOperations.cpp - Arithmetic and calls, for a gang -------------===//

#include "Marks.h"
#include "Widen.h"

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Transforms/NaNRules.h"
#include "ptx2ir/Transforms/TableLookups.h"

#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace ptx2ir::fold {

/// How far the lanes can step from \p Leader before they wrap at \p Point.
static Value *createRoom(GangBuilder &B, Value *Leader, const WrapPoint &Point,
                         bool Rising) {
  // An inactive leader may hold poison, and the room decides a branch.
  Value *Position =
      B.CreateTrunc(B.CreateFreeze(Leader), B.getIntNTy(Point.Bits));
  if (Point.Signed)
    Position = B.CreateXor(Position, APInt::getSignMask(Point.Bits));
  return B.CreateZExt(Rising ? B.CreateNot(Position) : Position,
                      B.getInt64Ty());
}

static WideValues::Parts computeRooms(const Site &S, Instruction &I,
                                      unsigned GroupSize) {
  if (auto *Select = dyn_cast<SelectInst>(&I)) {
    WideValues::Parts Rooms;
    for (auto [Condition, True, False] :
         zip_equal(S.Values.leaders(Select->getCondition(), GroupSize),
                   S.Values.rooms(Select->getTrueValue(), GroupSize),
                   S.Values.rooms(Select->getFalseValue(), GroupSize)))
      Rooms.push_back(
          S.B.CreateSelect(S.B.CreateFreeze(Condition), True, False));
    return Rooms;
  }
  for (Value *Op : I.operands())
    if (S.Values.shape(Op).wrap())
      return S.Values.rooms(Op, GroupSize);

  Value *Source = I.getOperand(0);
  bool Rising =
      *min_element(S.Values.shape(Source).regroup(GroupSize).offsets()) == 0;
  WideValues::Parts Rooms = S.Values.leaders(Source, GroupSize);
  for (Value *&Room : Rooms)
    Room = createRoom(S.B, Room, *getWrapPoint(I), Rising);
  return Rooms;
}

static WideValues::Parts computeLeaders(const Site &S, Instruction &I,
                                        const LaneShape &Shape) {
  WideValues::Parts Parts;
  for (unsigned Group : seq(Shape.groups()))
    Parts.push_back(S.Values.copy(I, [&](Value *Op) {
      return S.Values.leaders(Op, Shape.groupSize())[Group];
    }));
  if (Shape.wrap())
    append_range(Parts, computeRooms(S, I, Shape.groupSize()));
  return Parts;
}

static SmallVector<Value *, 4> widenOperands(const Site &S, CallInst &Call,
                                             unsigned Count) {
  SmallVector<Value *, 4> Operands;
  for (unsigned Index : seq(Count))
    Operands.push_back(S.Values.vector(Call.getArgOperand(Index)));
  return Operands;
}

static Value *lookUp(const Site &S, CallInst &Call) {
  GangBuilder &B = S.B;
  TableLookup Lookup(Call);
  Value *Rows = S.Values.vector(Call.getArgOperand(TableLookup::RowOperand));
  if (S.Options.Unit.LookUp)
    return S.Options.Unit.LookUp(B, Lookup.column(), Rows);
  // The lookups of a row's two words come to share this gather. Every address
  // is valid, so it needs no mask.
  Value *Whole = B.CreateMaskedGather(
      B.widen(B.getInt64Ty()), Lookup.createRowAddress(B, Rows), Align(8));
  Value *Words = B.CreateBitCast(
      Whole,
      FixedVectorType::get(B.getInt32Ty(), approx::WordsPerRow * B.lanes()));
  return B.permute(
      Words, createStrideMask(Lookup.Word, approx::WordsPerRow, B.lanes()),
      S.Options.Unit.RegisterBits);
}

static Value *widenCall(const Site &S, CallInst &Call) {
  if (isVaryingMark(&Call))
    return S.Values.vector(Call.getArgOperand(0));
  if (getPrimitive(&Call) == Primitive::ApproxTable)
    return lookUp(S, Call);
  if (getPrimitive(&Call) == Primitive::PropagateNaN)
    return createGangNaNRule(S.B, widenOperands(S, Call, 4), S.Mask);
  if (getPrimitive(&Call) == Primitive::Machine) {
    SmallVector<Value *, 4> Operands = widenOperands(S, Call, 3);
    Operands.push_back(Call.getArgOperand(3));
    return createPrimitive(S.B, Primitive::Machine, Operands);
  }
  if (getPrimitive(&Call) == Primitive::CanonicalNaN)
    return expandCanonicalNaN(S.B, S.Values.vector(Call.getArgOperand(0)));

  Intrinsic::ID ID = Call.getIntrinsicID();
  if (!isTriviallyVectorizable(ID) && ID != Intrinsic::arithmetic_fence) {
    if (!Call.doesNotReturn())
      S.note(Call, RemarkKind::LaneByLane,
             isSerialLoop(Call) ? "a loop runs lane by lane"
                                : "a call runs lane by lane");
    return S.Values.replicate(Call, S.Mask);
  }
  SmallVector<Value *> Arguments;
  for (auto [Index, Argument] : enumerate(Call.args()))
    Arguments.push_back(isVectorIntrinsicWithScalarOpAtArg(ID, Index, nullptr)
                            ? S.Values.scalar(Argument)
                            : S.Values.vector(Argument));
  return S.B.CreateIntrinsic(S.B.widen(Call.getType()), ID, Arguments,
                             isa<FPMathOperator>(Call) ? &Call : nullptr);
}

static Value *computeVector(const Site &S, Instruction &I) {
  if (auto *Call = dyn_cast<CallInst>(&I))
    return widenCall(S, *Call);

  // Inactive lanes must not trap.
  if (auto *Divisor =
          dyn_cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1));
      I.isIntDivRem() && (!Divisor || Divisor->isMinusOne()))
    return widenDivision(S, I);

  if (auto *Select = dyn_cast<SelectInst>(&I)) {
    Value *Condition = Select->getCondition();
    Value *True = S.Values.vector(Select->getTrueValue());
    Value *False = S.Values.vector(Select->getFalseValue());
    return S.Values.isUniform(Condition)
               ? S.B.CreateSelect(S.Values.scalar(Condition), True, False)
               : S.B.blend(S.Values.vector(Condition), True, False);
  }

  Value *Wide =
      S.Values.copy(I, [&](Value *Op) { return S.Values.vector(Op); });
  Wide->mutateType(S.B.widen(I.getType()));
  return Wide;
}

void widenOperation(const Site &S, Instruction &I) {
  LaneShape Shape = S.Values.shape(&I);
  if (isUniformCall(I))
    S.Values.define(
        &I, {S.Values.copy(I, [&](Value *Op) { return ofFirstLane(S, Op); })});
  else if (isa<CallInst>(I) && I.getType()->isVoidTy())
    widenCall(S, cast<CallInst>(I));
  else if (Shape.isVarying())
    S.Values.define(&I, {computeVector(S, I)});
  else if (!Shape.isConstant())
    S.Values.define(&I, computeLeaders(S, I, Shape));
}

} // namespace ptx2ir::fold
