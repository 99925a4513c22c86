//===- ClusterSpace.cpp - The cluster's memory and scope as the block's ---===//

#include "Expander.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;

/// Replaces operand \p Index of the call, and returns whether it differs.
static bool setOperand(Expander &B, unsigned Index, unsigned Value) {
  bool Differs = B.constant(Index) != Value;
  B.Call.setArgOperand(Index, B.getInt32(Value));
  return Differs;
}

static bool narrowConstants(Expander &B, Primitive P) {
  switch (P) {
  case Primitive::IsSpace:
    return B.constant(1) == AddressSpace::SharedCluster &&
           setOperand(B, 1, AddressSpace::Shared);
  case Primitive::MbarrierExpect:
  case Primitive::MbarrierComplete:
  case Primitive::MbarrierArrive:
  case Primitive::MbarrierTest:
  case Primitive::MbarrierTestParity: {
    unsigned Flags = B.Call.arg_size() - 1;
    return setOperand(B, Flags,
                      B.constant(Flags) & ~MbarrierFlag::ClusterScope);
  }
  default:
    return false;
  }
}

static Type *narrow(Type *Ty) {
  return Ty->isPointerTy() &&
                 Ty->getPointerAddressSpace() == AddressSpace::SharedCluster
             ? PointerType::get(Ty->getContext(), AddressSpace::Shared)
             : Ty;
}

static Constant *narrow(Constant *C) {
  Type *Ty = narrow(C->getType());
  auto *Expression = dyn_cast<ConstantExpr>(C);
  // No variable is in the cluster's space, so that leaves null and poison.
  if (!Expression)
    return Ty == C->getType() ? C : Constant::getNullValue(Ty);
  SmallVector<Constant *> Operands;
  for (Value *Operand : Expression->operands())
    Operands.push_back(narrow(cast<Constant>(Operand)));
  if (Expression->isCast() && Operands.front()->getType() == Ty)
    return Operands.front();
  return Expression->getWithOperands(Operands, Ty);
}

/// What replaces \p I now that its pointers have other types, if anything must.
static Value *mend(Instruction &I) {
  if (isa<AddrSpaceCastInst>(I) && I.getOperand(0)->getType() == I.getType())
    return I.getOperand(0);
  auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || all_of(Call->getFunctionType()->params(),
                      [](Type *Ty) { return narrow(Ty) == Ty; }))
    return nullptr;
  // Other functions take only integers.
  IRBuilder<> B(Call);
  SmallVector<Value *> Args(Call->args());
  if (std::optional<Primitive> P = getPrimitive(Call))
    return createPrimitive(B, *P, Args);
  return B.CreateIntrinsic(Call->getType(), Call->getIntrinsicID(), Args);
}

bool ptx2ir::narrowClusterSpace(Function &F) {
  LLVMContext &Context = F.getContext();
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    if (Type *Ty = narrow(I.getType()); Ty != I.getType()) {
      I.mutateType(Ty);
      Changed = true;
    }
    for (Use &Operand : I.operands())
      if (auto *C = dyn_cast<Constant>(Operand))
        if (Constant *Narrow = narrow(C); Narrow != C) {
          Operand = Narrow;
          Changed = true;
        }
    if (I.isAtomic() && getAtomicSyncScopeID(&I) ==
                            Context.getOrInsertSyncScopeID(ClusterScope)) {
      setAtomicSyncScopeID(&I, Context.getOrInsertSyncScopeID(BlockScope));
      Changed = true;
    }
  }
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (Value *New = Changed ? mend(I) : nullptr) {
      I.replaceAllUsesWith(New);
      I.eraseFromParent();
    }
  return expandEach(F, narrowConstants) || Changed;
}
