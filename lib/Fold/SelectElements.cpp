//===- SelectElements.cpp - Small local arrays without gathers ------------===//
//
// Where lanes index a small array differently, comparing the index with each
// element's costs less than a gather or scatter, and may leave the whole array
// in registers.
//
//===----------------------------------------------------------------------===//

#include "LaneAnalysis.h"
#include "Prepare.h"

#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace ptx2ir::fold {

static void selectElement(Instruction &Access, AllocaInst &Array, Value *Offset,
                          unsigned Count, unsigned Size) {
  IRBuilder<> B(&Access);
  Type *T = getLoadStoreType(&Access);
  Value *Loaded = Constant::getNullValue(T);
  for (unsigned Index : seq(Count)) {
    Value *Position = B.getInt32(Index * Size);
    Value *Pointer = B.CreatePtrAdd(&Array, Position);
    Value *Chosen = B.CreateICmpEQ(Offset, Position);
    Value *Element = B.CreateLoad(T, Pointer);
    if (isa<StoreInst>(Access))
      B.CreateStore(B.CreateSelect(Chosen, Access.getOperand(0), Element),
                    Pointer);
    else
      Loaded = B.CreateSelect(Chosen, Element, Loaded);
  }
  if (isa<LoadInst>(Access))
    Access.replaceAllUsesWith(Loaded);
  Access.eraseFromParent();
}

bool selectElements(Function &Thread, const FoldOptions &Options) {
  struct Candidate {
    Instruction *Access;
    AllocaInst *Array;
    Value *Offset;
    unsigned Count, Size;
  };
  const DataLayout &Layout = Thread.getDataLayout();
  SmallVector<Candidate> Candidates;
  for (Instruction &I : Thread.getEntryBlock()) {
    auto *Array = dyn_cast<AllocaInst>(&I);
    if (!Array || !Array->isStaticAlloca())
      continue;
    for (Use *U : findAccesses(*Array).value_or(SmallVector<Use *>())) {
      auto *Access = cast<Instruction>(U->getUser());
      auto *Element = dyn_cast<GetElementPtrInst>(U->get());
      unsigned Size = Layout.getTypeAllocSize(getLoadStoreType(Access));
      uint64_t Count = *Array->getAllocationSize(Layout) / Size;
      if (Element && !Element->hasAllConstantIndices() &&
          Count <= tuning().MaxSelectedElements)
        Candidates.push_back(
            {Access, Array, Element->getOperand(1), unsigned(Count), Size});
    }
  }
  if (Candidates.empty())
    return false;

  LaneAnalysis Analysis(Thread, Options);
  erase_if(Candidates,
           [&](const Candidate &C) { return Analysis.isUniform(C.Offset); });
  // An offset may be what another candidate loads.
  for (const Candidate &C : Candidates)
    selectElement(
        *C.Access, *C.Array,
        cast<User>(getLoadStorePointerOperand(C.Access))->getOperand(1),
        C.Count, C.Size);
  return !Candidates.empty();
}

} // namespace ptx2ir::fold
