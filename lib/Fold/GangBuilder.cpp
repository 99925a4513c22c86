//===- GangBuilder.cpp - An IRBuilder that speaks of lanes and masks ------===//

#include "GangBuilder.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace ptx2ir::fold {

static unsigned countMembers(Type *Aggregate) {
  return Aggregate->isArrayTy() ? Aggregate->getArrayNumElements()
                                : Aggregate->getStructNumElements();
}

static Type *mapLeafTypes(Type *T, function_ref<Type *(Type *)> Map) {
  if (auto *Array = dyn_cast<ArrayType>(T))
    return ArrayType::get(mapLeafTypes(Array->getElementType(), Map),
                          Array->getNumElements());
  auto *Struct = dyn_cast<StructType>(T);
  if (!Struct)
    return Map(T);
  SmallVector<Type *> Members;
  for (Type *Member : Struct->elements())
    Members.push_back(mapLeafTypes(Member, Map));
  return StructType::get(T->getContext(), Members, Struct->isPacked());
}

Type *GangBuilder::widen(Type *T, unsigned Count) {
  return mapLeafTypes(
      T, [&](Type *Leaf) { return FixedVectorType::get(Leaf, Count); });
}

Type *GangBuilder::narrow(Type *T) {
  return mapLeafTypes(T, [](Type *Leaf) { return Leaf->getScalarType(); });
}

GangBuilder::Values GangBuilder::leavesOf(Value *V) {
  if (!V->getType()->isAggregateType())
    return {V};
  Values Leaves;
  for (unsigned Index : seq(countMembers(V->getType())))
    append_range(Leaves, leavesOf(CreateExtractValue(V, Index)));
  return Leaves;
}

Value *GangBuilder::assemble(Type *T, function_ref<Value *(Type *)> Make) {
  if (!T->isAggregateType())
    return Make(T);
  Value *Result = PoisonValue::get(T);
  for (unsigned Index : seq(countMembers(T)))
    Result = CreateInsertValue(
        Result, assemble(ExtractValueInst::getIndexedType(T, Index), Make),
        Index);
  return Result;
}

Value *GangBuilder::splat(Value *Scalar) {
  Values Leaves = leavesOf(Scalar);
  unsigned Next = 0;
  return assemble(widen(Scalar->getType()), [&](Type *) {
    return CreateVectorSplat(Lanes, Leaves[Next++]);
  });
}

Value *GangBuilder::spread(ArrayRef<Value *> PerGroup) {
  unsigned Size = Lanes / PerGroup.size();
  if (PerGroup.front()->getType()->isIntegerTy(1) &&
      !all_of(PerGroup, IsaPred<Constant>)) {
    // Shuffles of masks are slow, so these are put together as bits.
    Value *None = getIntN(Lanes, 0), *Bits = None;
    for (auto [Group, On] : enumerate(PerGroup)) {
      APInt Share = APInt::getBitsSet(Lanes, Group * Size, (Group + 1) * Size);
      Bits =
          CreateOr(CreateSelect(CreateFreeze(On), getInt(Share), None), Bits);
    }
    return CreateBitCast(Bits, maskType());
  }
  if (PerGroup.size() == 1)
    return splat(PerGroup.front());
  Values Pieces;
  for (Value *V : PerGroup)
    Pieces.push_back(CreateVectorSplat(Size, V));
  return concatenate(Pieces);
}

Value *GangBuilder::blend(Value *Mask, Value *IfOn, Value *IfOff) {
  if (isFull(Mask))
    return IfOn;
  Values On = leavesOf(IfOn), Off = leavesOf(IfOff);
  unsigned Next = 0;
  return assemble(IfOn->getType(), [&](Type *) {
    unsigned Index = Next++;
    return CreateSelect(Mask, On[Index], Off[Index]);
  });
}

Value *GangBuilder::slice(Value *Vector, unsigned First, unsigned Count) {
  if (Count == lengthOf(Vector))
    return Vector;
  // Look through concatenation, so that odd lengths never reach the back end.
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(Vector)) {
    ArrayRef<int> Part = Shuffle->getShuffleMask().slice(First, Count);
    unsigned Length = lengthOf(Shuffle->getOperand(0)), Start = Part.front();
    if (Part.front() >= 0 && Start % Length + Count <= Length &&
        equal(Part, createSequentialMask(Start, Count, 0)))
      return slice(Shuffle->getOperand(Start / Length), Start % Length, Count);
  }
  return CreateShuffleVector(Vector, createSequentialMask(First, Count, 0));
}

Value *GangBuilder::concatenate(ArrayRef<Value *> Vectors) {
  return Vectors.size() == 1 ? Vectors.front()
                             : concatenateVectors(*this, Vectors);
}

/// Takes the source's registers two at a time, and blends what they give.
Value *GangBuilder::permuteRegister(Value *Source, unsigned Length,
                                    ArrayRef<int> Indices) {
  SmallSetVector<unsigned, 8> Registers;
  for (int Index : Indices)
    if (Index != PoisonMaskElem)
      Registers.insert(Index / Length);

  Value *Result = PoisonValue::get(
      FixedVectorType::get(Source->getType()->getScalarType(), Indices.size()));
  for (unsigned Next = 0; Next < Registers.size(); Next += 2) {
    ArrayRef<unsigned> Pair =
        Registers.getArrayRef().drop_front(Next).take_front(2);
    SmallVector<int, 64> Picks, Blend;
    for (auto [Lane, Index] : enumerate(Indices)) {
      bool Here = Index != PoisonMaskElem && is_contained(Pair, Index / Length);
      Picks.push_back(!Here ? PoisonMaskElem
                            : Index % Length +
                                  (Index / Length != Pair[0]) * Length);
      Blend.push_back(Lane + Here * Indices.size());
    }
    Value *First = slice(Source, Pair.front() * Length, Length);
    Value *Picked = CreateShuffleVector(
        First, slice(Source, Pair.back() * Length, Length), Picks);
    Result = Next ? CreateShuffleVector(Result, Picked, Blend) : Picked;
  }
  return Result;
}

Value *GangBuilder::permute(Value *Source, ArrayRef<int> Indices,
                            unsigned RegisterBits) {
  auto Fit = [&](unsigned Count) {
    unsigned Bits = Source->getType()->getScalarSizeInBits();
    return std::min(1U << countr_zero(Count),
                    std::max(RegisterBits / Bits, 1U));
  };
  Values Results;
  for (unsigned Length = Fit(Indices.size()); !Indices.empty();
       Indices = Indices.drop_front(Length))
    Results.push_back(permuteRegister(Source, Fit(lengthOf(Source)),
                                      Indices.take_front(Length)));
  return concatenate(Results);
}

Constant *GangBuilder::constants(Type *Element, ArrayRef<int64_t> Values) {
  SmallVector<Constant *, 32> Elements;
  for (int64_t V : Values)
    Elements.push_back(ConstantInt::get(
        Element, APInt(64, V).sextOrTrunc(Element->getIntegerBitWidth())));
  return ConstantVector::get(Elements);
}

Constant *GangBuilder::ramp(Type *Element, int64_t Step) {
  SmallVector<int64_t, 32> Values;
  for (unsigned Lane : seq(Lanes))
    Values.push_back(Lane * Step);
  return constants(Element, Values);
}

Constant *GangBuilder::maskOf(const APInt &Bits) {
  SmallVector<Constant *, 32> Elements;
  for (unsigned Lane : seq(Bits.getBitWidth()))
    Elements.push_back(getInt1(Bits[Lane]));
  return ConstantVector::get(Elements);
}

bool GangBuilder::isFull(const Value *Mask) {
  return PatternMatch::match(Mask, PatternMatch::m_AllOnes());
}

Value *GangBuilder::bitsOf(Value *Mask) {
  IntegerType *T = getIntNTy(lengthOf(Mask));
  return isFull(Mask) ? Constant::getAllOnesValue(T) : CreateBitCast(Mask, T);
}

Value *GangBuilder::where(Value *Mask, Value *Condition) {
  return isFull(Mask) ? Condition : CreateLogicalAnd(Mask, Condition);
}

Value *GangBuilder::firstLane(Value *Mask) {
  return CreateZExtOrTrunc(
      CreateBinaryIntrinsic(Intrinsic::cttz, bitsOf(Mask), getTrue()),
      getInt32Ty());
}

Value *GangBuilder::lastLane(Value *Mask) {
  Value *After =
      CreateBinaryIntrinsic(Intrinsic::ctlz, bitsOf(Mask), getTrue());
  return CreateSub(getInt32(lengthOf(Mask) - 1),
                   CreateZExtOrTrunc(After, getInt32Ty()));
}

BasicBlock *GangBuilder::createBlock(const Twine &Role) {
  return BasicBlock::Create(
      Context, Subject + (Subject.empty() ? "" : ".") + Role, BB->getParent());
}

AllocaInst *GangBuilder::createVariable(Type *T) {
  BasicBlock &Entry = BB->getParent()->getEntryBlock();
  return IRBuilder(&Entry, Entry.begin()).CreateAlloca(T);
}

AllocaInst *GangBuilder::scratch(Type *T, unsigned Slot) {
  AllocaInst *&Memory = Scratch[{T, Slot}];
  if (!Memory)
    Memory = createVariable(T);
  return Memory;
}

Value *GangBuilder::choose(Value *Condition, Emitter Then, Emitter Else,
                           Odds TheOdds) {
  if (auto *Known = dyn_cast<ConstantInt>(Condition))
    return Known->isOne() ? Then() : Else();

  BasicBlock *Sides[] = {createBlock("then"), createBlock("else")};
  MDBuilder Weights(Context);
  CreateCondBr(Condition, Sides[0], Sides[1],
               TheOdds == Likely     ? Weights.createLikelyBranchWeights()
               : TheOdds == Unlikely ? Weights.createUnlikelyBranchWeights()
                                     : nullptr);
  Value *Results[2];
  for (unsigned Side : {0, 1}) {
    SetInsertPoint(Sides[Side]);
    SaveAndRestore Outer(IsUnlikely,
                         IsUnlikely || TheOdds == (Side ? Likely : Unlikely));
    Results[Side] = Side ? Else() : Then();
    Sides[Side] = BB;
  }
  BasicBlock *Join = createBlock("join");
  for (BasicBlock *Side : Sides) {
    SetInsertPoint(Side);
    CreateBr(Join);
  }
  SetInsertPoint(Join);
  if (!Results[0])
    return nullptr;
  PHINode *Phi = CreatePHI(Results[0]->getType(), 2);
  for (unsigned Side : {0, 1})
    Phi->addIncoming(Results[Side], Sides[Side]);
  return Phi;
}

void GangBuilder::ifThen(Value *Condition, function_ref<void()> Then,
                         Odds TheOdds) {
  choose(
      Condition,
      [&] {
        Then();
        return nullptr;
      },
      [] { return nullptr; }, TheOdds);
}

/// A vector of i1 or i48 is packed, and so does not lie as an array does. Such
/// elements are kept in the next type that has no padding.
static Type *getMemoryType(Type *T) {
  if (!T->isIntOrIntVectorTy())
    return T;
  return T->getWithNewBitWidth(
      std::max(8u, bit_ceil(T->getScalarSizeInBits())));
}

AllocaInst *GangBuilder::spill(Value *Vector, unsigned Slot) {
  Type *T = getMemoryType(Vector->getType());
  AllocaInst *Memory = scratch(T, Slot);
  CreateStore(CreateZExtOrBitCast(Vector, T), Memory);
  return Memory;
}

void GangBuilder::loopOverLanes(Value *Mask, function_ref<void(Value *)> Body) {
  // With all lanes on this counts; otherwise it clears one bit at a time.
  bool Counts = isFull(Mask);
  Value *Start = Counts ? getInt32(0) : bitsOf(Mask);
  ifThen(Counts ? getTrue() : CreateIsNotNull(Start), [&] {
    BasicBlock *Before = BB, *Loop = createBlock("lane");
    CreateBr(Loop);
    SetInsertPoint(Loop);
    PHINode *State = CreatePHI(Start->getType(), 2);
    Value *Lane =
        Counts ? State
               : CreateBinaryIntrinsic(Intrinsic::cttz, State, getTrue());
    Body(CreateZExtOrTrunc(Lane, getInt64Ty()));

    Value *One = ConstantInt::get(State->getType(), 1);
    Value *Next = Counts ? CreateAdd(State, One)
                         : CreateAnd(State, CreateSub(State, One));
    State->addIncoming(Start, Before);
    State->addIncoming(Next, BB);
    BasicBlock *After = createBlock("lanes.done");
    CreateCondBr(Counts ? CreateICmpNE(Next, getInt32(lengthOf(Mask)))
                        : CreateIsNotNull(Next),
                 Loop, After);
    SetInsertPoint(After);
  });
}

Value *GangBuilder::forEachLane(Value *Mask, ArrayRef<Value *> Operands,
                                Type *Result,
                                function_ref<Value *(ArrayRef<Value *>)> Body) {
  SmallVector<AllocaInst *> Arrays;
  for (Value *Operand : Operands)
    for (Value *Leaf : leavesOf(Operand))
      Arrays.push_back(spill(Leaf, Arrays.size()));
  unsigned FirstResult = Arrays.size();
  Type *Wide = Result->isVoidTy() ? nullptr : widen(Result, lengthOf(Mask));
  if (Wide)
    for (Value *Leaf : leavesOf(Constant::getNullValue(Wide)))
      Arrays.push_back(spill(Leaf, Arrays.size()));

  unsigned Next = 0;
  auto Load = [&](Type *T, Value *From) {
    return CreateTruncOrBitCast(CreateLoad(getMemoryType(T), From), T);
  };
  loopOverLanes(Mask, [&](Value *Lane) {
    auto NextElement = [&](Type *T) {
      return CreateInBoundsGEP(getMemoryType(T), Arrays[Next++], Lane);
    };
    SmallVector<Value *> Scalars;
    for (Value *Operand : Operands)
      Scalars.push_back(assemble(narrow(Operand->getType()), [&](Type *T) {
        return Load(T, NextElement(T));
      }));
    Value *Scalar = Body(Scalars);
    if (Wide)
      for (Value *Leaf : leavesOf(Scalar))
        CreateStore(CreateZExtOrBitCast(Leaf, getMemoryType(Leaf->getType())),
                    NextElement(Leaf->getType()));
  });

  Next = FirstResult;
  return Wide ? assemble(Wide, [&](Type *T) { return Load(T, Arrays[Next++]); })
              : nullptr;
}

} // namespace ptx2ir::fold
