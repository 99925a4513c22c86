//===- LowerPrimitives.cpp - Primitives as AMDGPU intrinsics --------------===//

#include "DeviceRoutines.h"
#include "Passes.h"
#include "WaveBuilder.h"

#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// Offsets into the hidden kernel arguments of code object version 5.
static constexpr unsigned BlockCountOffset = 0, GroupSizeOffset = 12;
/// The offset of group_segment_size in an HSA dispatch packet.
static constexpr unsigned GroupSegmentSizeOffset = 28;
/// The steady counter is taken to run at 100 MHz.
static constexpr unsigned NanosecondsPerTick = 10;

namespace {
class PrimitiveLowering {
public:
  PrimitiveLowering(Function &F, unsigned WaveSize, Diagnostics &Diags)
      : F(F), B(F.getContext(), WaveSize), Diags(Diags) {}

  void run();

private:
  Value *loadField(Intrinsic::ID Base, unsigned Offset, Type *Ty);
  Value *threadId(unsigned Axis);
  Value *blockExtent(unsigned Axis);
  Value *totalSharedSize();
  Value *isInSpace(Value *Address, unsigned Space);
  Value *readRegister(CallInst &Call, Primitive P);
  Value *reduce(Value *Members, Value *V, ReduceOp Op);
  Value *lowerCollective(CallInst &Call, Primitive P);
  Value *lower(CallInst &Call, Primitive P);
  Value *refuse(CallInst &Call, const Twine &What);

  Function &F;
  WaveBuilder B;
  Diagnostics &Diags;
};
} // namespace

static uint64_t getImmediate(const CallInst &Call, unsigned Index) {
  return cast<ConstantInt>(Call.getArgOperand(Index))->getZExtValue();
}

Value *PrimitiveLowering::refuse(CallInst &Call, const Twine &What) {
  Diags.error(locate(Diags, Call), What + " is not supported on AMDGPU");
  return Call.getType()->isVoidTy() ? nullptr
                                    : PoisonValue::get(Call.getType());
}

//===----------------------------------------------------------------------===//
// Special registers
//===----------------------------------------------------------------------===//

Value *PrimitiveLowering::loadField(Intrinsic::ID Base, unsigned Offset,
                                    Type *Ty) {
  LoadInst *Field =
      B.CreateLoad(Ty, B.CreateInBoundsPtrAdd(B.CreateIntrinsic(Base, {}),
                                              B.getInt64(Offset)));
  Field->setMetadata(LLVMContext::MD_invariant_load,
                     MDNode::get(B.getContext(), {}));
  return B.CreateZExt(Field, B.getInt32Ty());
}

Value *PrimitiveLowering::threadId(unsigned Axis) {
  return B.CreateIntrinsic(Intrinsic::amdgcn_workitem_id_x + Axis, {});
}

Value *PrimitiveLowering::blockExtent(unsigned Axis) {
  return loadField(Intrinsic::amdgcn_implicitarg_ptr,
                   GroupSizeOffset + 2 * Axis, B.getInt16Ty());
}

Value *PrimitiveLowering::totalSharedSize() {
  return loadField(Intrinsic::amdgcn_dispatch_ptr, GroupSegmentSizeOffset,
                   B.getInt32Ty());
}

Value *PrimitiveLowering::isInSpace(Value *Address, unsigned Space) {
  if (Space == AddressSpace::Global) {
    Value *IsShared = isInSpace(Address, AddressSpace::Shared);
    return B.CreateNot(
        B.CreateOr(IsShared, isInSpace(Address, AddressSpace::Local)));
  }
  return B.CreateIntrinsic(Space == AddressSpace::Shared
                               ? Intrinsic::amdgcn_is_shared
                               : Intrinsic::amdgcn_is_private,
                           B.CreateIntToPtr(Address, B.getPtrTy()));
}

Value *PrimitiveLowering::readRegister(CallInst &Call, Primitive P) {
  for (unsigned Axis : seq(3)) {
    if (P == onAxis(Primitive::TidX, Axis))
      return threadId(Axis);
    if (P == onAxis(Primitive::NTidX, Axis))
      return blockExtent(Axis);
    if (P == onAxis(Primitive::CtaIdX, Axis))
      return B.CreateIntrinsic(Intrinsic::amdgcn_workgroup_id_x + Axis, {});
    if (P == onAxis(Primitive::NCtaIdX, Axis))
      return loadField(Intrinsic::amdgcn_implicitarg_ptr,
                       BlockCountOffset + 4 * Axis, B.getInt32Ty());
  }
  switch (P) {
  case Primitive::LaneId:
    return B.CreateAnd(B.laneInWave(), WarpSize - 1);
  case Primitive::WarpId: {
    Value *Index = threadId(2);
    for (unsigned Axis : {1, 0}) {
      Value *Outer = B.CreateMul(Index, blockExtent(Axis));
      Index = B.CreateAdd(Outer, threadId(Axis));
    }
    return B.CreateLShr(Index, Log2_32(WarpSize));
  }
  case Primitive::NWarpId:
    return B.getInt32(MaxBlockThreads / WarpSize);
  // The GPU shows as one multiprocessor, and no driver fills %envreg.
  case Primitive::SmId:
  case Primitive::EnvReg:
    return B.getInt32(0);
  case Primitive::NSmId:
    return B.getInt32(1);
  case Primitive::GridId:
    return B.CreateIntrinsic(Intrinsic::amdgcn_dispatch_id, {});
  case Primitive::TotalSharedSize:
    return totalSharedSize();
  case Primitive::DynamicSharedSize: {
    if (!isKernel(F))
      return refuse(Call,
                    "%dynamic_smem_size in a function that can't be inlined");
    Value *Total = totalSharedSize();
    return B.CreateSub(
        Total, B.CreateIntrinsic(Intrinsic::amdgcn_groupstaticsize, {}));
  }
  // The cycle counter has only 20 bits on some chips.
  case Primitive::Clock:
  case Primitive::GlobalTimer:
    return B.CreateMul(B.CreateIntrinsic(Intrinsic::readsteadycounter, {}),
                       B.getInt64(NanosecondsPerTick));
  case Primitive::IsSpace:
    return isInSpace(Call.getArgOperand(0), getImmediate(Call, 1));
  default:
    return refuse(Call, "this operation");
  }
}

//===----------------------------------------------------------------------===//
// Collectives
//===----------------------------------------------------------------------===//

Value *PrimitiveLowering::reduce(Value *Members, Value *V, ReduceOp Op) {
  auto Combine = [&](Value *X, Value *Y, Value *) {
    switch (Op) {
    case ReduceOp::Add:
      return B.CreateAdd(X, Y);
    case ReduceOp::SMin:
      return B.CreateBinaryIntrinsic(Intrinsic::smin, X, Y);
    case ReduceOp::SMax:
      return B.CreateBinaryIntrinsic(Intrinsic::smax, X, Y);
    case ReduceOp::UMin:
      return B.CreateBinaryIntrinsic(Intrinsic::umin, X, Y);
    case ReduceOp::UMax:
      return B.CreateBinaryIntrinsic(Intrinsic::umax, X, Y);
    case ReduceOp::And:
      return B.CreateAnd(X, Y);
    case ReduceOp::Or:
      return B.CreateOr(X, Y);
    case ReduceOp::Xor:
      return B.CreateXor(X, Y);
    }
    llvm_unreachable("unknown reduction");
  };
  // With the other operations, a lane's own value may count twice.
  bool StartsEmpty = Op == ReduceOp::Add || Op == ReduceOp::Xor;
  return B.foldMembers(Members, V, StartsEmpty ? B.getInt32(0) : V, Combine);
}

/// checkSyncs() has seen to it that the members are here or have exited.
Value *PrimitiveLowering::lowerCollective(CallInst &Call, Primitive P) {
  SmallVector<Value *> Args(Call.args());
  switch (P) {
  case Primitive::ActiveMask:
    return B.warpPart(B.ballot(B.getTrue()));
  case Primitive::WarpSync:
    B.waveBarrier();
    return nullptr;
  case Primitive::Ballot:
    return B.CreateAnd(B.warpPart(B.ballot(Args[1])), Args[0]);
  case Primitive::Shuffle: {
    Value *IsAbsent = B.CreateTrunc(B.CreateLShr(B.CreateNot(Args[0]), Args[2]),
                                    B.getInt1Ty());
    return B.CreateSelect(IsAbsent, B.getInt32(0),
                          B.readInWarp(Args[1], Args[2]));
  }
  case Primitive::Match:
    return B.foldMembers(Args[0], Args[1], B.getInt32(0),
                         [&](Value *Alike, Value *Theirs, Value *Bit) {
                           Value *IsSame = B.CreateICmpEQ(Theirs, Args[1]);
                           return B.CreateSelect(IsSame, B.CreateOr(Alike, Bit),
                                                 Alike);
                         });
  case Primitive::Reduce:
    return reduce(Args[0], Args[1], ReduceOp(getImmediate(Call, 2)));
  default:
    return refuse(Call, "this operation");
  }
}

/// Returns the result, which matters only if \p Call has one.
Value *PrimitiveLowering::lower(CallInst &Call, Primitive P) {
  if (Call.isConvergent() && !isKernel(F) && !isWarpRoutine(&F))
    return refuse(
        Call, "a barrier or collective in a function that can't be inlined");
  auto Pointer = [&](unsigned Index) {
    return B.CreateIntToPtr(Call.getArgOperand(Index), B.getPtrTy());
  };
  switch (P) {
  case Primitive::Yield:
    return B.CreateIntrinsic(Intrinsic::amdgcn_s_sleep, B.getInt32(1));
  case Primitive::AssertFail:
    callDeviceRoutine(
        B, "assertfail", B.getVoidTy(),
        {Pointer(0), Pointer(1), Call.getArgOperand(2), Pointer(3)});
    [[fallthrough]];
  case Primitive::Trap:
    return B.CreateIntrinsic(Intrinsic::trap, {});
  // Only a whole wave can end from within a call.
  case Primitive::Exit:
    return refuse(Call, "exit from a function that can't be inlined");
  case Primitive::Printf:
    return callDeviceRoutine(B, "vprintf", B.getInt32Ty(),
                             {Pointer(0), Pointer(1)});
  // It would take ROCm's device library.
  case Primitive::Malloc:
    return refuse(Call, "the device heap");
  // With no heap, it can only be given null. Every virtual destructor calls it.
  case Primitive::Free:
    return nullptr;
  default:
    return Call.isConvergent() ? lowerCollective(Call, P)
                               : readRegister(Call, P);
  }
}

void PrimitiveLowering::run() {
  for (auto [Call, P] : collectPrimitiveCalls(F)) {
    B.SetInsertPoint(Call);
    Value *Result = lower(*Call, P);
    if (!Call->use_empty())
      replaceAndName(*Call, *Result);
    Call->eraseFromParent();
  }
}

void lowerPrimitives(Function &F, unsigned WaveSize, Diagnostics &Diags) {
  PrimitiveLowering(F, WaveSize, Diags).run();
}

} // namespace ptx2ir::amdgpu
