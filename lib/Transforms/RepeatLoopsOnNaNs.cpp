//===- RepeatLoopsOnNaNs.cpp - One test for a loop of f64 operations ------===//
//
// A loop that writes nothing, and never looks at a NaN's bits, takes the same
// course with the rules and without them. What comes out differs only where it
// is a NaN. So the loop runs without them, and in that case a copy that has
// them starts over.
//
//===----------------------------------------------------------------------===//

#include "NaNUses.h"

#include "ptx2ir/IR/Blocks.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace ptx2ir;

/// In instructions. In a longer loop, tests of chains cost little.
static constexpr unsigned MaxLoopSize = 400;

namespace {
/// A loop that can run without its rules.
struct Candidate {
  Loop *L;
  SmallVector<GangNaNRule *> Rules;
  /// The rules and their copies.
  SetVector<Value *> Unsettled;

  explicit Candidate(Loop *L) : L(L) {}
  bool qualify();
  void repeat();
};
} // namespace

bool Candidate::qualify() {
  unsigned Size = 0;
  for (BasicBlock *BB : L->blocks())
    for (Instruction &I : *BB) {
      if (++Size > MaxLoopSize || mayChangeMemory(I))
        return false;
      if (auto *Rule = dyn_cast<GangNaNRule>(&I))
        Rules.push_back(Rule);
    }
  Unsettled.insert_range(Rules);
  for (unsigned Next = 0; Next != Unsettled.size(); ++Next)
    for (Use &U : Unsettled[Next]->uses()) {
      auto *User = cast<Instruction>(U.getUser());
      if (!L->contains(User) || isa<GangNaNRule>(User) || isBlindToNaNs(U))
        continue;
      if (!passesNaNsOn(U) || User->getType() != U->getType())
        return false;
      Unsettled.insert(User);
    }
  return !Rules.empty() && L->getUniqueExitBlock();
}

void Candidate::repeat() {
  BasicBlock *Exit = L->getUniqueExitBlock();
  BasicBlock *Before = L->getLoopPredecessor();
  BasicBlock *After = Exit->splitBasicBlock(Exit->getFirstNonPHIIt());

  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Blocks(L->blocks());
  Blocks.push_back(Exit);
  SmallVector<BasicBlock *> Copies = copyBlocks(Blocks, ".nans", Map, Before);
  Copies.front()->replacePhiUsesWith(Before, Exit);

  // Where lanes leave one by one, those that are off keep their values.
  Value *Mask = Rules.front()->mask();
  if (!L->isLoopInvariant(Mask) ||
      any_of(Rules, [&](GangNaNRule *Rule) { return Rule->mask() != Mask; }))
    Mask = ConstantInt::getTrue(Mask->getType());

  SmallVector<MaskedValue> Tested;
  for (PHINode &Phi : Exit->phis()) {
    auto *Either = PHINode::Create(Phi.getType(), 2, "", After->begin());
    Either->addIncoming(Map[&Phi], Copies.back());
    Phi.replaceAllUsesWith(Either);
    Either->addIncoming(&Phi, Exit);
    if (any_of(Phi.incoming_values(),
               [&](Value *V) { return Unsettled.contains(V); }))
      Tested.push_back({&Phi, Mask});
  }
  Exit->getTerminator()->eraseFromParent();
  IRBuilder<> B(Exit);
  branchOnNaNs(B, Tested, Copies.front(), After);
  for (GangNaNRule *Rule : Rules)
    Rule->drop();
}

void ptx2ir::repeatLoopsOnNaNs(Function &F) {
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  SmallVector<Loop *> Chosen, Worklist(Loops.begin(), Loops.end());
  while (!Worklist.empty()) {
    Loop *L = Worklist.pop_back_val();
    if (!Candidate(L).qualify()) {
      append_range(Worklist, L->getSubLoops());
      continue;
    }
    if (!L->getLoopPreheader())
      InsertPreheaderForLoop(L, &Dominators, &Loops, nullptr, false);
    formDedicatedExitBlocks(L, &Dominators, &Loops, nullptr, false);
    Chosen.push_back(L);
  }
  for (Loop *L : Chosen)
    formLCSSARecursively(*L, Dominators, &Loops, nullptr);
  for (Loop *L : Chosen)
    if (Candidate Ready(L); Ready.qualify())
      Ready.repeat();
}
