//===- Traps.cpp - Traps that happen at once, and that compile ------------===//

#include "DeviceRoutines.h"
#include "Lockstep.h"
#include "Passes.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Reachability.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// In instructions, from the branch that decides on a trap.
static constexpr unsigned LongestWayToTrap = 500;

static bool isIntrinsic(const Instruction *I, Intrinsic::ID ID) {
  const auto *Call = dyn_cast_if_present<IntrinsicInst>(I);
  return Call && Call->getIntrinsicID() == ID;
}

static bool isBarrier(const Instruction &I) {
  return isIntrinsic(&I, Intrinsic::amdgcn_s_barrier);
}

static bool isConvergent(const Instruction &I) {
  return isa<CallInst>(I) && cast<CallInst>(I).isConvergent();
}

/// The blocks in which a loop may be looking for what another thread writes.
static SmallVector<BasicBlock *> findPolls(Function &Kernel) {
  SmallVector<BasicBlock *> Polls;
  for (auto SCC = scc_begin(&Kernel); !SCC.isAtEnd(); ++SCC)
    if (SCC.hasCycle())
      copy_if(*SCC, std::back_inserter(Polls), [](const BasicBlock *BB) {
        return any_of(*BB, [](const Instruction &I) {
          return I.isVolatile() || I.isAtomic() ||
                 isIntrinsic(&I, Intrinsic::amdgcn_s_sleep);
        });
      });
  return Polls;
}

/// The blocks from which a lane can only trap, and needs no other lane to.
static SmallPtrSet<BasicBlock *, 8> findDoomed(Function &Kernel,
                                               ArrayRef<BasicBlock *> Polls) {
  ReachedBlocks Spared;
  for (BasicBlock *BB : Polls)
    addReaching(BB, Spared);
  for (BasicBlock &BB : Kernel)
    if (any_of(BB, isBarrier) ||
        (succ_empty(&BB) &&
         !isIntrinsic(BB.getTerminator()->getPrevNode(), Intrinsic::trap)))
      addReaching(&BB, Spared);
  SmallPtrSet<BasicBlock *, 8> Doomed;
  for (BasicBlock &BB : Kernel)
    if (!Spared.contains(&BB))
      Doomed.insert(&BB);
  return Doomed;
}

static bool mayPrint(const BasicBlock *BB) {
  return any_of(*BB, [](const Instruction &I) {
    return isa<CallInst>(I) && !isa<IntrinsicInst>(I);
  });
}

/// LLVM may hold the lanes that are to trap until the others have returned. But
/// those may be waiting for them, or miss them at a barrier and trap before
/// they have said why. So there a trap becomes a call that seems to return, on
/// a path that joins the others at once. It costs the registers that live
/// across it.
void trapInPlace(Function &F) {
  if (!isKernel(F))
    return;
  SmallVector<BasicBlock *> Polls = findPolls(F);
  SmallPtrSet<BasicBlock *, 8> Doomed = findDoomed(F, Polls);
  if (Polls.empty() &&
      (none_of(Doomed, mayPrint) || none_of(instructions(F), isConvergent)))
    return;

  SmallVector<std::pair<BranchInst *, unsigned>> Partings;
  IRBuilder<> B(F.getContext());
  for (BasicBlock &BB : F) {
    Instruction *Last = BB.getTerminator();
    if (Doomed.contains(&BB) && succ_empty(&BB)) {
      B.SetInsertPoint(Last);
      Instruction *Trap = Last->getPrevNode();
      callDeviceRoutine(B, "trap", B.getVoidTy())
          ->copyMetadata(*Trap, LLVMContext::MD_annotation);
      Trap->eraseFromParent();
      B.CreateRetVoid();
      Last->eraseFromParent();
    } else if (auto *Branch = dyn_cast<BranchInst>(Last);
               Branch && Branch->isConditional()) {
      for (unsigned Side : {0, 1})
        if (Doomed.contains(Branch->getSuccessor(Side)) &&
            !Doomed.contains(Branch->getSuccessor(1 - Side)))
          Partings.emplace_back(Branch, Side);
    }
  }

  for (auto [Branch, Side] : Partings) {
    BasicBlock *Before = Branch->getParent();
    SmallVector<BasicBlock *> Way(depth_first(Branch->getSuccessor(Side)));
    size_t Size = 0;
    for (const BasicBlock *BB : Way)
      Size += BB->size();
    if (Size > LongestWayToTrap)
      continue;
    BasicBlock *Join = SplitBlockPredecessors(Branch->getSuccessor(1 - Side),
                                              Before, ".untrapped");
    // So that no optimization leads the two paths apart again.
    B.SetInsertPoint(Join->getTerminator());
    B.CreateIntrinsic(Intrinsic::amdgcn_wave_barrier, {});
    Branch->setSuccessor(Side, copyTail(Way, Before, Join));
    Way.front()->removePredecessor(Before, /*KeepOneInputPHIs=*/true);
  }
  EliminateUnreachableBlocks(F);
}

/// A trap takes no operand, and several may become one. A label stays on its
/// own path, and shows in a disassembly. Without an instruction of its own, it
/// could have the address of a trap that other paths share.
void labelTraps(Function &F) {
  for (Instruction &I : instructions(F))
    if (MDNode *Note = I.getMetadata(LLVMContext::MD_annotation);
        Note &&
        (isIntrinsic(&I, Intrinsic::trap) || callsDeviceRoutine(I, "trap"))) {
      IRBuilder<> B(&I);
      StringRef Reason = cast<MDString>(Note->getOperand(0))->getString();
      B.CreateCall(InlineAsm::get(
          FunctionType::get(B.getVoidTy(), false),
          ("\"trap ${:uid}: " + Reason + "\": s_nop 0").str(), "",
          /*hasSideEffects=*/true));
    }
}

/// On gfx11 LLVM follows a trap with a loop that halts the wave. If the trap
/// ends a block with no successors, LLVM 22 then skips the function's later
/// blocks as it expands pseudo-instructions. The object writer aborts at those,
/// and assembly lacks them (llvm-project pull request 174774). A function that
/// only traps has no later blocks.
void outlineTraps(Module &M, const TargetMachine &Machine) {
  Function *Trap = Intrinsic::getDeclarationIfExists(&M, Intrinsic::trap);
  if (!Trap || Trap->use_empty() ||
      !Machine.getMCSubtargetInfo()->checkFeatures(
          "+priv-enabled-trap2-nop-bug"))
    return;
  Function *Outlined = Function::Create(
      Trap->getFunctionType(), GlobalValue::InternalLinkage, "ptx.halt", M);
  for (Attribute::AttrKind Kind :
       {Attribute::Cold, Attribute::NoInline, Attribute::NoRecurse,
        Attribute::NoReturn, Attribute::NoUnwind})
    Outlined->addFnAttr(Kind);
  Trap->replaceAllUsesWith(Outlined);
  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Outlined));
  B.CreateCall(Trap);
  B.CreateUnreachable();
}

} // namespace ptx2ir::amdgpu
