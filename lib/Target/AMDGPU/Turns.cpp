//===- Turns.cpp - Lanes of a wave that take turns ------------------------===//
//
// A wave stays in a loop until its last lane has left. If that lane waits for
// one that has left already, it waits for ever. So the loop's back edge is led
// round a whole *zone*: the blocks from where the lanes part to where they have
// nothing more to write.
//
//                                 step = start
//   before                        do {
//   do wait while (busy)     =>     if (step == start) before
//   after                           wait
//                                   if (busy) step = wait; else { after; step =
//                                   end } reconverge
//                                 } while (step != end)
//
// The lanes that this new loop holds up are of no use to anyone.
//
//===----------------------------------------------------------------------===//

#include "Turns.h"
#include "WaveBuilder.h"

#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

using BlockSet = SmallSetVector<BasicBlock *, 16>;

/// The blocks after \p Start that lead to \p Stuck or from which a lane may
/// write. It is empty unless that is entered only from \p Start.
static BlockSet findZone(BasicBlock *Start, const Loop &Stuck,
                         const Bystanders &Others) {
  BlockSet Leading;
  Leading.insert(Stuck.getHeader());
  for (unsigned Next = 0; Next < Leading.size(); ++Next)
    for (BasicBlock *From : predecessors(Leading[Next]))
      if (From != Start)
        Leading.insert(From);

  BlockSet Zone;
  Zone.insert(Start);
  for (unsigned Next = 0; Next < Zone.size(); ++Next)
    for (BasicBlock *To : successors(Zone[Next])) {
      if (!Leading.contains(To) && !Others.mayWriteFrom(To))
        continue;
      // A block that writes and traps has no way on to the next turn.
      if (To == Start || succ_empty(To))
        return {};
      Zone.insert(To);
    }
  for (BasicBlock *BB : drop_begin(Zone))
    if (any_of(predecessors(BB),
               [&](BasicBlock *From) { return !Zone.contains(From); }))
      return {};
  Zone.remove(Start);
  return Zone;
}

/// The loops of \p Zone that may wait, and those of it that are around them.
static LoopSet findLoopsToOpen(const BlockSet &Zone, const LoopSet &Waiting) {
  LoopSet Opened;
  for (const Loop *L : Waiting)
    for (; L && Zone.contains(L->getHeader()); L = L->getParentLoop())
      Opened.insert(L);
  return Opened;
}

/// The `activemask` of which \p Mask is a subset, or null.
static const Instruction *findActiveMask(const Value *Mask) {
  const auto *I = dyn_cast<Instruction>(Mask);
  if (!I || getPrimitive(I) == Primitive::ActiveMask)
    return I;
  if (is_contained({Primitive::Ballot, Primitive::Match}, getPrimitive(I)))
    return findActiveMask(I->getOperand(0));
  if (I->getOpcode() != Instruction::And)
    return nullptr;
  const Instruction *First = findActiveMask(I->getOperand(0));
  return First ? First : findActiveMask(I->getOperand(1));
}

/// Whether \p I is a collective for lanes that have found themselves together
/// since they were last in one of the \p Opened loops.
static bool takesWhoeverComes(const Instruction &I, const LoopSet &Opened) {
  const Instruction *Active =
      isCollective(I) ? findActiveMask(I.getOperand(0)) : nullptr;
  if (!Active)
    return false;
  SmallSetVector<const BasicBlock *, 16> Between;
  Between.insert(I.getParent());
  for (unsigned Next = 0; Next < Between.size(); ++Next) {
    const BasicBlock *BB = Between[Next];
    if (BB == Active->getParent())
      continue;
    if (any_of(Opened, [&](const Loop *L) { return L->getHeader() == BB; }))
      return false;
    Between.insert_range(predecessors(BB));
  }
  return true;
}

/// Whether \p Zone has no place where lanes that used to meet there must still.
static bool allowsTurns(const BlockSet &Zone, const LoopSet &Opened) {
  // The lanes in an innermost opened loop still go round it together. If there
  // is no other to part them first, they also enter it together.
  auto Innermost = to_vector(make_filter_range(Opened, [&](const Loop *L) {
    return none_of(*L,
                   [&](const Loop *Inner) { return Opened.contains(Inner); });
  }));
  // All lanes run any block that follows no opened loop in their first turn.
  BlockSet Later;
  for (const Loop *L : Opened)
    Later.insert(L->getHeader());
  for (unsigned Next = 0; Next < Later.size(); ++Next)
    for (BasicBlock *To : successors(Later[Next]))
      if (Zone.contains(To))
        Later.insert(To);

  for (BasicBlock *BB : Zone) {
    bool IsInStep =
        any_of(Innermost, [&](const Loop *L) { return L->contains(BB); });
    for (const Instruction &I : *BB) {
      if (isBarrier(I))
        return false;
      if ((getProspects(I) & (ReachCollective | ReachRoutine)) &&
          (!IsInStep || Innermost.size() > 1) && !takesWhoeverComes(I, Opened))
        return false;
      // Lanes may count on a write in a later loop, or a later run of this one.
      if (I.isVolatile() && Later.contains(BB) &&
          (!IsInStep || (!isa<LoadInst>(I) && Opened.size() > 1)))
        return false;
    }
  }
  return true;
}

namespace {
class TurnBuilder {
public:
  TurnBuilder(Function &Kernel, unsigned WaveSize)
      : Kernel(Kernel), B(Kernel.getContext(), WaveSize) {}

  void build(BasicBlock *Start, BlockSet Zone, const LoopSet &Opened);

private:
  BasicBlock *createBlock(const Twine &Name) {
    return BasicBlock::Create(B.getContext(), Name, &Kernel);
  }
  void dispatch(BasicBlock *From, unsigned First, unsigned End);
  void restoreSSA();

  Function &Kernel;
  WaveBuilder B;
  /// A lane's step is the index in here of the block where it goes on.
  BlockSet Places;
  AllocaInst *Step = nullptr;
  SmallVector<AllocaInst *> Variables;
};
} // namespace

/// Ends \p From with a branch on the step, which is at least \p First and below
/// \p End.
void TurnBuilder::dispatch(BasicBlock *From, unsigned First, unsigned End) {
  B.SetInsertPoint(From);
  Value *Own = B.CreateLoad(B.getInt32Ty(), Step);
  for (unsigned Index : seq(First + 1, End)) {
    BasicBlock *Other = createBlock("turn.other");
    B.CreateCondBr(B.CreateICmpEQ(Own, B.getInt32(Index)), Places[Index],
                   Other);
    B.SetInsertPoint(Other);
  }
  B.CreateBr(Places[First]);
}

/// A value that lives from one turn to the next no longer dominates its uses.
void TurnBuilder::restoreSSA() {
  DominatorTree Dominators(Kernel);
  SmallVector<Instruction *> Carried;
  for (Instruction &I : instructions(Kernel))
    if (any_of(I.uses(),
               [&](const Use &U) { return !Dominators.dominates(&I, U); }))
      Carried.push_back(&I);
  for (Instruction *I : Carried)
    Variables.push_back(DemoteRegToStack(*I));
  PromoteMemToReg(Variables, Dominators);
}

void TurnBuilder::build(BasicBlock *Start, BlockSet Zone,
                        const LoopSet &Opened) {
  B.SetInsertPointPastAllocas(&Kernel);
  Step =
      Variables.emplace_back(B.CreateAlloca(B.getInt32Ty(), nullptr, "step"));
  Places.insert(Start->splitBasicBlock(Start->getTerminator(), "turn.first"));
  Zone.insert(Places.front());
  for (const Loop *L : Opened)
    Places.insert(L->getHeader());
  unsigned Resumed = Places.size();

  // The back edges of the opened loops, and the edges that leave the zone.
  SmallVector<std::pair<Instruction *, unsigned>> Edges;
  for (BasicBlock *BB : Zone)
    for (auto [Side, To] : enumerate(successors(BB)))
      if (!Zone.contains(To) || any_of(Opened, [&](const Loop *L) {
            return L->getHeader() == To && L->contains(BB);
          })) {
        Places.insert(To);
        Edges.emplace_back(BB->getTerminator(), Side);
      }
  for (BasicBlock *Place : Places)
    for (PHINode &Phi : make_early_inc_range(Place->phis()))
      if (AllocaInst *Variable = DemotePHIToStack(&Phi))
        Variables.push_back(Variable);

  BasicBlock *Turn = createBlock("turn"), *End = createBlock("turn.end");
  B.SetInsertPoint(Start->getTerminator());
  B.CreateStore(B.getInt32(0), Step);
  Start->getTerminator()->setSuccessor(0, Turn);
  dispatch(Turn, 0, Resumed);
  for (auto [Branch, Side] : Edges) {
    B.SetInsertPoint(createBlock("turn.next"));
    B.CreateStore(
        B.getInt32(find(Places, Branch->getSuccessor(Side)) - Places.begin()),
        Step);
    B.CreateBr(End);
    Branch->setSuccessor(Side, B.GetInsertBlock());
  }

  B.SetInsertPoint(End);
  B.reconverge();
  if (Resumed == Places.size()) {
    B.CreateBr(Turn);
  } else {
    BasicBlock *Done = createBlock("turns.done");
    B.CreateCondBr(B.CreateICmpULT(B.CreateLoad(B.getInt32Ty(), Step),
                                   B.getInt32(Resumed)),
                   Turn, Done);
    dispatch(Done, Resumed, Places.size());
  }
  restoreSSA();
}

bool takeTurns(Function &Kernel, const Loop &Stuck, const LoopSet &Waiting,
               const Bystanders &Others, unsigned WaveSize) {
  DominatorTree Dominators(Kernel);
  for (DomTreeNode *Node = Dominators[Stuck.getHeader()]->getIDom(); Node;
       Node = Node->getIDom()) {
    BasicBlock *Start = Node->getBlock();
    BlockSet Zone = Others.holdsWriters(Start) ? BlockSet()
                                               : findZone(Start, Stuck, Others);
    if (Zone.empty())
      continue;
    LoopSet Opened = findLoopsToOpen(Zone, Waiting);
    if (!allowsTurns(Zone, Opened))
      return false;
    TurnBuilder(Kernel, WaveSize).build(Start, std::move(Zone), Opened);
    return true;
  }
  return false;
}

} // namespace ptx2ir::amdgpu
