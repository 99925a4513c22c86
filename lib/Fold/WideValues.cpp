//===- WideValues.cpp - A thread's values, as a gang holds them -----------===//

#include "WideValues.h"
#include "ptx2ir/IR/Names.h"

using namespace llvm;

namespace ptx2ir::fold {

void WideValues::define(const Value *V, Parts P) {
  if (!P.empty() && P.front())
    nameAfter(*P.front(), *V);
  Map[V] = std::move(P);
}

SmallVector<Type *, 2> WideValues::partTypes(const Value *V) {
  LaneShape S = shape(V);
  if (S.isVarying())
    return {B.widen(V->getType())};
  SmallVector<Type *, 2> Types(S.groups(), V->getType());
  if (S.wrap())
    Types.append(S.groups(), B.getInt64Ty());
  return Types;
}

WideValues::Parts WideValues::parts(Value *V, const LaneShape &As) {
  if (As.isVarying())
    return {vector(V)};
  Parts Result = leaders(V, As.groupSize());
  if (As.wrap())
    append_range(Result, rooms(V, As.groupSize()));
  return Result;
}

WideValues::Parts WideValues::leaders(Value *V, unsigned GroupSize) {
  LaneShape S = shape(V);
  assert(GroupSize <= S.groupSize() && "the value has no such leaders");
  Parts Result;
  for (unsigned Lane = 0; Lane < B.lanes(); Lane += GroupSize) {
    if (S.isConstant()) {
      Result.push_back(B.getInt(S.known(Lane).getConstant()));
    } else if (!isa<Instruction, Argument>(V)) {
      Result.push_back(V);
    } else {
      Value *Leader = Map.at(V)[Lane / S.groupSize()];
      if (int64_t Offset = S.offset(Lane))
        Leader =
            B.CreateAdd(Leader, ConstantInt::getSigned(V->getType(), Offset));
      Result.push_back(Leader);
    }
  }
  return Result;
}

WideValues::Parts WideValues::rooms(Value *V, unsigned GroupSize) {
  LaneShape S = shape(V);
  if (!S.wrap())
    return Parts(B.lanes() / GroupSize, B.getInt64(UINT64_MAX));
  assert(GroupSize == S.groupSize() && "a wrapping value can't be regrouped");
  return Parts(ArrayRef(Map.at(V)).drop_front(S.groups()));
}

Value *WideValues::wrapsAnywhere(Value *V) {
  LaneShape S = shape(V);
  Value *Result = B.getFalse();
  for (auto [Group, Room] : enumerate(rooms(V, S.groupSize()))) {
    ArrayRef<int64_t> Steps =
        ArrayRef(S.wrap()->Steps).slice(Group * S.groupSize(), S.groupSize());
    Result = B.CreateOr(B.CreateICmpULT(Room, B.getInt64(*max_element(Steps))),
                        Result);
  }
  return Result;
}

Value *WideValues::wrappedLanes(Value *V) {
  LaneShape S = shape(V);
  const LaneOffsets &Steps = S.wrap()->Steps;
  int64_t Largest = *max_element(Steps);
  Type *T = isUInt<31>(Largest) ? B.getInt32Ty() : B.getInt64Ty();
  Parts Rooms = rooms(V, S.groupSize());
  for (Value *&Room : Rooms)
    Room = B.CreateTrunc(
        B.CreateBinaryIntrinsic(Intrinsic::umin, Room, B.getInt64(Largest)), T);
  return B.CreateICmpSGT(B.constants(T, Steps), B.spread(Rooms));
}

Value *WideValues::vector(Value *V) {
  LaneShape S = shape(V);
  if (S.isVarying())
    return Map.at(V).front();
  Type *T = V->getType();
  Value *Result = B.spread(leaders(V, S.groupSize()));
  if (!S.offsets().empty())
    Result = B.CreateAdd(Result, B.constants(T, S.offsets()));
  if (!S.wrap())
    return Result;
  Value *Delta = B.splat(ConstantInt::getSigned(T, S.wrap()->Delta));
  return B.CreateSelect(wrappedLanes(V), B.CreateAdd(Result, Delta), Result);
}

Value *WideValues::copy(const Instruction &I,
                        function_ref<Value *(Value *)> Operand) {
  Instruction *Copy = I.clone();
  for (Use &U : Copy->operands())
    U = Operand(U);
  return B.Insert(Copy);
}

Value *WideValues::replicate(const Instruction &I, Value *Mask) {
  SmallVector<Value *> Differing, Vectors;
  for (Value *Op : I.operands())
    if (!isUniform(Op)) {
      Differing.push_back(Op);
      Vectors.push_back(vector(Op));
    }
  Type *Result = I.use_empty() ? B.getVoidTy() : I.getType();
  return B.forEachLane(Mask, Vectors, Result, [&](ArrayRef<Value *> Scalars) {
    return copy(I, [&](Value *Op) {
      auto *It = find(Differing, Op);
      return It == Differing.end() ? scalar(Op)
                                   : Scalars[It - Differing.begin()];
    });
  });
}

} // namespace ptx2ir::fold
