//===- Block.cpp - A thread block: its shared memory and barriers ---------===//

#include "Block.h"

#include "Cluster.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// The place in the grid of the block of \p Rank.
static Dim3 indexOf(const Cluster &Home, unsigned Rank) {
  Dim3 Extent = Home.Parent.ClusterExtent, Within = coordinatesOf(Rank, Extent);
  return {Home.Index.X * Extent.X + Within.X,
          Home.Index.Y * Extent.Y + Within.Y,
          Home.Index.Z * Extent.Z + Within.Z};
}

Block::Block(Cluster &Home, unsigned Rank)
    : Parent(Home.Parent), Home(Home), Rank(Rank), Index(indexOf(Home, Rank)) {
  allocateShared();
  unsigned Threads = Parent.Config.Block.volume();
  for (unsigned First = 0; First < Threads; First += WarpSize)
    Warps.emplace_back(*this, First / WarpSize,
                       std::min(WarpSize, Threads - First));
}

void Block::allocateShared() {
  // A block that is alone may have the whole window.
  if (Parent.ClusterExtent.volume() > 1)
    Shared = Segments(sharedBase(), sharedBase() + (1 << RankShift));
  auto Add = [&](std::string Name, uint64_t Size, uint64_t Align) {
    SharedBytes += Size;
    std::optional<uint64_t> Address = Shared.add(Name, Size, Align);
    if (!Address)
      Parent.fault(Parent.Code.kernel().Loc, "there is no room for " + Name);
    return Address.value_or(0);
  };

  if (Parent.Code.usesReservedShared())
    Add("reserved shared memory", ReservedBytes, 1);
  SmallVector<unsigned> Dynamic;
  // Triton declares less, and swizzles as if it had this much.
  uint64_t DynamicAlign = 1024;
  for (const Variable *V : Parent.Code.variables()) {
    if (V->isDynamicShared()) {
      Dynamic.push_back(V->Id);
      DynamicAlign = std::max(DynamicAlign, V->Align);
    } else if (V->Space == StateSpace::Shared) {
      SharedAddresses[V->Id] = Add("'" + V->Name + "'", V->Size, V->Align);
    }
  }
  if (Dynamic.empty() && Parent.Config.DynamicSharedBytes == 0)
    return;
  uint64_t Address = Add("dynamic shared memory",
                         Parent.Config.DynamicSharedBytes, DynamicAlign);
  for (unsigned Id : Dynamic)
    SharedAddresses[Id] = Address;
}

bool Block::hasFinished() const {
  return none_of(Warps, [](const Warp &W) { return W.live(); });
}

unsigned Block::rankOf(uint64_t Address) const {
  bool IsOwn = Address >= sharedBase() && Address < Shared.top();
  return IsOwn ? Rank : Address >> RankShift;
}

hash_code Block::hashState() const {
  hash_code State = 0;
  for (const Warp &W : Warps)
    State = hash_combine(State, W.hashState());
  for (const Barrier &B : Barriers)
    State = hash_combine(State, B.Arrivals.size());
  return State;
}

void Block::arrive(Warp &W, unsigned Id, unsigned Threads) {
  if (Id == ClusterBarrier)
    return Home.reachBarrier(W);
  Barrier &B = Barriers[Id];
  if (Checker)
    Checker->arrive(W.Index, Id);
  LaneMask Waiting = 0;
  for (Thread &T : W.threads(W.live())) {
    if (T.instruction().has(Modifier::Arrive))
      W.resume(T);
    else
      Waiting |= laneBit(T.Lane);
  }
  B.Threads = Threads;
  B.Arrivals.emplace_back(&W, Waiting);
  completeIfReady(B);
}

void Block::noteWarpExit() {
  for (Barrier &B : Barriers)
    completeIfReady(B);
  if (hasFinished())
    Tensor.checkAllFree(*this);
}

/// Gives each thread that waits in `bar.red` its result.
static void reducePredicates(ArrayRef<Thread *> Threads) {
  auto Reduces = [](const Thread *T) {
    return T->instruction().has(Modifier::Red);
  };
  unsigned Voters = count_if(Threads, Reduces);
  unsigned Ayes = count_if(Threads, [&](Thread *T) {
    return Reduces(T) && T->bits(T->instruction().Operands.back());
  });
  for (Thread *T : make_filter_range(Threads, Reduces)) {
    const Instruction &I = T->instruction();
    T->result(I.has(Modifier::Popc)  ? Ayes
              : I.has(Modifier::And) ? Ayes == Voters
                                     : Ayes != 0);
  }
}

void Block::completeIfReady(Barrier &B) {
  // A warp counts in full, however few threads it has left.
  size_t Needed = B.Threads
                      ? B.Threads / WarpSize
                      : count_if(Warps, [](const Warp &W) { return W.live(); });
  size_t Arrived = B.Threads ? B.Arrivals.size()
                             : count_if(B.Arrivals, [](const auto &Arrival) {
                                 return Arrival.first->live();
                               });
  if (B.Arrivals.empty() || Arrived < Needed)
    return;

  SmallVector<Thread *, MaxBlockThreads> Waiting;
  uint32_t WaitingWarps = 0;
  for (auto [W, Lanes] : B.Arrivals) {
    WaitingWarps |= uint32_t(Lanes != 0) << W->Index;
    append_range(Waiting, make_pointer_range(W->threads(Lanes)));
  }
  B.Arrivals.clear();
  reducePredicates(Waiting);
  if (Checker)
    Checker->completeBarrier(&B - Barriers.data(), WaitingWarps,
                             B.Threads != 0);
  for (Thread *T : Waiting)
    T->Parent.resume(*T);
}

std::string Block::describe() const { return "block " + toString(Index); }

} // namespace ptx2ir::sim
