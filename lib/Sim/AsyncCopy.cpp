//===- AsyncCopy.cpp - Asynchronous copies and bulk reductions ------------===//
//
// The bytes move when the copy starts, so that a bad address is reported there.
// CopiesInFlight then keeps every thread away from them until the wait.
//
//===----------------------------------------------------------------------===//

#include "Cluster.h"
#include "Transfer.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

constexpr uint64_t BulkAlignment = 16;

static void copyAsync(Thread &T, const Instruction &I) {
  uint64_t Size = T.bits(2), SourceSize = Size;
  if (const Operand &Limit = I.operand(3); Limit.Ty == Type::Pred)
    SourceSize = T.bits(Limit) ? 0 : Size;
  else if (Limit.isPresent())
    SourceSize = T.bits(Limit);
  if (SourceSize > Size)
    return T.fault(
        formatv("a copy of {0} bytes has a source of {1}", Size, SourceSize));
  Bytes Data(Size);
  if (SourceSize != 0)
    if (const uint8_t *From =
            T.access({T.resolve(I.operand(1)), SourceSize}, Size))
      std::memcpy(Data.data(), From, SourceSize);
  if (std::optional<Access> Write =
          writeAsync(T, T.resolve(I.operand(0)), Data, Size))
    T.cluster().Copies.start(T, *Write, GroupKind::Plain);
}

template <GroupKind Kind>
static void commitGroup(Thread &T, const Instruction &) {
  T.cluster().Copies.commit(T, Kind);
}

template <GroupKind Kind>
static void waitGroup(Thread &T, const Instruction &) {
  T.cluster().Copies.waitForGroups(T, Kind, T.bits(0));
}

static void waitAll(Thread &T, const Instruction &I) {
  commitGroup<GroupKind::Plain>(T, I);
  T.cluster().Copies.waitForGroups(T, GroupKind::Plain, 0);
}

static void copyBulk(Thread &T, const Instruction &I) {
  uint64_t Size = T.bits(2);
  if (Size % BulkAlignment != 0)
    return T.fault(formatv("a bulk size of {0} is not a multiple of {1}", Size,
                           BulkAlignment));
  if (Size == 0)
    return;
  Access Read{.Where = T.resolve(I.operand(1)), .Size = Size, .IsAsync = true};
  const uint8_t *From = T.access(Read, BulkAlignment);
  if (!From)
    return;
  ArrayRef Data(From, Size);
  Pointer To = T.resolve(I.operand(0));
  if (I.has(Modifier::BulkGroup)) {
    writeAsync(T, To, Data, BulkAlignment);
    return T.cluster().Copies.start(T, Read, GroupKind::Bulk);
  }

  for (Delivery D :
       deliveriesOf(T, {To, T.resolve(I.operand(3))}, I.operand(4))) {
    std::optional<Access> Write = writeAsync(T, D.To, Data, BulkAlignment);
    if (!Write)
      return;
    if (Read.Where.Space == StateSpace::Shared)
      signalCopy(T, D.Barrier, {Read, *Write}, Size);
    else
      signalCopy(T, D.Barrier, *Write, Size);
  }
}

static void storeBulk(Thread &T, const Instruction &I) {
  uint64_t Size = T.bits(1);
  if (Size % 8 != 0)
    return T.fault(formatv("a bulk size of {0} is not a multiple of 8", Size));
  if (Size == 0)
    return;
  Access Write{T.resolve(I.operand(0)), Size, AccessKind::Write};
  if (uint8_t *To = T.access(Write, /*Align=*/1))
    T.store(Write, To, Bytes(Size));
}

Semantics asyncCopySemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::CpAsync:
    return copyAsync;
  case Opcode::CpAsyncCommitGroup:
    return commitGroup<GroupKind::Plain>;
  case Opcode::CpAsyncWaitGroup:
    return waitGroup<GroupKind::Plain>;
  case Opcode::CpAsyncWaitAll:
    return waitAll;
  case Opcode::CpAsyncBulk:
  case Opcode::CpReduceAsyncBulk:
    return copyBulk;
  case Opcode::StBulk:
    return storeBulk;
  case Opcode::CpAsyncBulkCommitGroup:
    return commitGroup<GroupKind::Bulk>;
  case Opcode::CpAsyncBulkWaitGroup:
    return waitGroup<GroupKind::Bulk>;
  case Opcode::CpAsyncBulkPrefetch:
  case Opcode::ApplypriorityAsyncBulk:
    return doNothing;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
