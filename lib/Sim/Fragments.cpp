//===- Fragments.cpp - The part of a matrix that each lane holds ----------===//
//
// The ISA leaves the fragments of `wmma` open. Here they continue the pattern
// of `mma` to larger shapes.
//
//===----------------------------------------------------------------------===//

#include "Fragments.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

Fragment::Fragment(const Instruction &I, Role Which, Type Ty)
    : I(I), Which(Which), Ty(Ty) {
  auto [M, N, K] = I.shape();
  Rows = Which == Role::B ? K : M;
  Columns = Which != Role::A ? N : isSparse(I) ? K / 2 : K;
  Products = I.shape() == ptx::MatrixShape{8, 8, 4} && Ty != Type::F64 ? 4 : 1;
  ElementsPerLane = Rows * Columns * Products / WarpSize;
}

static Coordinates locateInQuadPair(const Fragment &F, unsigned Lane,
                                    unsigned Index) {
  unsigned Product = Lane / 4 % 4, Low = Lane % 4, High = Lane < 16 ? 0 : 4;
  bool IsRowMajor =
      F.I.modifier(ModifierGroup::Layout, F.Which == Role::B) == Modifier::Row;
  if (F.Which == Role::A)
    return IsRowMajor ? Coordinates{Low + High, Index, Product}
                      : Coordinates{Index + High, Low, Product};
  if (F.Which == Role::B)
    return IsRowMajor ? Coordinates{Low, Index + High, Product}
                      : Coordinates{Index, Low + High, Product};
  if (F.Ty == Type::F16)
    return {Low + High, Index, Product};
  return {(Lane & 1) + (Index & 2) + High,
          (Index & 4) + (Lane & 2) + (Index & 1), Product};
}

Coordinates Fragment::locate(unsigned Lane, unsigned Index) const {
  if (Products > 1)
    return locateInQuadPair(*this, Lane, Index);
  unsigned Group = Lane / 4, ThreadInGroup = Lane % 4;
  unsigned Adjacent = Which == Role::C ? 2 : divideCeil(32, bitWidth(Ty));
  unsigned Along = ThreadInGroup * Adjacent + Index % Adjacent;
  // The parts of the matrix are numbered down its columns.
  unsigned Part = Index / Adjacent, Length = 4 * Adjacent;
  if (Which == Role::B) {
    unsigned Down = Rows / Length;
    return {Part % Down * Length + Along, Part / Down * 8 + Group};
  }
  unsigned Down = Rows / 8;
  return {Part % Down * 8 + Group, Part / Down * Length + Along};
}

SmallVector<APInt> Fragment::read(const Thread &T,
                                  const Operand &Registers) const {
  unsigned Bits = bitWidth(Ty), Width = std::max(Bits, 32U);
  SmallVector<APInt> Elements;
  for (unsigned Index : seq(ElementsPerLane)) {
    APInt Register(64, T.bits(Registers.Elements[Index * Bits / Width]));
    Elements.push_back(Register.extractBits(Bits, Index * Bits % Width));
  }
  return Elements;
}

/// Registers that are left over start again from the first element.
void Fragment::write(Thread &T, const Operand &Registers,
                     ArrayRef<APInt> Elements) const {
  unsigned Bits = bitWidth(Ty), Next = 0;
  for (const Operand &Register : Registers.Elements) {
    uint64_t Value = 0;
    for (unsigned Shift = 0; Shift < 32; Shift += Bits)
      Value |= Elements[Next++ % Elements.size()].getZExtValue() << Shift;
    T.write(Register, Value);
  }
}

bool checkWholeWarp(Warp &W, LaneMask Members, const Instruction &I) {
  for (unsigned Lane : seq(WarpSize)) {
    if (Members & laneBit(Lane) && &W.thread(Lane).instruction() == &I)
      continue;
    W.threads(Members).begin()->fault(
        "the whole warp must execute this instruction, but lane " +
        Twine(Lane) + " does not");
    return false;
  }
  return true;
}

} // namespace ptx2ir::sim
