//===- HoldLoads.cpp - Keeping loads on their side of a fence -------------===//
//
// LLVM 22's MachineSink moves a load to a later block unless a store follows it
// in its own, and takes neither a fence nor a barrier for one (LLVM issue
// 181708). The load then sees what other waves write after the barrier. An
// empty asm that clobbers memory does count as a store.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

void ptx2ir::amdgpu::holdLoads(Function &F) {
  for (Instruction &I : instructions(F)) {
    auto *Fence = dyn_cast<FenceInst>(&I);
    if (!Fence || !isReleaseOrStronger(Fence->getOrdering()))
      continue;
    IRBuilder<> B(Fence);
    CallInst *Store =
        B.CreateCall(InlineAsm::get(FunctionType::get(B.getVoidTy(), false), "",
                                    "~{memory}", /*hasSideEffects=*/true));
    // If it were a store in the IR too, no later load could be a scalar one.
    Store->setOnlyAccessesInaccessibleMemory();
    Store->setDoesNotThrow();
  }
}
