//===- Transfer.cpp - The steps that asynchronous copies share ------------===//

#include "Transfer.h"

#include "Cluster.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

std::optional<Access> writeAsync(Thread &T, Pointer To, ArrayRef<uint8_t> Data,
                                 uint64_t Align) {
  const Instruction &I = T.instruction();
  bool Reduces = I.Op == Opcode::CpReduceAsyncBulk || I.Op == Opcode::RedAsync;
  Access Write{To, Data.size(),
               Reduces ? AccessKind::Update : AccessKind::Write,
               /*IsStrong=*/Reduces, /*IsAsync=*/true};
  if (!Reduces)
    Write.Stored = Data;
  if (I.has(Modifier::CpMask))
    Write.Skipped = uint16_t(~T.bits(4)) * 0x10001U;
  uint8_t *Memory = T.access(Write, Align);
  Write.Stored = {};
  if (!Memory)
    return std::nullopt;
  Bytes New(Data);
  if (Reduces) {
    New.assign(Memory, Memory + Write.Size);
    reduceElements(I, I.type(), To.Space, /*Flushes=*/false, New, Data);
  }
  for (auto [Index, Byte] : enumerate(New))
    if (Write.skips(Index))
      Byte = Memory[Index];
  T.store(Write, Memory, New);
  return Write;
}

/// The bit in which the ranks of a destination and its mbarrier may differ.
static unsigned pairBit(const Thread &T) {
  return T.instruction().has(Modifier::CtaGroup2);
}

bool checkDelivery(const Thread &T, Delivery D) {
  if (D.To.Space != StateSpace::Shared ||
      D.Barrier.Space != StateSpace::Shared) {
    T.fault("the destination and the mbarrier must be in shared memory");
    return false;
  }
  unsigned Filled = T.block().rankOf(D.To.Address);
  unsigned Signalled = T.block().rankOf(D.Barrier.Address);
  if ((Filled | pairBit(T)) == (Signalled | pairBit(T)))
    return true;
  T.fault(formatv("the destination is in the block of rank {0}, but the "
                  "mbarrier is in that of rank {1}",
                  Filled, Signalled));
  return false;
}

SmallVector<Delivery, 1> deliveriesOf(const Thread &T, Delivery Named,
                                      const Operand &Mask) {
  SmallVector<Delivery, 1> All;
  if (!Mask.isPresent()) {
    if (checkDelivery(T, Named))
      All.push_back(Named);
    return All;
  }
  unsigned Parity = T.block().rankOf(Named.Barrier.Address) & pairBit(T);
  for (unsigned Rank : Cluster::ranksIn(T.bits(Mask)))
    All.push_back({T.mapToRank(Named.To, Rank),
                   T.mapToRank(Named.Barrier, (Rank & ~pairBit(T)) | Parity)});
  return All;
}

} // namespace ptx2ir::sim
