//===- LowerPrimitives.cpp - Primitives as the runtime provides them ------===//

#include "Passes.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/RuntimeFunctions.h"
#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Runtime/abi.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace ptx2ir::cpu {

namespace {
class PrimitiveLowering {
public:
  explicit PrimitiveLowering(const Environment &Env)
      : Env(Env), B(Env.F.getContext()) {}

  void run();

private:
  Value *readRegister(CallInst &Call, Primitive P);
  Value *readClusterRegister(Primitive P);
  Value *serve(CallInst &Call, Primitive P, RuntimeFunction Which);
  Value *callSystem(CallInst &Call, Primitive P);
  Value *synchronize(CallInst &Call, Primitive P);
  Value *lower(CallInst &Call, Primitive P);
  CallInst *callForThread(RuntimeFunction Which,
                          ArrayRef<Value *> Arguments = {});
  void passThread(CallInst &Call);

  const Environment &Env;
  IRBuilder<> B;
};
} // namespace

CallInst *PrimitiveLowering::callForThread(RuntimeFunction Which,
                                           ArrayRef<Value *> Arguments) {
  SmallVector<Value *> All = {Env.thread(B)};
  append_range(All, Arguments);
  return callRuntime(B, Which, All);
}

Value *PrimitiveLowering::readRegister(CallInst &Call, Primitive P) {
  for (unsigned Axis : seq(3)) {
    if (P == onAxis(Primitive::TidX, Axis))
      return Env.tid(B, Axis);
    if (P == onAxis(Primitive::NTidX, Axis))
      return Env.ntid(B, Axis);
    if (P == onAxis(Primitive::CtaIdX, Axis)) {
      Value *Index = Env.field32(B, offsetof(ptx2ir_block, ctaid), Axis);
      if (Axis == 0)
        markBlockIndex(*cast<Instruction>(Index));
      return Index;
    }
    if (P == onAxis(Primitive::NCtaIdX, Axis)) {
      Value *Extent = Env.field32(B, offsetof(ptx2ir_block, nctaid), Axis);
      markGridExtent(*cast<Instruction>(Extent));
      return Extent;
    }
  }
  auto Immediate = [&](unsigned Index) {
    return cast<ConstantInt>(Call.getArgOperand(Index))->getZExtValue();
  };
  switch (P) {
  case Primitive::LaneId:
    return B.CreateAnd(Env.threadIndex(B), WarpSize - 1);
  case Primitive::WarpId:
    return B.CreateLShr(Env.threadIndex(B), Log2_32(WarpSize));
  case Primitive::NWarpId:
    return B.getInt32(MaxBlockThreads / WarpSize);
  case Primitive::SmId:
    return Env.field32(B, offsetof(ptx2ir_block, worker));
  case Primitive::NSmId:
    return Env.field32(B, offsetof(ptx2ir_block, workers));
  case Primitive::GridId:
    return Env.field(B, B.getInt64Ty(), offsetof(ptx2ir_block, grid_id));
  case Primitive::DynamicSharedSize:
    return Env.dynamicSharedSize(B);
  case Primitive::TotalSharedSize:
    return Env.windowSize(B, AddressSpace::Shared);
  case Primitive::EnvReg:
    return Env.field32(B, offsetof(ptx2ir_block, envreg), Immediate(0));
  case Primitive::IsSpace:
    return Env.isInSpace(B, Call.getArgOperand(0), Immediate(1));
  default:
    llvm_unreachable("not a special register");
  }
}

/// Null if \p P is none.
Value *PrimitiveLowering::readClusterRegister(Primitive P) {
  static constexpr std::pair<Primitive, size_t> Vectors[] = {
      {Primitive::ClusterIdX, offsetof(ptx2ir_block, clusterid)},
      {Primitive::NClusterIdX, offsetof(ptx2ir_block, nclusterid)},
      {Primitive::ClusterCtaIdX, offsetof(ptx2ir_block, cluster_ctaid)},
      {Primitive::ClusterNCtaIdX, offsetof(ptx2ir_block, cluster_nctaid)}};
  for (auto [X, Offset] : Vectors)
    for (unsigned Axis : seq(3))
      if (P == onAxis(X, Axis))
        return Env.field32(B, Offset, Axis);
  if (P == Primitive::ClusterCtaRank)
    return Env.clusterRank(B);
  if (P == Primitive::ClusterNCtaRank)
    return Env.field32(B, offsetof(ptx2ir_block, cluster_nctarank));
  if (P != Primitive::IsExplicitCluster)
    return nullptr;
  return B.CreateIsNotNull(
      Env.field32(B, offsetof(ptx2ir_block, is_explicit_cluster)));
}

Value *PrimitiveLowering::serve(CallInst &Call, Primitive P,
                                RuntimeFunction Which) {
  if (P == Primitive::Lag && Env.isFolded())
    return createPrimitive(B, Primitive::Yield, B.getInt32(0));
  SmallVector<Value *> Arguments = {Env.block(B), Env.threadIndex(B)};
  append_range(Arguments, Call.args());
  CallInst *Served = callRuntime(B, Which, Arguments);
  // Per-thread code calls as each lane, and the runtime acts for the first.
  if (getVariance(P) == Variance::Uniform)
    markUniformCall(*Served);
  return Served;
}

Value *PrimitiveLowering::callSystem(CallInst &Call, Primitive P) {
  auto Pointer = [&](unsigned Index) {
    return B.CreateIntToPtr(Call.getArgOperand(Index), B.getPtrTy());
  };
  Type *Result = Call.getType();
  switch (P) {
  case Primitive::Trap:
    return callForThread(RuntimeFunction::Fault, B.getInt32(PTX2IR_FAULT_TRAP));
  case Primitive::Exit:
    return callForThread(RuntimeFunction::Exit);
  case Primitive::AssertFail:
    return callForThread(
        RuntimeFunction::AssertFail,
        {Pointer(0), Pointer(1), Call.getArgOperand(2), Pointer(3)});
  case Primitive::Printf:
    return callForThread(RuntimeFunction::Printf, {Pointer(0), Pointer(1)});
  case Primitive::Malloc:
    return B.CreatePtrToInt(
        callRuntime(B, RuntimeFunction::Malloc, Call.getArgOperand(0)), Result);
  case Primitive::Free:
    return callRuntime(B, RuntimeFunction::Free, Pointer(0));
  default:
    llvm_unreachable("not a system call");
  }
}

Value *PrimitiveLowering::synchronize(CallInst &Call, Primitive P) {
  SmallVector<Value *> Args(Call.args());
  Type *I32 = B.getInt32Ty();
  switch (P) {
  case Primitive::Barrier:
    return callForThread(RuntimeFunction::Barrier,
                         {Args[0], Args[1], B.getInt32(0)});
  case Primitive::BarrierCount:
    return callForThread(RuntimeFunction::Barrier,
                         {Args[0], Args[1], B.CreateZExt(Args[3], I32)});
  case Primitive::BarrierArrive:
    return callForThread(RuntimeFunction::BarrierArrive, {Args[0], Args[1]});
  case Primitive::WarpSync:
    return callForThread(RuntimeFunction::WarpSync, Args);
  case Primitive::Shuffle:
    return callForThread(RuntimeFunction::Shuffle, Args);
  case Primitive::Ballot:
    return callForThread(RuntimeFunction::Ballot,
                         {Args[0], B.CreateZExt(Args[1], I32)});
  case Primitive::Match:
    return callForThread(RuntimeFunction::Match, Args);
  case Primitive::Reduce:
    return callForThread(RuntimeFunction::Reduce, Args);
  default:
    llvm_unreachable("not a barrier or collective");
  }
}

/// Returns null for what is left to a later step. With no default, a new
/// primitive is a compile error here.
Value *PrimitiveLowering::lower(CallInst &Call, Primitive P) {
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
    return readRegister(Call, P);
  case Primitive::ApproxTable:
  case Primitive::CanonicalNaN:
  case Primitive::Machine:
  case Primitive::PropagateNaN:
    return nullptr;
  case Primitive::Exit:
  case Primitive::Trap:
  case Primitive::Printf:
  case Primitive::AssertFail:
  case Primitive::Malloc:
  case Primitive::Free:
    return callSystem(Call, P);
  case Primitive::Clock:
  case Primitive::GlobalTimer: {
    // A wait that backs off by the clock would otherwise part its warp.
    CallInst *Time = callRuntime(B, RuntimeFunction::Nanoseconds);
    markUniformCall(*Time);
    return Time;
  }
  case Primitive::Barrier:
  case Primitive::BarrierArrive:
  case Primitive::BarrierCount:
  case Primitive::WarpSync:
  case Primitive::Shuffle:
  case Primitive::Ballot:
  case Primitive::Match:
  case Primitive::Reduce:
    return Env.isFolded() ? nullptr : synchronize(Call, P);
  case Primitive::ActiveMask:
  case Primitive::Yield:
  case Primitive::Poll:
    assert(Env.isFolded() && "numberSites() has yet to run");
    return nullptr;
  case Primitive::WarpMemory:
    return Env.warpMemory(B);
#define PRIMITIVE(...)
#define SERVED(Id, ...)                                                        \
  case Primitive::Id:                                                          \
    return serve(Call, P, RuntimeFunction::Id);
#include "ptx2ir/IR/Primitives.def"
#define PRIMITIVE(...)
#define EXPANDED(Id, ...) case Primitive::Id:
#include "ptx2ir/IR/Primitives.def"
    if (Value *Register = readClusterRegister(P))
      return Register;
    break;
  }
  reportFatalInternalError("no pass has expanded " + getName(P));
}

void PrimitiveLowering::passThread(CallInst &Call) {
  SmallVector<Value *> Arguments = {Env.thread(B)};
  append_range(Arguments, Call.args());
  SmallVector<Type *> Types = {B.getPtrTy()};
  append_range(Types, Call.getFunctionType()->params());
  Call.replaceAllUsesWith(
      B.CreateCall(FunctionType::get(Call.getType(), Types, false),
                   Call.getCalledOperand(), Arguments));
  Call.eraseFromParent();
}

void PrimitiveLowering::run() {
  SmallVector<Instruction *> Work;
  for (Instruction &I : instructions(Env.F))
    if (isa<CallInst>(I) && !isa<IntrinsicInst>(I) && !isRuntimeCall(I))
      Work.push_back(&I);

  for (Instruction *I : Work) {
    B.SetInsertPoint(I);
    std::optional<Primitive> P = getPrimitive(I);
    if (!P) {
      if (!Env.isFolded() || !isWarpRoutine(I))
        passThread(*cast<CallInst>(I));
    } else if (Value *New = lower(*cast<CallInst>(I), *P)) {
      if (!I->use_empty())
        replaceAndName(*I, *New);
      I->eraseFromParent();
    }
  }
}

void lowerPrimitives(const Environment &Env) { PrimitiveLowering(Env).run(); }

} // namespace ptx2ir::cpu
