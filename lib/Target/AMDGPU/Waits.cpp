//===- Waits.cpp - Loops that may need a lane that they hold up -----------===//
//
// While a loop runs, the lanes of its wave that are not in it stand still. That
// does no harm if the loop is proved to end without them, or if they can't
// write. Otherwise the first of these that applies is done:
//
// - The lanes take turns (Turns.h).
// - A loop that moves on to other addresses whatever it reads, as a probe of a
//   hash table does, waits only by coming round to them again. It traps if it
//   goes on for longer than any probe.
// - So does a wait that seems to be between whole warps (Roles.h).
// - The loop is refused.
//
//===----------------------------------------------------------------------===//

#include "Lockstep.h"
#include "Roles.h"
#include "Turns.h"
#include "WaveBuilder.h"

#include "ptx2ir/Analysis/Accesses.h"
#include "ptx2ir/Analysis/LockFree.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

static constexpr unsigned LongestProbe = 1 << 26;

/// What \p V is computed from within one iteration of \p L, and \p V itself.
static InstructionSet findSources(Value *V, const Loop &L) {
  InstructionSet Sources;
  auto Add = [&](Value *Source) {
    if (!L.isLoopInvariant(Source))
      Sources.insert(cast<Instruction>(Source));
  };
  Add(V);
  for (unsigned Next = 0; Next < Sources.size(); ++Next)
    if (Instruction *I = Sources[Next];
        !isa<PHINode>(I) || I->getParent() != L.getHeader())
      for_each(I->operand_values(), Add);
  return Sources;
}

/// Whether \p Poll reads another address in each iteration of \p L: one that is
/// computed from a value which nothing that is read can hold back.
static bool movesOn(const Instruction &Poll, const Loop &L) {
  if (isa<CallInst>(Poll))
    return false;
  InstructionSet Address = findSources(Poll.getOperand(0), L);
  auto MayHoldBack = [&](Instruction *I) {
    if (isa<PHINode>(I) && I->getParent() != L.getHeader())
      return any_of(I->operand_values(), [&](Value *V) {
        return isa<Constant>(V) || is_contained(Address, V);
      });
    VisibleAccess Access = classifyAccess(*I);
    return Access.IsFresh || (Access.Reads && !L.hasLoopInvariantOperands(I));
  };
  return any_of(L.getHeader()->phis(), [&](PHINode &Carried) {
    Value *Next = Carried.getIncomingValueForBlock(L.getLoopLatch());
    // A loop that follows links moves on too.
    return Address.contains(&Carried) &&
           (isa<LoadInst>(Next) || none_of(findSources(Next, L), MayHoldBack));
  });
}

/// The reads that \p L may be waiting on, in the order of its blocks.
static SmallVector<Instruction *> findPolls(const Loop &L,
                                            const WaitAnalysis &Waits) {
  bool IsFenced = any_of(L.blocks(), [](const BasicBlock *BB) {
    return any_of(*BB, refreshesLoads);
  });
  InstructionSet Steering = std::move(Waits.analyze(L)->Steering);
  SmallVector<Instruction *> Polls;
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB)
      if (Steering.contains(&I) && classifyAccess(I).Reads &&
          (IsFenced || Waits.rereads(I)))
        Polls.push_back(&I);
  return Polls;
}

static void limitRounds(const Loop &L, unsigned WaveSize) {
  BasicBlock *Header = L.getHeader();
  WaveBuilder B(Header->getContext(), WaveSize);
  B.SetInsertPoint(Header->getFirstNonPHIIt());
  PHINode *Rounds = B.CreatePHI(B.getInt32Ty(), 2, "rounds");
  // A wave that is all in the loop may wait for as long as it likes.
  Value *HoldsLanes = B.CreateIsNotNull(B.CreateNot(B.ballot(B.getTrue())));
  Value *Next = B.CreateAdd(Rounds, B.CreateZExt(HoldsLanes, B.getInt32Ty()));
  for (BasicBlock *From : predecessors(Header))
    Rounds->addIncoming(L.contains(From) ? Next : B.getInt32(0), From);
  B.trapIf(
      B.CreateICmpEQ(Next, B.getInt32(LongestProbe)),
      "a loop may be waiting for a lane that stands elsewhere in the wave");
}

static void limitOrRefuse(Function &F, const WaveOrder &Order,
                          const LoopSet &Stuck, unsigned WaveSize,
                          const WaitAnalysis &Waits, Diagnostics &Diags) {
  std::optional<Roles> Warps;
  if (!Stuck.empty() && hasRoles(F))
    Warps.emplace(F, Order, WaveSize);
  SmallVector<const Loop *> Limited;
  SmallPtrSet<const Instruction *, 4> Refused;
  for (const Loop *L : Stuck) {
    SmallVector<Instruction *> Polls = findPolls(*L, Waits);
    auto *Fixed = find_if(Polls, [&](const Instruction *Poll) {
      // An inner loop answers for its own.
      if (any_of(*L, [&](const Loop *Inner) {
            return Inner->contains(Poll) && Stuck.contains(Inner);
          }))
        return false;
      return !movesOn(*Poll, *L) &&
             !(Warps && Warps->waitsForOtherWave(*Poll, *L));
    });
    if (Fixed == Polls.end())
      Limited.push_back(L);
    else if (Refused.insert(*Fixed).second)
      refuseInLockstep(**Fixed,
                       Twine("this loop waits on memory ") +
                           (isKernel(F)
                                ? "that another lane of its wave may write"
                                : "in a function that can't be inlined"),
                       WaveSize, Diags);
  }
  // The loops no longer know their blocks after this.
  for (const Loop *L : Limited)
    limitRounds(*L, WaveSize);
}

/// Makes each place where lanes stop writing the start of a block.
static void splitAtStops(Function &Kernel) {
  SmallVector<Instruction *> Stops;
  for (Instruction &I : instructions(Kernel))
    if (getProspects(I) & (ReachSync | ReachRoutine | ReachExit))
      Stops.push_back(&I);
  for (Instruction *I : reverse(Stops))
    if (I->getPrevNode())
      I->getParent()->splitBasicBlock(I);
}

/// Makes the loads that \p L polls go past the caches. Beside a sleep, or a
/// fence for less than the device, they would find the same line for ever.
static void bypassCaches(const Loop &L, const WaitAnalysis &Waits) {
  for (Instruction *Poll : findPolls(L, Waits))
    if (auto *Load = dyn_cast<LoadInst>(Poll);
        Load && Load->isSimple() && classifyAccess(*Load).Outside)
      Load->setVolatile(true);
}

bool releaseWaits(Function &F, unsigned WaveSize, const WaitAnalysis &Waits,
                  Diagnostics &Diags) {
  if (none_of(instructions(F),
              [&](const Instruction &I) { return Waits.rereads(I); }))
    return false;
  // Each change of the control flow calls for fresh analyses. It also frees a
  // loop, and there are fewer of those than blocks.
  for (unsigned Changes = 0, Limit = F.size();; ++Changes) {
    WaveOrder Order(F);
    LoopSet Waiting = findWaitingLoops(F, Order.loops(), Waits),
            Stuck = Waiting;
    if (isKernel(F) && !Waiting.empty()) {
      Bystanders Others(F, Order, WaveSize, Divergence::Possible);
      Stuck.remove_if(
          [&](const Loop *L) { return !Others.holdsWriters(L->getHeader()); });
      // Under an old .target, any access may count on the lanes' being in step.
      if (!Stuck.empty() && !assumesLockstep(F) && Changes <= Limit) {
        if (Changes == 0) {
          splitAtStops(F);
          continue;
        }
        if (any_of(Stuck, [&](const Loop *L) {
              return takeTurns(F, *L, Waiting, Others, WaveSize);
            }))
          continue;
      }
    }
    for (const Loop *L : Waiting)
      bypassCaches(*L, Waits);
    limitOrRefuse(F, Order, Stuck, WaveSize, Waits, Diags);
    return Changes != 0 || !Stuck.empty();
  }
}

} // namespace ptx2ir::amdgpu
