//===- Accesses.cpp - What an instruction does to memory that others see --===//

#include "ptx2ir/Analysis/Accesses.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace ptx2ir;

static void addPlace(VisibleAccess &Access, const Value *Pointer) {
  if (isa<AllocaInst>(getUnderlyingObject(Pointer)))
    return;
  switch (Pointer->getType()->getPointerAddressSpace()) {
  case AddressSpace::Local:
  case AddressSpace::Const:
  case AddressSpace::Param:
    break;
  case AddressSpace::Shared:
    Access.InBlock = true;
    break;
  case AddressSpace::Global:
    Access.Outside = true;
    break;
  default:
    Access.InBlock = Access.Outside = true;
  }
}

static VisibleAccess classifyCall(const CallInst &Call) {
  VisibleAccess Access{Call.mayReadFromMemory(), Call.mayWriteToMemory()};
  std::optional<Primitive> P = getPrimitive(&Call);
  if (P) {
    Access = {readsMemory(*P), writesMemory(*P)};
    Access.IsFresh = getMemoryUse(*P) == MemoryUse::Polls;
  }
  bool HasPointers = false;
  for (const Value *Argument : Call.args())
    if (Argument->getType()->isPointerTy()) {
      HasPointers = true;
      addPlace(Access, Argument);
    }
  // Other calls get their addresses as integers.
  bool ShowsAddresses =
      P ? HasPointers
        : isa<IntrinsicInst>(Call) || Call.onlyAccessesInaccessibleMemory();
  if (!ShowsAddresses) {
    Access.InBlock = true;
    // The runtime's own state is the cluster's.
    Access.Outside = !(P && isServed(*P) && Access.IsFresh);
  }
  return Access;
}

VisibleAccess ptx2ir::classifyAccess(const Instruction &I) {
  VisibleAccess Access;
  if (const auto *Call = dyn_cast<CallInst>(&I)) {
    Access = classifyCall(*Call);
  } else if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I) &&
             !I.hasMetadata(LLVMContext::MD_invariant_load)) {
    Access = {!isa<StoreInst>(I), !isa<LoadInst>(I)};
    Access.IsFresh = (I.isAtomic() || I.isVolatile()) && !I.use_empty();
    addPlace(Access, I.getOperand(isa<StoreInst>(I)));
  }
  return Access && (Access.InBlock || Access.Outside) ? Access
                                                      : VisibleAccess();
}

bool ptx2ir::refreshesLoads(const Instruction &I) {
  return isa<FenceInst>(I) || getPrimitive(&I) == Primitive::Yield;
}
