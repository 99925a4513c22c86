//===- Fragments.cpp - Matrices in the machine's layout -------------------===//
//
// In the machine's layout a lane holds what belongs to others. So a value may
// pass a phi in that layout only if all those lanes come by the same edge, and
// at the same time. That needs to hold only where a product goes on to use the
// value, and there `.aligned` promises that the whole warp is present.
//
//===----------------------------------------------------------------------===//

#include "Fragments.h"

#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Support/Dim3.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

using Fragment = Fragments::Fragment;

static bool isZero(const Fragment &F) {
  return all_of(F.Parts, [](Half H) { return H.isZero(); });
}

static bool spansWarps(const Fragment &F) {
  return F.Move.Machine.laneCount() > WarpSize;
}

/// What the phis of \p F take from \p Predecessor.
static Fragment getIncoming(Fragment F, BasicBlock *Predecessor) {
  for (auto &[Whole, Bit] : F.Parts)
    Whole = cast<PHINode>(Whole)->getIncomingValueForBlock(Predecessor);
  for (Half &H : F.Parts)
    H = trace(H);
  return F;
}

const Presence &Fragments::presenceFor(const Fragment &F) const {
  return spansWarps(F) ? Waves : Warps;
}

std::optional<DirectLoad> Fragments::planLoad(const Fragment &F) const {
  std::optional<DirectLoad> Load = DirectLoad::plan(F.Parts, F.Move);
  if (Load && spansWarps(F) && !Waves.isTogether(Load->place()->getParent()))
    return std::nullopt;
  return Load;
}

/// Given that all the lanes of \p F's layout pass \p Join in one round of its
/// loop, whether they come by one edge.
bool Fragments::arriveTogether(BasicBlock *Join, const Fragment &F) const {
  if (!all_of(predecessors(Join),
              [](BasicBlock *BB) { return BB->getSingleSuccessor(); }))
    return false;
  // Lanes in lockstep are in the same round.
  if (Loops.isLoopHeader(Join))
    return Join->hasNPredecessors(2);
  // If every other edge takes all of them or none, so does the last.
  return count_if(predecessors(Join), [&](BasicBlock *BB) {
           return !presenceFor(F).isTogether(BB) &&
                  (spansWarps(F) || none_of(*BB, [](const Instruction &I) {
                     return isWarpRoutine(&I);
                   }));
         }) <= 1;
}

/// The block whose phis make up \p F, if they can be in the machine's layout
/// for the sake of \p User.
BasicBlock *Fragments::findJoin(const Fragment &F, BasicBlock *User) const {
  auto BlockOf = [](Half H) {
    auto *Phi = dyn_cast<PHINode>(H.Whole);
    return Phi ? Phi->getParent() : nullptr;
  };
  BasicBlock *Join = BlockOf(F.Parts.front());
  if (!Join || !all_equal(map_range(F.Parts, BlockOf)))
    return nullptr;
  // Lanes may leave a loop in different rounds.
  const Loop *L = Loops[Join];
  if (L && !L->contains(User) && !presenceFor(F).isTogether(Join))
    return nullptr;
  return arriveTogether(Join, F) ? Join : nullptr;
}

unsigned Fragments::survey(const Fragment &F, BasicBlock *User,
                           std::set<Fragment> &Seen) const {
  if (isZero(F))
    return 0;
  if (Announced.contains(F))
    return Results;
  if (planLoad(F))
    return Loads;
  BasicBlock *Join = findJoin(F, User);
  if (!Join)
    return Others;
  unsigned Sources = presenceFor(F).isTogether(Join) ? 0 : Others;
  if (Seen.insert(F).second)
    for (BasicBlock *Predecessor : predecessors(Join))
      Sources |= survey(getIncoming(F, Predecessor), Predecessor, Seen);
  return Sources;
}

void Fragments::offer(const Entry &E) {
  for (auto [Index, H] : enumerate(E.first.Parts))
    Offers.try_emplace(H, &E, Index);
}

void Fragments::announce(const Fragment &Result) {
  Announced.insert(Result);
  offer(*Known.try_emplace(Result).first);
}

void Fragments::define(const Fragment &Result, Words Machine) {
  Known[Result] = std::move(Machine);
}

/// \p IsComplete says that they are right even if no product uses them.
Words Fragments::createPhis(const Fragment &F, BasicBlock *Join,
                            bool IsComplete) {
  Entry &E = *Known.try_emplace(F).first;
  while (E.second.size() != F.Move.Machine.wordCount())
    E.second.push_back(PHINode::Create(B.getInt32Ty(), pred_size(Join),
                                       "fragment", Join->getFirstNonPHIIt()));
  EmptyPhis.push_back(&E);
  if (IsComplete)
    offer(E);
  return E.second;
}

/// This goes before the loops in which \p F doesn't change. Whichever lanes are
/// together in a loop have entered it together.
Words Fragments::exchange(const Fragment &F) {
  IRBuilderBase::InsertPointGuard Guard(B);
  for (const Loop *L = Loops[B.GetInsertBlock()];
       L && L->getLoopPreheader() &&
       all_of(F.Parts, [&](Half H) { return L->isLoopInvariant(H.Whole); });
       L = L->getParentLoop())
    B.SetInsertPoint(L->getLoopPreheader()->getTerminator());
  return B.toMachine(assembleWords(B, F.Parts), F.Move);
}

Words Fragments::fetchAsItIs(const Fragment &F) {
  if (isZero(F))
    return Words(F.Move.Machine.wordCount(), B.getInt32(0));
  BasicBlock *User = B.GetInsertBlock(), *Join = findJoin(F, User);
  if (auto It = Known.find(F);
      It != Known.end() && (Join || !isa<PHINode>(F.Parts.front().Whole)))
    return It->second;
  if (std::optional<DirectLoad> Load = planLoad(F))
    return Known[F] = Load->emit(B);
  std::set<Fragment> Seen;
  unsigned Sources = survey(F, User, Seen);
  if (Join && (Sources & (Results | Loads)))
    return createPhis(F, Join, /*IsComplete=*/Sources == Results);
  return exchange(F);
}

/// Some units want the same factor in two lanes. Each can fetch half of it, and
/// give that to the other at the last moment. That saves registers if it comes
/// from afar, and loads if they take one element at a time.
Words Fragments::fetch(const Fragment &F) {
  const Layout &To = F.Move.Machine;
  auto *Source = dyn_cast<Instruction>(F.Parts.front().Whole);
  if (To.Lanes.back() != Repeat || To.Words.empty() || !Source)
    return fetchAsItIs(F);
  std::optional<TileLoad> Load = getTileLoad(Source);
  if (Source->getParent() == B.GetInsertBlock() && !isa<PHINode>(Source) &&
      !(Load && Load->IsTransposed))
    return fetchAsItIs(F);
  Fragment Halved = F;
  Halved.Move.Machine.Lanes.back() = To.Words.back();
  Halved.Move.Machine.Words.pop_back();
  return B.share(fetchAsItIs(Halved), To.Lanes.size() - 1);
}

/// Replaces the phis of \p Exit that only carry sums out of \p L.
void Fragments::convertOnExit(const Loop &L, BasicBlock *Exit) {
  B.SetInsertPoint(Exit->getFirstInsertionPt());
  SmallDenseMap<const Entry *, Words> Converted;
  for (PHINode &Phi : make_early_inc_range(Exit->phis())) {
    if (!isMadeOfHalves(Phi.getType()))
      continue;
    Halves Parts;
    traceAll(&Phi, Parts);
    bool IsOffered = all_of(Parts, [&](Half &H) {
      auto It = Offers.find(H);
      if (It == Offers.end() || L.isLoopInvariant(H.Whole))
        return isa<Constant>(H.Whole);
      auto [E, Index] = It->second;
      Words &Ptx = Converted[E];
      if (Ptx.empty())
        Ptx = B.toPtx(E->second, E->first.Move);
      H = {Ptx[Index / 2], Index % 2 * 16};
      return true;
    });
    if (IsOffered) {
      Phi.replaceAllUsesWith(assemble(B, Parts, Phi.getType()));
      Phi.eraseFromParent();
    }
  }
}

void Fragments::finish() {
  while (!EmptyPhis.empty()) {
    const auto &[F, Phis] = *EmptyPhis.pop_back_val();
    BasicBlock *Join = cast<PHINode>(Phis.front())->getParent();
    for (BasicBlock *Predecessor : predecessors(Join)) {
      B.SetInsertPoint(Predecessor->getTerminator());
      for (auto [Phi, Word] :
           zip_equal(Phis, fetchAsItIs(getIncoming(F, Predecessor))))
        cast<PHINode>(Phi)->addIncoming(Word, Predecessor);
    }
  }
  // Outer loops go first, while their exits still lead back to the sums.
  for (const Loop *L : Loops.getLoopsInPreorder()) {
    SmallVector<BasicBlock *> Exits;
    L->getUniqueExitBlocks(Exits);
    for (BasicBlock *Exit : Exits)
      if (Exit->getSinglePredecessor() &&
          (Exits.size() == 1 || Waves.isTogether(Exit)))
        convertOnExit(*L, Exit);
  }
}

} // namespace ptx2ir::amdgpu
