//===- Movement.cpp - Moves, loads, stores, addresses and the stack -------===//
//
// Every access takes effect at once and in program order, which any order,
// scope or fence permits. There are no caches for the hints to steer.
//
//===----------------------------------------------------------------------===//

#include "Block.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static void moveScalar(Thread &T, const Instruction &) { T.result(T.bits(1)); }

/// Packs, unpacks, or moves a vector or 128 bits.
static void moveBytes(Thread &T, const Instruction &I) {
  T.writeBytes(I.operand(0), T.bytes(I.operand(1)));
}

static Access accessOf(Thread &T, const Instruction &I, const Operand &Address,
                       AccessKind Kind) {
  Modifier Order = I.modifier(ModifierGroup::Order);
  unsigned Size = byteSize(I.type());
  Access A{T.resolve(Address), Size * I.VectorWidth, Kind,
           Order != Modifier::None && Order != Modifier::Weak};
  for (auto [Index, Element] : enumerate(I.operand(A.writes()).Elements))
    if (Element.is(OperandKind::Sink))
      A.Skipped |= maskTrailingOnes<uint32_t>(Size) << Index * Size;
  return A;
}

/// Parameters are passed by value, so how they lie is the compiler's affair.
static uint64_t alignmentOf(const Instruction &I, const Access &A) {
  return I.space() == StateSpace::Param ? 1 : A.Size;
}

static void load(Thread &T, const Instruction &I) {
  Access A = accessOf(T, I, I.operand(1), AccessKind::Read);
  if (const uint8_t *From = T.access(A, alignmentOf(I, A)))
    T.writeBytes(I.operand(0), ArrayRef(From, A.Size));
}

static void store(Thread &T, const Instruction &I) {
  Access A = accessOf(T, I, I.operand(0), AccessKind::Write);
  uint8_t *To = T.access(A, alignmentOf(I, A));
  if (!To)
    return;
  const Operand &Value = I.operand(1);
  ArrayRef<Operand> Elements =
      Value.is(OperandKind::Vector) ? Value.Elements : ArrayRef(Value);
  size_t Size = A.Size / Elements.size();
  for (auto [Index, Element] : enumerate(Elements))
    if (!Element.is(OperandKind::Sink))
      T.store(A, To + Index * Size, T.bytes(Element));
}

static void cvta(Thread &T, const Instruction &I) {
  const Operand &A = I.operand(1);
  if (I.has(Modifier::To))
    return T.result(I.space() == StateSpace::Global ? T.bits(A)
                                                    : Lo_32(T.bits(A)));
  T.result(Pointer::within(I.space(), T.bits(A)).generic());
}

static void isspacep(Thread &T, const Instruction &I) {
  Pointer P = Pointer::fromGeneric(T.bits(1));
  if (P.Space == StateSpace::Shared && I.Qualifier != SpaceQualifier::Cluster &&
      T.block().rankOf(P.Address) != T.block().Rank)
    return T.result(false);
  // The window of the kernel's parameters counts as part of the global one.
  T.result(P.Space == I.space() ||
           (P.Space == StateSpace::Param && I.space() == StateSpace::Global));
}

static void stacksave(Thread &T, const Instruction &) {
  T.result(T.stackPointer());
}

static void stackrestore(Thread &T, const Instruction &) {
  T.restoreStack(T.bits(0));
}

static void allocate(Thread &T, const Instruction &) {
  uint64_t Align = std::max<uint64_t>(T.bits(2), 16);
  T.result(T.allocateStack(T.bits(1), Align).value_or(0));
}

static void fence(Thread &T, const Instruction &I) {
  T.notePause();
  if (check::Block *Checker = T.block().Checker)
    if (check::Scope Within = check::describeFence(I);
        Within != check::Scope::Thread)
      Checker->fence(T.linearIndex(), Within);
}

static void zeroResult(Thread &T, const Instruction &) { T.result(0); }

Semantics movementSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::Mov:
    return any_of(I.Operands,
                  [](const Operand &Op) {
                    return Op.is(OperandKind::Vector) || Op.Ty == Type::B128;
                  })
               ? moveBytes
               : moveScalar;
  case Opcode::Ld:
  case Opcode::Ldu:
    return load;
  case Opcode::St:
    return store;
  case Opcode::Cvta:
    return cvta;
  case Opcode::Isspacep:
    return isspacep;
  case Opcode::Stacksave:
    return stacksave;
  case Opcode::Stackrestore:
    return stackrestore;
  case Opcode::Alloca:
    return allocate;
  // A cache policy is opaque.
  case Opcode::Createpolicy:
    return zeroResult;
  case Opcode::Prefetch:
  case Opcode::Prefetchu:
  case Opcode::Applypriority:
  case Opcode::Discard:
    return doNothing;
  case Opcode::Membar:
  case Opcode::Fence:
    return fence;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
