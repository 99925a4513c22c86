//===- Hooks.cpp - Primitives as calls of the user's hooks ----------------===//

#include "Hooks.h"

#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/hooks.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace ptx2ir::generic {

/// Integers are widened for the call, and its result narrowed to \p Result.
static Value *callHook(IRBuilderBase &B, StringRef Name, Effect Kind,
                       Type *Result, ArrayRef<Value *> Arguments = {}) {
  auto Widen = [&](Type *T) { return T->isIntegerTy() ? B.getInt64Ty() : T; };
  SmallVector<Value *> Wide;
  SmallVector<Type *> Types;
  for (Value *Argument : Arguments) {
    Types.push_back(Widen(Argument->getType()));
    Wide.push_back(B.CreateZExt(Argument, Types.back()));
  }
  FunctionCallee Callee = B.GetInsertBlock()->getModule()->getOrInsertFunction(
      ("ptx2ir_hook_" + Name).str(),
      FunctionType::get(Widen(Result), Types, false));

  auto *Hook = cast<Function>(Callee.getCallee());
  Hook->setDoesNotThrow();
  if (Kind == Effect::Pure) {
    Hook->setDoesNotAccessMemory();
    Hook->setWillReturn();
  } else if (Kind == Effect::NoReturn) {
    Hook->setDoesNotReturn();
  } else if (Kind == Effect::Synchronizing) {
    Hook->setConvergent();
  }
  return B.CreateTrunc(B.CreateCall(Callee, Wide), Result);
}

static Value *readRegister(IRBuilderBase &B, unsigned Which,
                           unsigned Bits = 32) {
  return callHook(B, "register", Effect::Pure, B.getIntNTy(Bits),
                  B.getInt64(Which));
}

static unsigned getWindow(unsigned Space) {
  return Space == AddressSpace::Shared  ? PTX2IR_WINDOW_SHARED
         : Space == AddressSpace::Local ? PTX2IR_WINDOW_LOCAL
                                        : PTX2IR_WINDOW_PARAM;
}

Value *HookWindows::dynamicSharedSize(Builder &B) const {
  return readRegister(B, PTX2IR_DYNAMIC_SHARED_BYTES);
}

Value *HookWindows::launchBase(Builder &B, unsigned Space) const {
  return callHook(B, "window", Effect::Pure, B.getPtrTy(),
                  B.getInt64(getWindow(Space)));
}

Value *HookWindows::launchSize(Builder &B, unsigned Space) const {
  return readRegister(B, PTX2IR_WINDOW_BYTES + getWindow(Space));
}

static Value *getThreadIndex(IRBuilderBase &B) {
  Value *Index = readRegister(B, PTX2IR_THREAD_ID + 2);
  for (unsigned Axis : {1, 0}) {
    Index = B.CreateMul(Index, readRegister(B, PTX2IR_BLOCK_SIZE + Axis));
    Index = B.CreateAdd(Index, readRegister(B, PTX2IR_THREAD_ID + Axis));
  }
  return Index;
}

static unsigned getImmediate(const Value *V) {
  return cast<ConstantInt>(V)->getZExtValue();
}

static Value *lowerRegister(IRBuilderBase &B, Primitive P,
                            ArrayRef<Value *> Args,
                            const HookWindows &Windows) {
  static constexpr std::pair<Primitive, unsigned> Triples[] = {
      {Primitive::TidX, PTX2IR_THREAD_ID},
      {Primitive::NTidX, PTX2IR_BLOCK_SIZE},
      {Primitive::CtaIdX, PTX2IR_BLOCK_ID},
      {Primitive::NCtaIdX, PTX2IR_GRID_SIZE}};
  for (auto [X, First] : Triples)
    for (unsigned Axis : seq(3))
      if (P == onAxis(X, Axis))
        return readRegister(B, First + Axis);

  switch (P) {
  case Primitive::LaneId:
    return B.CreateAnd(getThreadIndex(B), WarpSize - 1);
  case Primitive::WarpId:
    return B.CreateLShr(getThreadIndex(B), Log2_32(WarpSize));
  case Primitive::NWarpId:
    return B.getInt32(MaxBlockThreads / WarpSize);
  case Primitive::SmId:
    return readRegister(B, PTX2IR_CORE_ID);
  case Primitive::NSmId:
    return readRegister(B, PTX2IR_CORE_COUNT);
  case Primitive::GridId:
    return readRegister(B, PTX2IR_LAUNCH_ID, 64);
  case Primitive::DynamicSharedSize:
    return Windows.dynamicSharedSize(B);
  case Primitive::TotalSharedSize:
    return Windows.windowSize(B, AddressSpace::Shared);
  case Primitive::EnvReg:
    return B.getInt32(0);
  case Primitive::IsSpace:
    return Windows.isInSpace(B, Args[0], getImmediate(Args[1]));
  default:
    llvm_unreachable("not a special register");
  }
}

static Value *ballot(IRBuilderBase &B, Value *Mask, Value *Vote) {
  return callHook(B, "ballot", Effect::Synchronizing, B.getInt32Ty(),
                  {Mask, Vote});
}

static Value *shuffle(IRBuilderBase &B, Value *Mask, Value *X, Value *Lane) {
  return callHook(B, "shuffle", Effect::Synchronizing, X->getType(),
                  {Mask, X, Lane});
}

/// Updates \p Start with each member's bit and its \p X, in a loop over lanes.
static Value *
foldMembers(IRBuilderBase &B, Value *Mask, Value *X, Value *Start,
            function_ref<Value *(Value *SoFar, Value *Bit, Value *X)> Update) {
  Value *Members = ballot(B, Mask, B.getTrue());
  BasicBlock *Before = B.GetInsertBlock();
  Instruction *Rest = &*B.GetInsertPoint();
  auto [Body, Lane] = SplitBlockAndInsertSimpleForLoop(B.getInt32(WarpSize),
                                                       Rest->getIterator());

  B.SetInsertPoint(Body);
  PHINode *SoFar = B.CreatePHI(Start->getType(), 2);
  Value *Bit = B.CreateAnd(B.CreateShl(B.getInt32(1), Lane), Members);
  Value *Updated = Update(SoFar, Bit, shuffle(B, Mask, X, Lane));
  Value *Next = B.CreateSelect(B.CreateIsNull(Bit), SoFar, Updated);
  SoFar->addIncoming(Start, Before);
  SoFar->addIncoming(Next, B.GetInsertBlock());
  B.SetInsertPoint(Rest);
  return Next;
}

static Value *match(IRBuilderBase &B, Value *Mask, Value *X) {
  return foldMembers(
      B, Mask, X, B.getInt32(0), [&](Value *SoFar, Value *Bit, Value *Other) {
        Value *With = B.CreateOr(SoFar, Bit);
        return B.CreateSelect(B.CreateICmpEQ(Other, X), With, SoFar);
      });
}

static AtomicRMWInst::BinOp getOperation(ReduceOp Op) {
  switch (Op) {
  case ReduceOp::Add:
    return AtomicRMWInst::Add;
  case ReduceOp::SMin:
    return AtomicRMWInst::Min;
  case ReduceOp::SMax:
    return AtomicRMWInst::Max;
  case ReduceOp::UMin:
    return AtomicRMWInst::UMin;
  case ReduceOp::UMax:
    return AtomicRMWInst::UMax;
  case ReduceOp::And:
    return AtomicRMWInst::And;
  case ReduceOp::Or:
    return AtomicRMWInst::Or;
  case ReduceOp::Xor:
    return AtomicRMWInst::Xor;
  }
  llvm_unreachable("unknown operator");
}

static Value *reduce(IRBuilderBase &B, Value *Mask, Value *X, ReduceOp Op) {
  // The others give the same result if this lane's value is counted twice.
  Value *Start = Op == ReduceOp::Add || Op == ReduceOp::Xor ? B.getInt32(0) : X;
  return foldMembers(
      B, Mask, X, Start, [&](Value *SoFar, Value *, Value *Other) {
        return buildAtomicRMWValue(getOperation(Op), B, SoFar, Other);
      });
}

static Value *lowerSynchronization(IRBuilderBase &B, Primitive P,
                                   ArrayRef<Value *> Args) {
  auto Hook = [&](StringRef Name, Type *Result, ArrayRef<Value *> Arguments) {
    return callHook(B, Name, Effect::Synchronizing, Result, Arguments);
  };
  switch (P) {
  case Primitive::Barrier:
    return Hook("barrier", B.getInt32Ty(), {Args[0], Args[1], B.getFalse()});
  case Primitive::BarrierCount:
    return Hook("barrier", B.getInt32Ty(), {Args[0], Args[1], Args[3]});
  case Primitive::BarrierArrive:
    return Hook("arrive", B.getVoidTy(), {Args[0], Args[1]});
  case Primitive::WarpSync:
    return ballot(B, Args[0], B.getFalse());
  case Primitive::Shuffle:
    return shuffle(B, Args[0], Args[1], Args[2]);
  case Primitive::Ballot:
    return ballot(B, Args[0], Args[1]);
  case Primitive::Match:
    return match(B, Args[0], Args[1]);
  case Primitive::Reduce:
    return reduce(B, Args[0], Args[1], ReduceOp(getImmediate(Args[2])));
  case Primitive::ActiveMask:
    return Hook("active_mask", B.getInt32Ty(), {});
  default:
    llvm_unreachable("not a barrier or collective");
  }
}

static Value *lowerSystemCall(IRBuilderBase &B, Primitive P,
                              ArrayRef<Value *> Args) {
  auto Hook = [&](StringRef Name, Type *Result,
                  ArrayRef<Value *> Arguments = {}) {
    return callHook(B, Name, getEffect(P), Result, Arguments);
  };
  auto Pointer = [&](unsigned Index) {
    return B.CreateIntToPtr(Args[Index], B.getPtrTy());
  };
  Type *Void = B.getVoidTy();
  switch (P) {
  case Primitive::Clock:
  case Primitive::GlobalTimer:
    return Hook("clock", B.getInt64Ty());
  case Primitive::Yield:
  case Primitive::Poll:
    return callHook(B, "yield", Effect::System, Void);
  case Primitive::Exit:
    return Hook("exit", Void);
  case Primitive::Trap:
    return Hook("trap", Void);
  case Primitive::AssertFail:
    return Hook("assert", Void, {Pointer(0), Pointer(1), Args[2], Pointer(3)});
  case Primitive::Printf:
    return Hook("printf", B.getInt32Ty(), {Pointer(0), Pointer(1)});
  case Primitive::Malloc:
    return B.CreatePtrToInt(Hook("malloc", B.getPtrTy(), Args[0]),
                            B.getInt64Ty());
  case Primitive::Free:
    return Hook("free", Void, Pointer(0));
  default:
    llvm_unreachable("not a system call");
  }
}

/// With no default, a new primitive is a compile error here.
static Value *lowerPrimitive(IRBuilderBase &B, Primitive P,
                             ArrayRef<Value *> Args,
                             const HookWindows &Windows) {
  switch (P) {
  case Primitive::TidX:
  case Primitive::TidY:
  case Primitive::TidZ:
  case Primitive::NTidX:
  case Primitive::NTidY:
  case Primitive::NTidZ:
  case Primitive::CtaIdX:
  case Primitive::CtaIdY:
  case Primitive::CtaIdZ:
  case Primitive::NCtaIdX:
  case Primitive::NCtaIdY:
  case Primitive::NCtaIdZ:
  case Primitive::LaneId:
  case Primitive::WarpId:
  case Primitive::NWarpId:
  case Primitive::SmId:
  case Primitive::NSmId:
  case Primitive::GridId:
  case Primitive::DynamicSharedSize:
  case Primitive::TotalSharedSize:
  case Primitive::EnvReg:
  case Primitive::IsSpace:
    return lowerRegister(B, P, Args, Windows);
  case Primitive::Barrier:
  case Primitive::BarrierArrive:
  case Primitive::BarrierCount:
  case Primitive::WarpSync:
  case Primitive::Shuffle:
  case Primitive::Ballot:
  case Primitive::Match:
  case Primitive::Reduce:
  case Primitive::ActiveMask:
    return lowerSynchronization(B, P, Args);
  case Primitive::Clock:
  case Primitive::GlobalTimer:
  case Primitive::Yield:
  case Primitive::Poll:
  case Primitive::Exit:
  case Primitive::Trap:
  case Primitive::Printf:
  case Primitive::AssertFail:
  case Primitive::Malloc:
  case Primitive::Free:
    return lowerSystemCall(B, P, Args);
  case Primitive::ApproxTable:
  case Primitive::CanonicalNaN:
  case Primitive::Machine:
  case Primitive::PropagateNaN:
  case Primitive::WarpMemory:
#define PRIMITIVE(...)
#define SERVED EXPANDED
#define EXPANDED(Id, ...) case Primitive::Id:
#include "ptx2ir/IR/Primitives.def"
    break;
  }
  reportFatalInternalError("no pass has expanded " + getName(P));
}

static void lowerFence(FenceInst &Fence) {
  auto Is = [&](StringRef Scope) {
    return Fence.getSyncScopeID() ==
           Fence.getContext().getOrInsertSyncScopeID(Scope);
  };
  IRBuilder<> B(&Fence);
  callHook(B, "fence", Effect::System, B.getVoidTy(),
           B.getInt64(Is(BlockScope)    ? PTX2IR_SCOPE_BLOCK
                      : Is(DeviceScope) ? PTX2IR_SCOPE_DEVICE
                                        : PTX2IR_SCOPE_SYSTEM));
  Fence.eraseFromParent();
}

void lowerToHooks(const HookWindows &Windows) {
  for (Instruction &I : make_early_inc_range(instructions(Windows.F)))
    if (auto *Fence = dyn_cast<FenceInst>(&I))
      lowerFence(*Fence);

  for (auto [Call, P] : collectPrimitiveCalls(Windows.F)) {
    IRBuilder<> B(Call);
    SmallVector<Value *> Args(Call->args());
    Value *New = lowerPrimitive(B, P, Args, Windows);
    if (!Call->use_empty())
      replaceAndName(*Call, *New);
    Call->eraseFromParent();
  }
}

} // namespace ptx2ir::generic
