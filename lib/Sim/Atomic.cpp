//===- Atomic.cpp - atom and red ------------------------------------------===//

#include "Numbers.h"
#include "Thread.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

APInt reduceIntegers(Modifier Operation, bool IsSigned, const APInt &R,
                     const APInt &S) {
  switch (Operation) {
  case Modifier::And:
    return R & S;
  case Modifier::Or:
    return R | S;
  case Modifier::Xor:
    return R ^ S;
  case Modifier::Add:
    return R + S;
  case Modifier::Inc:
    return R.uge(S) ? APInt::getZero(R.getBitWidth()) : R + 1;
  case Modifier::Dec:
    return R.isZero() || R.ugt(S) ? S : R - 1;
  case Modifier::Min:
    return IsSigned ? APIntOps::smin(R, S) : APIntOps::umin(R, S);
  case Modifier::Max:
    return IsSigned ? APIntOps::smax(R, S) : APIntOps::umax(R, S);
  default:
    llvm_unreachable("not a reduction");
  }
}

static APFloat reduceFloats(Modifier Operation, StateSpace Space, bool Flushes,
                            const APFloat &R, const APFloat &S) {
  if (Operation != Modifier::Add)
    return minOrMax(Operation == Modifier::Min, R, S, /*NaNWins=*/false);
  if (Space == StateSpace::Global && isDouble(R) && (R.isNaN() || S.isNaN()))
    return S.isNaN() ? S : R;
  return settleNaN(Flushes ? flush(flush(R) + flush(S)) : R + S, {&R, &S});
}

void reduceElements(const Instruction &I, Type Ty, StateSpace Space,
                    bool Flushes, MutableArrayRef<uint8_t> Value,
                    ArrayRef<uint8_t> Operand) {
  Modifier Operation = I.modifier(ModifierGroup::Operation);
  Ty = elementType(Ty);
  unsigned Size = byteSize(Ty);
  for (size_t Offset = 0; Offset != Value.size(); Offset += Size) {
    APInt R(8 * Size, 0), S = R;
    LoadIntFromMemory(R, &Value[Offset], Size);
    LoadIntFromMemory(S, &Operand[Offset], Size);
    R = isFloat(Ty) ? reduceFloats(Operation, Space, Flushes, decode(Ty, R),
                                   decode(Ty, S))
                          .bitcastToAPInt()
                    : reduceIntegers(Operation, isSigned(Ty), R, S);
    StoreIntToMemory(R, &Value[Offset], Size);
  }
}

static void atomic(Thread &T, const Instruction &I) {
  ArrayRef<Operand> Sources = I.Operands.drop_front(I.Op == Opcode::Atom);
  Bytes B = T.bytes(Sources[1]);
  Access A{T.resolve(Sources[0]), B.size(), AccessKind::Update,
           /*IsStrong=*/true};
  uint8_t *Location = T.access(A, A.Size);
  if (!Location)
    return;

  bool Flushes = I.type() == Type::F32 && !I.has(Modifier::Noftz) &&
                 A.Where.Space == StateSpace::Global;
  Bytes Old(Location, Location + A.Size), New = Old;
  if (I.has(Modifier::Exch))
    New = B;
  else if (!I.has(Modifier::Cas))
    reduceElements(I, I.type(), A.Where.Space, Flushes, New, B);
  else if (Old == B)
    New = T.bytes(Sources[2]);
  T.store(A, Location, New);
  if (I.Op == Opcode::Atom)
    T.writeBytes(I.operand(0), Old);
}

Semantics atomicSemantics(const Instruction &I) {
  if (I.Op == Opcode::Atom || I.Op == Opcode::Red)
    return atomic;
  return {};
}

} // namespace ptx2ir::sim
