//===- MatrixCores.cpp - Matrix products on the machine's own units -------===//
//
// Each product fetches its operands in the machine's layout, and its result is
// converted back to PTX's. Products use neither that result nor the loads that
// they have made afresh, so in a kernel's main loop both end up dead.
//
//===----------------------------------------------------------------------===//

#include "../Passes.h"
#include "Apart.h"
#include "Fragments.h"
#include "Products.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

namespace {
class ProductLowering {
public:
  ProductLowering(Function &F, Cores Kind)
      : F(F), Kind(Kind), B(F.getContext(), getWaveSize(Kind)), Dominators(F),
        Loops(Dominators), Warps(F, WarpSize), Waves(F, getWaveSize(Kind)),
        Matrices(B, Loops, Warps, Waves) {}

  void run(PassRunner &Passes);

private:
  struct Planned : Product {
    UnitProduct Plan;
    BasicBlock *Block;
    /// D in the machine's layout.
    SmallVector<WeakVH, 8> Sums = {};
    WeakVH Apart = {};
    /// For each call, what it returns.
    SmallVector<Value *, 2> Results = {};

    Fragments::Fragment operand(Operand Which) const {
      return {Operands[Which], Plan.layoutOf(Which)};
    }
  };

  OtherWarp findOtherWarp(const BasicBlock *BB) const;
  void lower(Planned &P);
  void replaceCalls(const Planned &P);
  void hold(BasicBlock *BB, ArrayRef<WeakVH> Sums);

  Function &F;
  Cores Kind;
  LaneBuilder B;
  DominatorTree Dominators;
  LoopInfo Loops;
  Presence Warps, Waves;
  Fragments Matrices;
  SmallPtrSet<BasicBlock *, 8> Held;
};
} // namespace

OtherWarp ProductLowering::findOtherWarp(const BasicBlock *BB) const {
  if (getWaveSize(Kind) == WarpSize)
    return OtherWarp::Gone;
  if (Waves.hasBystanders(BB))
    return OtherWarp::Waiting;
  std::optional<Dim3> Block = getLaunchBounds(F).RequiredBlock;
  bool FillsWaves = Block && Block->volume() % getWaveSize(Kind) == 0;
  return FillsWaves && Waves.isTogether(BB) ? OtherWarp::Present
                                            : OtherWarp::Gone;
}

void ProductLowering::lower(Planned &P) {
  B.SetInsertPoint(P.Calls.front());
  std::array<Words, 3> Operands;
  for (Operand Which : {OpA, OpB, OpC})
    Operands[Which] = Matrices.fetch(P.operand(Which));
  Words D;
  if (findOtherWarp(P.Block) == OtherWarp::Waiting) {
    P.Apart = callApart(B, Kind, P.Form, Operands);
    for (unsigned Index : seq(P.Plan.layoutOf(OpD).Machine.wordCount()))
      D.push_back(B.CreateExtractValue(P.Apart, Index));
  } else {
    D = P.Plan.emit(B, Operands);
  }
  Matrices.define(P.operand(OpD), D);
  P.Sums.append(D.begin(), D.end());

  Halves Parts;
  for (Value *Word : B.toPtx(D, P.Plan.layoutOf(OpD)))
    Parts.insert(Parts.end(), {{Word, 0}, {Word, 16}});
  for (CallInst *Call : P.Calls) {
    size_t First =
        find(P.Operands[OpD], Half{Call, 0}) - P.Operands[OpD].begin();
    P.Results.push_back(
        assemble(B, ArrayRef(Parts).drop_front(First), Call->getType()));
  }
}

void ProductLowering::replaceCalls(const Planned &P) {
  for (auto [Call, Result] : zip_equal(P.Calls, P.Results)) {
    WeakVH Factors[] = {Call->getArgOperand(OpA), Call->getArgOperand(OpB)};
    Call->replaceAllUsesWith(Result);
    Call->eraseFromParent();
    for (Value *Factor : Factors)
      if (Factor && Factor->use_empty())
        cast<Instruction>(Factor)->eraseFromParent();
  }
}

/// An empty assembly statement stops two things. LLVM lets a wave run through a
/// short block with no lane active, where a matrix instruction would still
/// write its registers. And it sinks a WMMA to a later block that uses \p Sums,
/// which keeps all its factors live.
void ProductLowering::hold(BasicBlock *BB, ArrayRef<WeakVH> Sums) {
  SmallVector<Value *> Leaving;
  for (Value *Sum : Sums)
    if (Sum && getWaveSize(Kind) == WarpSize &&
        any_of(Sum->users(), [&](const User *U) {
          return isa<PHINode>(U) || cast<Instruction>(U)->getParent() != BB;
        }))
      Leaving.push_back(Sum);
  if (!Held.insert(BB).second && Leaving.empty())
    return;
  SmallVector<Type *> Types(Leaving.size(), B.getInt32Ty());
  B.SetInsertPoint(BB->getTerminator());
  B.CreateCall(InlineAsm::get(
                   FunctionType::get(B.getVoidTy(), Types, false), "",
                   llvm::join(SmallVector<StringRef>(Types.size(), "v"), ","),
                   /*hasSideEffects=*/true),
               Leaving)
      ->setConvergent();
}

void ProductLowering::run(PassRunner &Passes) {
  std::vector<Planned> Products;
  for (BasicBlock *BB : ReversePostOrderTraversal(&F))
    for (const Product &P : findProducts(*BB)) {
      Products.push_back({P, {Kind, P.Form, findOtherWarp(BB)}, BB});
      Matrices.announce(Products.back().operand(OpD));
    }
  for (Planned &P : Products)
    lower(P);
  Matrices.finish();
  for (const Planned &P : Products)
    replaceCalls(P);
  // Unlike ADCE, this leaves the branches alone.
  Passes.run(F, "bdce");
  for (const Planned &P : Products)
    hold(P.Block, P.Sums);
  for (const Planned &P : Products)
    if (P.Apart)
      addShortcut(B, Kind, P.Form, *cast<CallInst>(P.Apart));
}

/// Beside such short products, a call would cost more than a load or store of a
/// fragment does, as the sums would have to make room for it.
static void inlineTransfers(Function &Kernel) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(Kernel))
    if (isWarpRoutine(&I))
      Calls.push_back(cast<CallInst>(&I));
  for (CallInst *Call : Calls) {
    InlineFunctionInfo Info;
    if (getTileLoad(Call) && Call->use_empty())
      Call->eraseFromParent();
    else if (any_of(instructions(Call->getCalledFunction()),
                    IsaPred<LoadInst, StoreInst>))
      InlineFunction(*Call, Info);
  }
}

void useMatrixCores(Function &F, const TargetMachine &Machine,
                    PassRunner &Passes) {
  std::optional<Cores> Kind = findCores(*Machine.getMCSubtargetInfo());
  if (!Kind || none_of(instructions(F), [](const Instruction &I) {
        return getProduct(&I).has_value();
      }))
    return;
  Passes.run(F, "lcssa");
  ProductLowering(F, *Kind).run(Passes);
  if (isKernel(F))
    inlineTransfers(F);
}

} // namespace ptx2ir::amdgpu
