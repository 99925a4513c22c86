//===- Inline.cpp - Flattening the call graph -----------------------------===//
//
// A call is costly once threads are vector lanes, and hides what is uniform, so
// this inlines all it can, callees first, with no cost model but a size limit.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Transforms/Inline.h"
#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/IR/Functions.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace ptx2ir;

/// Even what has to be inlined stops here, as a call tree can be exponential.
static constexpr unsigned MaxSize = 500'000;

static SmallVector<CallInst *> collectCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      Calls.push_back(Call);
  return Calls;
}

/// Returns the calls that came with the callee.
static SmallVector<CallBase *, 8> inlineCall(CallInst &Call) {
  WeakTrackingVH Result(&Call);
  std::string Name = Call.getName().str();
  InlineFunctionInfo Info;
  InlineFunction(Call, Info, /*MergeAttributes=*/false, /*CalleeAAR=*/nullptr,
                 /*InsertLifetime=*/false);
  if (auto *I = dyn_cast_or_null<Instruction>(Result); I && !I->hasName())
    I->setName(Name);
  return Info.InlinedCallSites;
}

static void narrowConvergence(Module &M, const FunctionSet &Convergent) {
  bool ThroughPointers = any_of(
      Convergent, [](const Function *F) { return F->hasAddressTaken(); });
  for (Function &F : M) {
    if (!Convergent.contains(&F))
      F.setNotConvergent();
    if (!ThroughPointers)
      for (CallInst *Call : collectCalls(F))
        Call->setNotConvergent();
  }
}

static void returnInsteadOfExit(Function &Kernel) {
  for (auto [Call, P] : collectPrimitiveCalls(Kernel)) {
    if (P != Primitive::Exit)
      continue;
    auto *End = cast<UnreachableInst>(Call->getNextNode());
    IRBuilder<>(Call->getParent())
        .CreateRetVoid()
        ->setDebugLoc(Call->getDebugLoc());
    End->eraseFromParent();
    Call->eraseFromParent();
  }
}

void ptx2ir::inlineFunctions(Module &M, unsigned SizeBudget) {
  FunctionSet Convergent = findCallers(M, [](const Function &F) {
    return F.isDeclaration() && F.isConvergent();
  });
  FunctionSet Exiting = findCallers(
      M, [](const Function &F) { return getPrimitive(&F) == Primitive::Exit; });
  narrowConvergence(M, Convergent);

  SmallVector<std::pair<Function *, bool>> CalleesFirst;
  {
    CallGraph Graph(M);
    for (auto SCC = scc_begin(&Graph); !SCC.isAtEnd(); ++SCC)
      for (CallGraphNode *Node : *SCC)
        if (Function *F = Node->getFunction();
            F && !F->isDeclaration() && !isBuiltin(F))
          CalleesFirst.emplace_back(F, SCC.hasCycle());
  }

  DenseMap<const Function *, unsigned> SizeOfInlinable;
  for (auto [F, IsRecursive] : CalleesFirst) {
    unsigned Size = F->getInstructionCount();
    // Inlining splits the block, which is cheap only near its end.
    SmallVector<CallInst *> Calls = collectCalls(*F);
    for (CallInst *Call : reverse(Calls)) {
      auto Callee = SizeOfInlinable.find(Call->getCalledFunction());
      if (Callee == SizeOfInlinable.end())
        continue;
      bool IsNeeded =
          Convergent.contains(Callee->first) || Exiting.contains(Callee->first);
      if (Size + Callee->second <=
          std::max(SizeBudget, IsNeeded ? MaxSize : 0)) {
        Size += Callee->second;
        inlineCall(*Call);
      }
    }
    if (isKernel(*F))
      returnInsteadOfExit(*F);
    else if (!IsRecursive && !isWarpRoutine(F))
      SizeOfInlinable[F] = Size;
  }
}

bool ptx2ir::inlineBuiltins(Function &F) {
  bool Changed = false;
  for (SmallVector<CallInst *> Calls = collectCalls(F); !Calls.empty();) {
    CallInst *Call = Calls.pop_back_val();
    if (isBuiltin(Call)) {
      // One builtin may leave calls of others.
      for (CallBase *Inner : inlineCall(*Call))
        Calls.push_back(cast<CallInst>(Inner));
      Changed = true;
    }
  }
  return Changed;
}
