//===- Windows.cpp - Where the 32-bit address spaces lie in flat memory ---===//

#include "Windows.h"

#include "ptx2ir/IR/Neutral.h"

using namespace llvm;

namespace ptx2ir::flat {

Value *Windows::windowBase(Builder &B, unsigned Space) const {
  if (Space != AddressSpace::Const)
    return launchBase(B, Space);
  if (GlobalVariable *Window = Variables.constantWindow())
    return Window;
  return ConstantPointerNull::get(B.getPtrTy());
}

Value *Windows::windowSize(Builder &B, unsigned Space) const {
  if (Space != AddressSpace::Const)
    return launchSize(B, Space);
  return B.getInt32(Variables.constantBytes());
}

Value *Windows::addressOf(Builder &B, const GlobalVariable &V) const {
  if (GlobalVariable *Holder = Variables.farAddressOf(V)) {
    LoadInst *Address = B.CreateLoad(Holder->getValueType(), Holder);
    Address->setMetadata(LLVMContext::MD_invariant_load,
                         MDNode::get(B.getContext(), {}));
    return Address;
  }
  Value *Address = Variables.addressOf(V, Kernel);
  if (V.getAddressSpace() != AddressSpace::Shared)
    return Address;
  if (!Address) {
    Value *End = windowSize(B, AddressSpace::Shared);
    Address = B.CreateSub(End, dynamicSharedSize(B));
  }
  return inOwnBlock(B, Address);
}

Value *Windows::isInSpace(Builder &B, Value *Address, unsigned Space) const {
  Type *I64 = B.getInt64Ty();
  if (Space != AddressSpace::Global) {
    Value *Offset =
        B.CreateSub(Address, B.CreatePtrToInt(windowBase(B, Space), I64));
    Value *End = windowSize(B, Space);
    if (Space == AddressSpace::Shared)
      End = inLastBlock(B, End);
    return B.CreateICmpULT(Offset, B.CreateZExt(End, I64));
  }
  // The parameter window lies within the global one.
  Value *Elsewhere = B.getFalse();
  for (unsigned Other :
       {AddressSpace::Shared, AddressSpace::Local, AddressSpace::Const})
    Elsewhere = B.CreateOr(isInSpace(B, Address, Other), Elsewhere);
  return B.CreateNot(Elsewhere);
}

} // namespace ptx2ir::flat
