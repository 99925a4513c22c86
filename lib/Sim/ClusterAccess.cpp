//===- ClusterAccess.cpp - Other blocks' addresses, and launch control ----===//

#include "Cluster.h"
#include "Transfer.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// Operand a of `mapa` or `getctarank`, unless it faults.
static std::optional<Pointer> sharedOperand(Thread &T, const Instruction &I) {
  Pointer P = Pointer::within(I.space(), T.bits(1));
  if (P.Space == StateSpace::Shared)
    return P;
  T.fault("the address is not in shared memory");
  return std::nullopt;
}

/// A GPU maps to any rank, and faults only if a wrong address is used.
static void mapa(Thread &T, const Instruction &I) {
  if (std::optional<Pointer> P = sharedOperand(T, I)) {
    Pointer Mapped = T.mapToRank(*P, T.bits(2));
    T.result(I.space() == StateSpace::Generic ? Mapped.generic()
                                              : Mapped.Address);
  }
}

static void getctarank(Thread &T, const Instruction &I) {
  if (std::optional<Pointer> P = sharedOperand(T, I))
    T.result(T.block().rankOf(P->Address));
}

/// Writes \p Data, which must be aligned to its size, and signals that.
static void send(Thread &T, Delivery D, ArrayRef<uint8_t> Data) {
  if (!checkDelivery(T, D))
    return;
  if (std::optional<Access> Write = writeAsync(T, D.To, Data, Data.size()))
    signalCopy(T, D.Barrier, *Write, Data.size());
}

/// st.async and red.async.
static void storeAsync(Thread &T, const Instruction &I) {
  send(T, {T.resolve(I.operand(0)), T.resolve(I.operand(2))},
       T.bytes(I.operand(1)));
}

/// The response is opaque. On a GB300 a failure is this, and a success is
/// {x, y | z << 16, 1, 0}.
using Response = std::array<uint32_t, 4>;
constexpr Response Failure = {2, 0, 0, 0};

/// A request may fail for any reason, and here each does.
static void tryCancel(Thread &T, const Instruction &I) {
  ArrayRef<uint8_t> Data = bytesOf(Failure);
  Pointer To = T.resolve(I.operand(0)), Barrier = T.resolve(I.operand(1));
  To.IsOwnBlock = Barrier.IsOwnBlock = true;
  if (!I.has(Modifier::MulticastClusterAll))
    return send(T, {To, Barrier}, Data);
  for (const Block &B : T.cluster().blocks())
    send(T, {T.mapToRank(To, B.Rank), T.mapToRank(Barrier, B.Rank)}, Data);
}

static void queryCancel(Thread &T, const Instruction &I) {
  Response Words;
  std::memcpy(Words.data(), T.bytes(I.operand(1)).data(), sizeof Words);
  Response First = {Words[0], Words[1] & 0xffff, Words[1] >> 16, 0};
  switch (I.modifier(ModifierGroup::Query)) {
  case Modifier::IsCanceled:
    return T.result(Words[2] & 1);
  case Modifier::GetFirstCtaidX:
    return T.writeBytes(I.operand(0), bytesOf(First[0]));
  case Modifier::GetFirstCtaidY:
    return T.writeBytes(I.operand(0), bytesOf(First[1]));
  case Modifier::GetFirstCtaidZ:
    return T.writeBytes(I.operand(0), bytesOf(First[2]));
  default:
    return T.writeBytes(I.operand(0), bytesOf(First));
  }
}

Semantics clusterSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::Mapa:
    return mapa;
  case Opcode::Getctarank:
    return getctarank;
  case Opcode::StAsync:
  case Opcode::RedAsync:
    return storeAsync;
  case Opcode::ClusterlaunchcontrolTryCancel:
    return tryCancel;
  case Opcode::ClusterlaunchcontrolQueryCancel:
    return queryCancel;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
