//===- TensorMemory.cpp - Tensor memory, and its allocation ---------------===//

#include "TensorMemory.h"

#include "Cluster.h"
#include "Fragments.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static auto unitsOf(unsigned First, unsigned Count) {
  return seq(First / TensorMemory::UnitColumns,
             (First + Count) / TensorMemory::UnitColumns);
}

bool TensorMemory::isFree(unsigned First, unsigned Count) const {
  return none_of(unitsOf(First, Count),
                 [&](unsigned Unit) { return Allocators[Unit]; });
}

void TensorMemory::allocate(const Thread &T, unsigned First, unsigned Count) {
  Words.resize(size_t(Lanes) * Columns);
  Bands.resize(Words.size() / BandLanes);
  for (unsigned Unit : unitsOf(First, Count))
    Allocators[Unit] = &T.instruction();
}

void TensorMemory::deallocate(const Thread &T, uint64_t Address,
                              unsigned Count) {
  if (Address % UnitColumns != 0 || Address + Count > Columns ||
      !all_of(unitsOf(Address, Count),
              [&](unsigned Unit) { return Allocators[Unit]; }))
    return T.fault(formatv("unallocated tensor memory: there are no {0} "
                           "columns to free at address {1:x}",
                           Count, Address));
  for (unsigned Unit : unitsOf(Address, Count))
    Allocators[Unit] = nullptr;
}

void TensorMemory::checkAllFree(const Block &Owner) const {
  for (auto [Unit, By] : enumerate(Allocators))
    if (By)
      Owner.Parent.fault(
          By->Loc, formatv("tensor memory left allocated: {0} exits without "
                           "freeing column {1}",
                           Owner.describe(), Unit * UnitColumns));
}

uint32_t *TensorMemory::access(const Thread &T, Cell At, bool Writes) {
  if (T.grid().hasFaulted())
    return nullptr;
  auto Describe = [&] {
    return formatv("{0} of lane {1}, column {2}", Writes ? "write" : "read",
                   At.Lane, At.Column)
        .str();
  };
  if (At.Lane >= Lanes || At.Column >= Columns ||
      !Allocators[At.Column / UnitColumns]) {
    T.fault("unallocated tensor memory: " + Describe());
    return nullptr;
  }

  // The tensor core keeps its own work in order.
  auto &[Reader, Writer] = Bands[At.Lane / BandLanes * Columns + At.Column];
  if (Opcode Op = T.instruction().Op;
      Op != Opcode::Tcgen05Ld && Op != Opcode::Tcgen05St)
    (Writes ? Writer : Reader) = Product(T);
  else if (Writer.isInFlight() || (Writes && Reader.isInFlight()))
    (Writer.isInFlight() ? Writer : Reader)
        .reportHazard(T, Describe() + " of tensor memory");
  return &Words[At.Lane * Columns + At.Column];
}

uint32_t TensorMemory::read(const Thread &T, Cell At) {
  const uint32_t *Word = access(T, At, /*Writes=*/false);
  return Word ? *Word : 0;
}

void TensorMemory::write(const Thread &T, Cell At, uint32_t Value) {
  uint32_t *Word = access(T, At, /*Writes=*/true);
  if (Word && std::exchange(*Word, Value) != Value)
    T.grid().noteProgress();
}

void TensorMemory::shiftDown(const Thread &T, unsigned Column) {
  for (unsigned Lane : seq(Lanes))
    if ((Lane + 1) % WarpSize != 0)
      for (unsigned Moved : seq(Column, Column + 8))
        write(T, {Lane, Moved}, read(T, {Lane + 1, Moved}));
}

SmallVector<Block *, 2> blocksOfGroup(const Thread &T) {
  Block *Own = &T.block();
  if (!T.instruction().has(Modifier::CtaGroup2))
    return {Own};
  Block *Peer = T.cluster().findBlock(T, Own->Rank ^ 1);
  if (!Peer)
    return {};
  if (Own->Rank % 2)
    return {Peer, Own};
  return {Own, Peer};
}

static bool isColumnCount(uint64_t Count) {
  return isPowerOf2_64(Count) && Count >= TensorMemory::UnitColumns &&
         Count <= TensorMemory::Columns;
}

/// The columns that \p I allocates or frees, or 0 after a fault.
static unsigned countColumns(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return 0;
  uint64_t Count = uniformBits(W, I.operand(1), "the number of columns");
  if (isColumnCount(Count))
    return Count;
  W.thread(0).fault(formatv("tensor memory comes in powers of two from 32 to "
                            "512 columns, not in {0}",
                            Count));
  return 0;
}

/// The first multiple of \p Count from which all \p Blocks have as many free.
static std::optional<unsigned> findRoom(ArrayRef<Block *> Blocks,
                                        unsigned Count) {
  for (unsigned First = 0; First < TensorMemory::Columns; First += Count)
    if (all_of(Blocks,
               [&](Block *B) { return B->Tensor.isFree(First, Count); }))
      return First;
  return std::nullopt;
}

/// An allocation that is wrong need not wait to be told so.
static bool canAllocate(Warp &W, const Instruction &) {
  const Thread &T = *W.threads(W.live()).begin();
  const TensorMemory &Own = W.Parent.Tensor;
  return !isColumnCount(T.bits(1)) || Own.RelinquishLoc.isValid() ||
         !Own.Granted.empty() || findRoom(blocksOfGroup(T), T.bits(1));
}

/// The first block of a pair to come allocates in both, as its products may
/// follow at once.
static void allocate(Warp &W, LaneMask Members, const Instruction &I) {
  unsigned Count = countColumns(W, Members, I);
  if (!Count)
    return;
  Thread &T = W.thread(0);
  TensorMemory &Own = W.Parent.Tensor;
  if (Own.RelinquishLoc.isValid())
    return T.fault("the block may no longer allocate tensor memory",
                   Own.RelinquishLoc, "it gave up the right here");

  uint32_t First = 0;
  if (Own.Granted.empty()) {
    SmallVector<Block *, 2> Blocks = blocksOfGroup(T);
    First = findRoom(Blocks, Count).value_or(0);
    for (Block *B : Blocks) {
      B->Tensor.allocate(T, First, Count);
      if (B != &W.Parent)
        B->Tensor.Granted.push_back(First);
    }
  } else {
    First = Own.Granted.front();
    Own.Granted.erase(Own.Granted.begin());
  }

  Access A{T.resolve(I.operand(0)), sizeof First, AccessKind::Write};
  A.Where.IsOwnBlock = true;
  if (A.Where.Space != StateSpace::Shared)
    return T.fault("the address of tensor memory must go to shared memory");
  if (uint8_t *To = T.access(A, A.Size))
    T.store(A, To, bytesOf(First));
  // The store is the whole warp's.
  W.orderAccesses();
}

static void deallocate(Warp &W, LaneMask Members, const Instruction &I) {
  unsigned Count = countColumns(W, Members, I);
  if (!Count)
    return;
  W.Parent.Tensor.deallocate(
      W.thread(0), uniformBits(W, I.operand(0), "the address"), Count);
  for (Warp *Other : W.Parent.Home.warps())
    if (Other != &W)
      Other->completeCollectives();
}

static void relinquish(Warp &W, LaneMask Members, const Instruction &I) {
  if (checkWholeWarp(W, Members, I))
    W.Parent.Tensor.RelinquishLoc = I.Loc;
}

Semantics tensorAllocationSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::Tcgen05Alloc:
    return Semantics::blocking(allocate, canAllocate);
  case Opcode::Tcgen05Dealloc:
    return Semantics::synchronized(deallocate, nullptr);
  case Opcode::Tcgen05RelinquishAllocPermit:
    return Semantics::synchronized(relinquish, nullptr);
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
