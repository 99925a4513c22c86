//===- RoutineOperands.cpp - Passing a routine's operands in memory -------===//
//
// The operands of a matrix instruction fill more registers than any machine
// has, and are mostly what other routines have just given. Passed by value,
// each would be copied twice on its way. So once the optimizer has merged and
// moved the calls, results stay in the stack slot that they were written to,
// and the next routine is given its address.
//
//===----------------------------------------------------------------------===//

#include "Liveness.h"
#include "Widen.h"

#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace ptx2ir::fold {

static bool isStandInCall(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  return Call && Call->getCalledOperand()->getName().starts_with(StandInPrefix);
}

namespace {
class CallRewriter {
public:
  explicit CallRewriter(Function &F) : F(F), B(F.getContext()) {}

  void run();

private:
  AllocaInst *createSlot(Type *Ty);
  Value *findResult(Value *V);
  Value *findLoaded(Value *V);
  Value *addressOf(Value *V);
  void rewrite(CallInst &StandIn);
  void loadAtUses(Instruction &Result);
  void endLife(AllocaInst &Slot);

  Function &F;
  IRBuilder<> B;
  SmallVector<AllocaInst *> Slots;
  DenseMap<Value *, AllocaInst *> Results;
  /// Whether nothing but loads and stores had a variable's address at first.
  DenseMap<const Value *, bool> IsPrivate;
  /// Of the other operands, for the block that calls with them.
  DenseMap<std::pair<Value *, BasicBlock *>, AllocaInst *> Copies;
};
} // namespace

/// The slot's life starts at the insertion point.
AllocaInst *CallRewriter::createSlot(Type *Ty) {
  Slots.push_back(new AllocaInst(Ty, 0, nullptr, OperandAlignment, "operand",
                                 F.getEntryBlock().begin()));
  B.CreateLifetimeStart(Slots.back());
  return Slots.back();
}

/// Where a routine has left \p V, or null if none has.
Value *CallRewriter::findResult(Value *V) {
  auto *Part = dyn_cast<ExtractValueInst>(V);
  AllocaInst *Slot = Results.lookup(Part ? Part->getAggregateOperand() : V);
  if (!Slot || !Part)
    return Slot;
  return B.CreateConstGEP2_32(Slot->getAllocatedType(), Slot, 0,
                              Part->getIndices().front());
}

/// Where \p V was loaded from, if that is a variable such as a gang's frame,
/// and still holds it at the insertion point.
Value *CallRewriter::findLoaded(Value *V) {
  auto *Load = dyn_cast<LoadInst>(V);
  if (!Load || Load->getParent() != B.GetInsertBlock() ||
      Load->getAlign() < OperandAlignment)
    return nullptr;
  const Value *Variable = getUnderlyingObject(Load->getPointerOperand(), 0);
  if (!isa<AllocaInst>(Variable))
    return nullptr;
  auto [Known, IsNew] = IsPrivate.try_emplace(Variable);
  if (IsNew)
    Known->second = !PointerMayBeCaptured(Variable, true, UINT_MAX);
  auto MayChangeIt = [&](Instruction &I) {
    if (auto *Store = dyn_cast<StoreInst>(&I)) {
      const Value *Target = getUnderlyingObject(Store->getPointerOperand(), 0);
      return Target == Variable || isa<PHINode, SelectInst>(Target);
    }
    return isa<IntrinsicInst>(I) && I.mayWriteToMemory() &&
           !I.isLifetimeStartOrEnd();
  };
  return Known->second &&
                 none_of(make_range(Load->getIterator(), B.GetInsertPoint()),
                         MayChangeIt)
             ? Load->getPointerOperand()
             : nullptr;
}

Value *CallRewriter::addressOf(Value *V) {
  if (auto *Cast = dyn_cast<BitCastInst>(V))
    V = Cast->getOperand(0);
  if (Value *Address = findResult(V))
    return Address;
  if (Value *Address = findLoaded(V))
    return Address;
  AllocaInst *&Copy = Copies[{V, B.GetInsertBlock()}];
  if (!Copy) {
    IRBuilderBase::InsertPointGuard Guard(B);
    if (auto *I = dyn_cast<Instruction>(V);
        I && I->getParent() == B.GetInsertBlock())
      B.SetInsertPoint(*I->getInsertionPointAfterDef());
    Copy = createSlot(V->getType());
    B.CreateAlignedStore(V, Copy, OperandAlignment);
  }
  return Copy;
}

void CallRewriter::rewrite(CallInst &StandIn) {
  B.SetInsertPoint(&StandIn);
  SmallVector<Value *> Arguments;
  for (Use &U : StandIn.args()) {
    if (U->getType()->isIntOrPtrTy()) {
      Arguments.push_back(U);
      continue;
    }
    Arguments.push_back(addressOf(U));
    auto *Cast = dyn_cast<BitCastInst>(U);
    U = PoisonValue::get(U->getType());
    if (Cast && Cast->use_empty())
      Cast->eraseFromParent();
  }
  if (AllocaInst *Slot = Results.lookup(&StandIn))
    Arguments.push_back(Slot);
  StringRef Name = StandIn.getCalledOperand()->getName();
  B.CreateCall(F.getParent()->getFunction(Name.substr(StandInPrefix.size())),
               Arguments);
}

/// Replaces \p Result, a call or a part of what it gives, and erases it.
void CallRewriter::loadAtUses(Instruction &Result) {
  SmallDenseMap<Instruction *, Value *> Loads;
  while (!Result.use_empty()) {
    Use &U = *Result.use_begin();
    if (auto *Part = dyn_cast<ExtractValueInst>(U.getUser())) {
      loadAtUses(*Part);
      continue;
    }
    B.SetInsertPoint(getInsertionPoint(U));
    Value *&Load = Loads[getInsertionPoint(U)];
    if (!Load)
      Load = B.CreateAlignedLoad(Result.getType(), findResult(&Result),
                                 OperandAlignment);
    U = Load;
  }
  Result.eraseFromParent();
}

/// Lets the code generator reuse a slot that only one block needs.
void CallRewriter::endLife(AllocaInst &Slot) {
  SmallVector<User *> Users(Slot.users());
  for (User *U : Slot.users())
    if (isa<GetElementPtrInst>(U))
      append_range(Users, U->users());
  auto *Last = cast<Instruction>(Users.front());
  for (User *U : Users) {
    auto *I = cast<Instruction>(U);
    if (I->getParent() != Last->getParent())
      return;
    if (Last->comesBefore(I))
      Last = I;
  }
  B.SetInsertPoint(Last->getNextNode());
  B.CreateLifetimeEnd(&Slot);
}

void CallRewriter::run() {
  SmallVector<CallInst *> StandIns;
  for (Instruction &I : make_filter_range(instructions(F), isStandInCall)) {
    StandIns.push_back(cast<CallInst>(&I));
    B.SetInsertPoint(&I);
    if (!I.getType()->isVoidTy())
      Results[&I] = createSlot(I.getType());
  }
  for (CallInst *Call : StandIns)
    rewrite(*Call);
  for (CallInst *Call : StandIns)
    loadAtUses(*Call);
  for (AllocaInst *Slot : Slots)
    endLife(*Slot);
}

} // namespace ptx2ir::fold

void ptx2ir::passRoutineOperandsInMemory(Function &F) {
  fold::CallRewriter(F).run();
}
