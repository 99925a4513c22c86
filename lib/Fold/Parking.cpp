//===- Parking.cpp - Handing lanes to the runtime, and taking them back ---===//

#include "Parking.h"
#include "Liveness.h"
#include "Marks.h"

#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/Reachability.h"
#include "ptx2ir/IR/RuntimeFunctions.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace ptx2ir::fold {

static constexpr unsigned WordBits = 32, WordBytes = 4;
static constexpr Align WordAlignment = Align::Constant<WordBytes>();

static ptx2ir_wait_kind getWaitKind(const CallInst &Stop) {
  // A routine is called once its lanes have all come back.
  if (isWarpRoutine(&Stop))
    return PTX2IR_AT_WARP_SYNC;
  if (isCatchUp(Stop))
    return PTX2IR_AT_CATCH_UP;
  switch (*getPrimitive(&Stop)) {
  case Primitive::WarpSync:
    return PTX2IR_AT_WARP_SYNC;
  case Primitive::Shuffle:
    return PTX2IR_AT_SHUFFLE;
  case Primitive::Ballot:
    return PTX2IR_AT_BALLOT;
  case Primitive::Match:
    return PTX2IR_AT_MATCH;
  case Primitive::Reduce:
    return PTX2IR_AT_REDUCE;
  case Primitive::Barrier:
  case Primitive::BarrierCount:
    return PTX2IR_AT_BARRIER;
  case Primitive::BarrierArrive:
    return PTX2IR_AT_BARRIER_ARRIVE;
  case Primitive::Poll:
    return PTX2IR_AT_POLL;
  default:
    llvm_unreachable("not a stop");
  }
}

static bool hasResult(const CallInst &Stop) {
  return !isWarpRoutine(&Stop) && !Stop.use_empty();
}

Parking::Parking(GangBuilder &B, SmallVectorImpl<AllocaInst *> &Variables)
    : B(B), Variables(Variables), Parcel(B.createVariable(B.getInt8Ty())),
      Parked(Variables.emplace_back(B.createVariable(B.getInt32Ty()))) {
  assert(B.lanes() == WarpSize && "the runtime parks the lanes of warps");
  Parcel->setName("parcel");
  Parcel->setAlignment(Align(64));
  B.CreateStore(B.getInt32(0), Parked);
}

Value *Parking::isApart() {
  return B.CreateIsNotNull(B.CreateLoad(B.getInt32Ty(), Parked));
}

Value *Parking::field(size_t Offset) {
  return B.CreateInBoundsPtrAdd(Parcel, B.getInt64(Offset));
}

/// As ptx2ir_operands has them.
void Parking::storeOperands(const Site &S, CallInst &Stop, Value *IsIdle) {
  Value *Zero = B.splat(B.getInt32(0));
  auto Operand = [&](unsigned Index) {
    return Index < Stop.arg_size() ? S.Values.vector(Stop.getArgOperand(Index))
                                   : Zero;
  };
  Value *Members = B.splat(B.getInt32(~0U)), *Given = Zero, *Selector = Zero;
  if (isCollective(Stop)) {
    Members = Operand(0);
    Given = Operand(1);
    Selector = Operand(2);
  } else if (isBarrier(Stop)) {
    Selector = Operand(0);
    Members = Operand(1);
    Given = Operand(3);
  } else if (isPoll(Stop)) {
    Given = B.splat(IsIdle);
    Selector = Operand(1);
  }

  auto Store = [&](Value *V, Type *T, size_t Offset) {
    B.CreateAlignedStore(B.CreateZExt(V, B.widen(T)), field(Offset),
                         WordAlignment);
  };
  Store(Members, B.getInt32Ty(), offsetof(ptx2ir_parcel, operands.members));
  Store(Given, B.getInt64Ty(), offsetof(ptx2ir_parcel, operands.value));
  Store(Selector, B.getInt32Ty(), offsetof(ptx2ir_parcel, operands.selector));
}

void Parking::park(const Site &S, CallInst &Stop, const fold::Stop &Planned,
                   Value *IsIdle) {
  storeOperands(S, Stop, IsIdle);
  Value *Lanes = B.bitsOf(S.Mask);
  Value *Others = B.CreateLoad(B.getInt32Ty(), Parked);
  B.CreateStore(Lanes, field(offsetof(ptx2ir_parcel, lanes)));
  B.CreateStore(Others, field(offsetof(ptx2ir_parcel, parked)));

  // That a routine rejoins is only the program's promise, so it is checked.
  ptx2ir_grouping Grouping = Planned.Rejoins && !isWarpRoutine(&Stop)
                                 ? PTX2IR_GROUP_ALL
                             : hasResult(Stop) && S.Values.isUniform(&Stop)
                                 ? PTX2IR_GROUP_BY_WORDS_AND_RESULT
                                 : PTX2IR_GROUP_BY_WORDS;
  Sites.push_back({{uint32_t(Sites.size()), getWaitKind(Stop), Grouping,
                    Planned.KeepsMembers},
                   B.CreateStore(B.CreateOr(Others, Lanes), Parked)});
}

Parking::Resumed Parking::resume(const Site &S, CallInst &Stop,
                                 BasicBlock *Join) {
  Type *I32 = B.getInt32Ty();
  Sites.back().Join = Join;
  Sites.back().Resumes = B.CreateStore(
      B.CreateLoad(I32, field(offsetof(ptx2ir_parcel, parked))), Parked);
  Value *Mask = B.CreateBitCast(
      B.CreateLoad(I32, field(offsetof(ptx2ir_parcel, lanes))), B.maskType());
  if (!hasResult(Stop))
    return {Mask, nullptr};
  Value *Results = field(offsetof(ptx2ir_parcel, operands.result));
  if (!S.Values.isUniform(&Stop))
    return {Mask, B.CreateAlignedLoad(B.widen(I32), Results, WordAlignment)};
  return {Mask, B.CreateLoad(
                    I32, B.CreateInBoundsGEP(I32, Results, B.firstLane(Mask)))};
}

static bool isWide(const Type *T) {
  return T->isVectorTy() || any_of(T->subtypes(), isWide);
}

/// Puts each value that is live after a site in a variable.
void Parking::findSavedValues(BasicBlock *End) {
  Function &Gang = *End->getParent();
  ReachedBlocks AfterSite;
  DenseMap<const BasicBlock *, ParkingSite *> Joins;
  for (ParkingSite &Where : Sites) {
    Joins[Where.Join] = &Where;
    addReachable(Where.Join, AfterSite);
  }

  // What is computed once, on the way to every site and to the end, stays
  // valid.
  DominatorTree Dominators(Gang);
  SmallVector<std::pair<Instruction *, SmallVector<ParkingSite *, 2>>, 0> Saved;
  for (BasicBlock &BB : Gang) {
    if (!AfterSite.contains(&BB) && Dominators.dominates(&BB, End))
      continue;
    for (Instruction &I : BB) {
      SmallVector<ParkingSite *, 2> LiveAt;
      for (const BasicBlock *Live : findLiveIns(I))
        if (ParkingSite *Where = Joins.lookup(Live))
          LiveAt.push_back(Where);
      if (!LiveAt.empty())
        Saved.emplace_back(&I, LiveAt);
    }
  }
  for (auto &[I, LiveAt] : Saved) {
    AllocaInst *Variable = Variables.emplace_back(DemoteRegToStack(*I));
    for (ParkingSite *Where : LiveAt)
      (isWide(I->getType()) ? Where->Vectors : Where->Scalars)
          .push_back(Variable);
  }
}

/// The integer or vector of integers that has the bits of a \p T.
static Type *getBitsType(Type *T, const DataLayout &Layout) {
  return T->getWithNewType(IntegerType::get(
      T->getContext(), Layout.getTypeSizeInBits(T->getScalarType())));
}

void Parking::save(AllocaInst *Variable, size_t &Offset) {
  const DataLayout &Layout = Variable->getDataLayout();
  for (Value *Leaf :
       B.leavesOf(B.CreateLoad(Variable->getAllocatedType(), Variable))) {
    Value *Bits =
        B.CreateBitOrPointerCast(Leaf, getBitsType(Leaf->getType(), Layout));
    Type *Word = Bits->getType()->getWithNewBitWidth(WordBits);
    for (unsigned Bit = 0; Bit < Bits->getType()->getScalarSizeInBits();
         Bit += WordBits) {
      // The runtime compares words, so a poisoned one must still be stored.
      Value *Part =
          B.CreateFreeze(B.CreateZExtOrTrunc(B.CreateLShr(Bits, Bit), Word));
      B.CreateAlignedStore(Part, field(Offset), WordAlignment);
      Offset += Layout.getTypeStoreSize(Word);
    }
  }
}

void Parking::restore(AllocaInst *Variable, size_t &Offset) {
  const DataLayout &Layout = Variable->getDataLayout();
  auto LoadLeaf = [&](Type *Leaf) {
    Type *T = getBitsType(Leaf, Layout);
    Type *Word = T->getWithNewBitWidth(WordBits);
    Value *Bits = Constant::getNullValue(T);
    for (unsigned Bit = 0; Bit < T->getScalarSizeInBits(); Bit += WordBits) {
      Value *Part = B.CreateAlignedLoad(Word, field(Offset), WordAlignment);
      Bits = B.CreateOr(B.CreateShl(B.CreateZExtOrTrunc(Part, T), Bit), Bits);
      Offset += Layout.getTypeStoreSize(Word);
    }
    return B.CreateBitOrPointerCast(Bits, Leaf);
  };
  B.CreateStore(B.assemble(Variable->getAllocatedType(), LoadLeaf), Variable);
}

/// Emits a site's saving, its call and its restoring. Returns its parcel's
/// size.
size_t Parking::connect(ParkingSite &Where) {
  ptx2ir_site &Description = Where.Description;
  size_t Offset = sizeof(ptx2ir_parcel);
  B.SetInsertPoint(Where.Parks);
  for (AllocaInst *Variable : Where.Vectors)
    save(Variable, Offset);
  size_t EndOfRows = Offset;
  for (AllocaInst *Variable : Where.Scalars)
    save(Variable, Offset);
  Description.rows = (EndOfRows - sizeof(ptx2ir_parcel)) / WordBytes / WarpSize;
  Description.words = (Offset - EndOfRows) / WordBytes;

  auto Fields = bit_cast<std::array<uint32_t, sizeof Description / WordBytes>>(
      Description);
  Constant *Contents = ConstantDataArray::get(B.getContext(), Fields);
  auto *Global = new GlobalVariable(
      *Parcel->getModule(), Contents->getType(),
      /*isConstant=*/true, GlobalValue::PrivateLinkage, Contents, "fold.site");
  callRuntime(B, RuntimeFunction::Park,
              {B.context(), B.gang(), Global, Parcel});

  Offset = sizeof(ptx2ir_parcel);
  B.SetInsertPoint(Where.Resumes);
  for (AllocaInst *Variable :
       concat<AllocaInst *>(Where.Vectors, Where.Scalars))
    restore(Variable, Offset);
  return Offset;
}

Error Parking::finish() {
  if (Sites.empty())
    return Error::success();
  BasicBlock *End = B.GetInsertBlock();
  BasicBlock *Unpark = B.createBlock("unpark"), *Done = B.createBlock("ended");
  B.CreateCondBr(isApart(), Unpark, Done,
                 MDBuilder(B.getContext()).createUnlikelyBranchWeights());
  B.SetInsertPoint(Done);
  Instruction *Placeholder = B.CreateUnreachable();
  B.SetInsertPoint(Unpark);
  Value *Number =
      callRuntime(B, RuntimeFunction::Unpark, {B.context(), B.gang(), Parcel});
  BasicBlock *Waits = B.createBlock("parked");
  SwitchInst *Switch = B.CreateSwitch(Number, Waits);
  B.SetInsertPoint(Waits);
  if (any_of(Sites, [](const ParkingSite &Where) {
        return is_contained(
            {PTX2IR_AT_BARRIER, PTX2IR_AT_BARRIER_ARRIVE, PTX2IR_AT_POLL},
            ptx2ir_wait_kind(Where.Description.wait));
      })) {
    createPause(B, Pause::Blocked);
    B.CreateBr(Unpark);
  } else {
    B.CreateUnreachable();
  }

  findSavedValues(End);
  size_t Saved = 0, Bytes = 0;
  for (const ParkingSite &Where : Sites)
    Saved += Where.Vectors.size() + Where.Scalars.size();
  if (Saved > tuning().MaxParked)
    return createStringError("its lanes may have to wait for each other in too "
                             "many places");
  for (ParkingSite &Where : Sites) {
    Bytes = std::max(Bytes, connect(Where));
    Switch->addCase(B.getInt32(Where.Description.number),
                    Where.Resumes->getParent());
  }
  Parcel->setAllocatedType(ArrayType::get(B.getInt8Ty(), Bytes));
  Placeholder->eraseFromParent();
  B.SetInsertPoint(Done);
  return Error::success();
}

} // namespace ptx2ir::fold
