//===- Accesses.cpp - Guarding loads, stores and atomics ------------------===//
//
// An access is held to its variable if that is known. Otherwise it is compared
// with the object that such an access was last in, and the observer searches
// only if that fails.
//
//===----------------------------------------------------------------------===//

#include "Instrumenter.h"

#include "ptx2ir/IR/Neutral.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace ptx2ir;
using check::AccessKind;
using ptx::StateSpace;

/// The most that one call of the observer can say of a stored value.
static constexpr unsigned MaxBytes = 16;

static unsigned spaceOf(const Value *Pointer) {
  return Pointer->getType()->getPointerAddressSpace();
}

static StateSpace toStateSpace(unsigned Space) {
  switch (Space) {
  case AddressSpace::Global:
    return StateSpace::Global;
  case AddressSpace::Shared:
  case AddressSpace::SharedCluster:
    return StateSpace::Shared;
  case AddressSpace::Const:
    return StateSpace::Const;
  case AddressSpace::Local:
    return StateSpace::Local;
  case AddressSpace::Param:
    return StateSpace::Param;
  default:
    return StateSpace::Generic;
  }
}

/// The one object that \p Pointer is computed from, or else itself.
static Value *baseOf(Value *Pointer) {
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(Pointer, Objects, /*LI=*/nullptr, /*MaxLookup=*/0);
  return Objects.size() == 1 ? const_cast<Value *>(Objects.front()) : Pointer;
}

std::optional<Instrumenter::Variable>
Instrumenter::describeVariable(Value *Object) {
  const DataLayout &DL = M.getDataLayout();
  auto SizeOf = [&](Type *Ty) {
    return ConstantInt::get(DL.getIntPtrType(Object->getType()),
                            DL.getTypeAllocSize(Ty).getFixedValue());
  };
  if (auto *Array = dyn_cast<AllocaInst>(Object))
    return Variable{Object, B.CreateMul(SizeOf(Array->getAllocatedType()),
                                        Array->getArraySize())};
  if (auto *A = dyn_cast<Argument>(Object); A && A->hasByRefAttr())
    return Variable{Object, SizeOf(A->getParamByRefType())};
  auto *V = dyn_cast<GlobalVariable>(Object);
  if (!V)
    return std::nullopt;
  bool IsShared = spaceOf(V) == AddressSpace::Shared;
  if (IsShared && V->isDeclaration())
    return Variable{V, createPrimitive(B, Primitive::DynamicSharedSize)};
  auto Named = VariableIds.find(V->getName());
  return Variable{V, SizeOf(V->getValueType()),
                  Named != VariableIds.end() ? Named->second
                  : IsShared                 ? check::ReservedVariable
                                             : check::NoVariable};
}

uint8_t Instrumenter::slotOf(Value *Pointer, check::Access A) {
  unsigned Number =
      Slots.try_emplace(baseOf(Pointer), Slots.size()).first->second;
  return check::Route::slotFor(Number, A.writes());
}

Value *Instrumenter::choose(Instruction &I, Value *Condition,
                            function_ref<Value *()> Fast,
                            function_ref<Value *()> Slow) {
  Instruction *Ends[2];
  SplitBlockAndInsertIfThenElse(
      Condition, &I, &Ends[0], &Ends[1],
      MDBuilder(I.getContext()).createLikelyBranchWeights());
  PHINode *Result = PHINode::Create(B.getInt1Ty(), 2, "", I.getIterator());
  for (auto [End, Emit] : zip_equal(Ends, ArrayRef{Fast, Slow})) {
    B.SetInsertPoint(End);
    Result->addIncoming(Emit(), End->getParent());
  }
  return Result;
}

void Instrumenter::predicate(Instruction &I, Value *Condition) {
  BasicBlock *Skipping = I.getParent();
  Instruction *End = SplitBlockAndInsertIfThen(
      Condition, &I, /*Unreachable=*/false,
      MDBuilder(I.getContext()).createLikelyBranchWeights());
  BasicBlock *After = I.getParent();
  I.moveBefore(End->getIterator());
  if (I.use_empty())
    return;
  PHINode *Result = PHINode::Create(I.getType(), 2, "", After->begin());
  I.replaceAllUsesWith(Result);
  Result->addIncoming(&I, I.getParent());
  Value *Skipped = Constant::getNullValue(I.getType());
  // A loop round a compare-and-swap ends only when that succeeds.
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I)) {
    B.SetInsertPoint(Skipping->getTerminator());
    Skipped = B.CreateInsertValue(
        B.CreateInsertValue(Skipped, Swap->getCompareOperand(), 0), B.getTrue(),
        1);
  }
  Result->addIncoming(Skipped, Skipping);
}

/// SROA cuts up an integer that goes to or from local memory, if that is also
/// accessed in parts.
static bool isPiece(const ptx::Instruction &Source, check::Access A) {
  using enum ptx::Opcode;
  return is_contained({Ld, Ldu, St}, Source.Op) &&
         A.Size < byteSize(Source.type());
}

Value *Instrumenter::askObserver(Value *Pointer, check::Access A,
                                 Value *Stored) {
  unsigned Whole = A.Size;
  if (!Options.ReportsAll)
    Stored = nullptr;
  if (Stored) {
    A.Size = std::min(Whole, MaxBytes);
    Stored = B.CreateBitCast(Stored, B.getIntNTy(8 * Whole));
  }
  auto WordAt = [&](unsigned Offset) -> Value * {
    if (!Stored || Offset >= Whole)
      return B.getInt64(0);
    return B.CreateZExtOrTrunc(B.CreateLShr(Stored, 8ULL * Offset),
                               B.getInt64Ty());
  };
  StateSpace Space = toStateSpace(spaceOf(Pointer));
  bool MayBeGuess = any_of(SpacesOfAtomics, [&](unsigned Other) {
    return Space == StateSpace::Generic ||
           is_contained({Space, StateSpace::Generic}, toStateSpace(Other));
  });
  check::Route Via = {slotOf(Pointer, A), Space, Stored != nullptr,
                      !A.writes() && !A.isStrong() && !MayBeGuess};
  Via.IsPiece = isPiece(*Source, A);
  Value *Address = toWord(Pointer), *IsValid = nullptr;
  for (unsigned Offset = 0; Offset != Whole; Offset += A.Size) {
    Value *Answer = B.CreateIsNotNull(createPrimitive(
        B, Primitive::CheckAccess,
        {B.CreateAdd(Address, B.getInt64(Offset)), encode(A), WordAt(Offset),
         WordAt(Offset + 8), B.getInt32(bit_cast<uint32_t>(Via))}));
    IsValid = IsValid ? B.CreateAnd(IsValid, Answer) : Answer;
  }
  return IsValid;
}

static Value *isAligned(IRBuilderBase &B, Value *Address, unsigned Size) {
  return B.CreateIsNull(B.CreateAnd(Address, Size - 1));
}

Value *Instrumenter::checkBounds(Instruction &I, Value *Pointer,
                                 check::Access A) {
  if (!KnownBounds) {
    IRBuilder<> Entry(
        &*I.getFunction()->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    KnownBounds =
        Entry.CreateIntToPtr(createPrimitive(Entry, Primitive::CheckBounds),
                             Entry.getPtrTy(AddressSpace::Global));
  }
  auto Read = [&](size_t Member) {
    size_t Offset = slotOf(Pointer, A) * sizeof(check::Bounds) + Member;
    return B.CreateLoad(B.getInt64Ty(),
                        B.CreatePtrAdd(KnownBounds, B.getInt64(Offset)));
  };
  Value *Address = toWord(Pointer);
  // An aligned access can't wrap.
  Value *Last = B.CreateAdd(Address, B.getInt64(A.Size - 1));
  Value *IsKnown = B.CreateAnd(
      {isAligned(B, Address, A.Size),
       B.CreateICmpUGE(Address, Read(offsetof(check::Bounds, Start))),
       B.CreateICmpULT(Last, Read(offsetof(check::Bounds, End)))});
  return choose(
      I, IsKnown, [&] { return B.getTrue(); },
      [&] { return askObserver(Pointer, A, nullptr); });
}

/// Null if the access is plainly valid, and of no interest to the observer.
Value *Instrumenter::checkInVariable(Instruction &I, const Variable &V,
                                     Value *Pointer, check::Access A,
                                     Value *Stored) {
  // Another stream may copy to a constant variable.
  unsigned Space = spaceOf(V.Start);
  bool IsTraced =
      Options.ReportsAll &&
      (Space == AddressSpace::Shared || Space == AddressSpace::Global ||
       (Space == AddressSpace::Const && V.Id != check::NoVariable));
  auto Trace = [&]() -> Value * {
    return IsTraced ? askObserver(Pointer, A, Stored) : B.getTrue();
  };
  int64_t Known;
  auto *Fixed = dyn_cast<ConstantInt>(V.Size);
  if (GetPointerBaseWithConstantOffset(Pointer, Known, M.getDataLayout()) ==
          V.Start &&
      Fixed && Known >= 0 && Known % A.Size == 0 &&
      uint64_t(Known) + A.Size <= Fixed->getZExtValue())
    return IsTraced ? Trace() : nullptr;

  Type *Ty = V.Size->getType();
  Value *Address =
      B.CreatePtrToInt(B.CreateAddrSpaceCast(Pointer, V.Start->getType()), Ty);
  Value *Offset = B.CreateSub(Address, B.CreatePtrToInt(V.Start, Ty));
  Value *Limit = B.CreateBinaryIntrinsic(Intrinsic::usub_sat, V.Size,
                                         ConstantInt::get(Ty, A.Size - 1));
  Value *IsInside = B.CreateAnd(isAligned(B, Address, A.Size),
                                B.CreateICmpULT(Offset, Limit));
  return choose(I, IsInside, Trace, [&] {
    return B.CreateIsNotNull(
        event(check::Event::Stray,
              {Pointer, encode(A), B.CreateSExt(Offset, B.getInt64Ty()), V.Size,
               B.getInt32(V.Id)}));
  });
}

void Instrumenter::guard(Instruction &I, Value *Pointer, check::Access A,
                         Value *Stored) {
  B.SetInsertPoint(&I);
  // An offset may lead from one block's variable to another's.
  std::optional<Variable> V = spaceOf(Pointer) == AddressSpace::SharedCluster
                                  ? std::nullopt
                                  : describeVariable(baseOf(Pointer));
  if (V && (isPiece(*Source, A) ||
            (A.writes() && spaceOf(V->Start) == AddressSpace::Param)))
    V.reset();
  if (Value *IsValid = V ? checkInVariable(I, *V, Pointer, A, Stored)
                       : Options.ReportsAll ? askObserver(Pointer, A, Stored)
                                            : checkBounds(I, Pointer, A))
    predicate(I, IsValid);
}

/// The sums of a `wgmma` are kept there, so any instruction that names one has
/// such an access.
static bool isInWarpMemory(Value *Pointer) {
  using namespace PatternMatch;
  Value *Base;
  if (!match(getUnderlyingObject(Pointer), m_IntToPtr(m_Value(Base))))
    return false;
  while (match(Base, m_Add(m_Value(), m_Value())))
    Base = cast<User>(Base)->getOperand(0);
  return getPrimitive(Base) == Primitive::WarpMemory;
}

void Instrumenter::visitAccess(Instruction &I) {
  auto *Store = dyn_cast<StoreInst>(&I);
  Value *Pointer = I.getOperand(Store != nullptr);
  if (isInWarpMemory(Pointer))
    return;
  Type *Ty = isa<LoadInst>(I) ? I.getType() : I.getOperand(!Store)->getType();
  check::Access A = describe(Store              ? AccessKind::Write
                             : isa<LoadInst>(I) ? AccessKind::Read
                                                : AccessKind::Update,
                             M.getDataLayout().getTypeStoreSize(Ty));
  Value *Stored = Store ? Store->getValueOperand() : nullptr;
  if (Stored && Ty->isPointerTy())
    Stored = B.CreatePtrToInt(Stored, M.getDataLayout().getIntPtrType(Ty));
  guard(I, Pointer, A, Stored);
  // Lanes keep step at a volatile load, and before sm_70 at any access. So
  // another thread may have sent a signal since the check.
  bool KeepsStep = (A.Polls && isa<LoadInst>(I)) ||
                   (A.Acquires && Options.Code.Source.SM < 70);
  if (Options.ReportsAll && KeepsStep) {
    A.Kind = AccessKind::Read;
    B.SetInsertPoint(I.getNextNode());
    askObserver(Pointer, A, nullptr);
  }
}
