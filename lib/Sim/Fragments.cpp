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
    : I(I), Which(Which), Format(I, Ty) {
  auto [M, N, K] = I.shape();
  Rows = Which == Role::B ? K : I.Op == Opcode::WgmmaMmaAsync ? M / 4 : M;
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
  if (F.Format.Ty == Type::F16)
    return {Low + High, Index, Product};
  return {(Lane & 1) + (Index & 2) + High,
          (Index & 4) + (Lane & 2) + (Index & 1), Product};
}

Coordinates Fragment::locate(unsigned Lane, unsigned Index) const {
  if (Products > 1)
    return locateInQuadPair(*this, Lane, Index);
  unsigned Group = Lane / 4, ThreadInGroup = Lane % 4;
  unsigned Adjacent = Which == Role::C ? 2 : divideCeil(32, Format.Bits);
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
  unsigned Bits = Format.Bits, Width = std::max(Bits, 32U);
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
  unsigned Bits = Format.Bits, Next = 0;
  for (const Operand &Register : Registers.Elements) {
    uint64_t Value = 0;
    for (unsigned Shift = 0; Shift < 32; Shift += Bits)
      Value |= Elements[Next++ % Elements.size()].getZExtValue() << Shift;
    T.write(Register, Value);
  }
}

std::vector<Line> Fragment::gather(Warp &W, const Operand &Registers) const {
  bool IsA = Which == Role::A;
  unsigned Count = IsA ? Rows : Columns;
  std::vector<Line> Lines(size_t(Products) * Count);
  for (Line &L : Lines)
    L.Elements.resize(IsA ? Columns : Rows);
  for (unsigned Lane : seq(WarpSize))
    for (auto [Index, Bits] : enumerate(read(W.thread(Lane), Registers))) {
      auto [Row, Column, Product] = locate(Lane, Index);
      Line &L = Lines[Product * Count + (IsA ? Row : Column)];
      L.Elements[IsA ? Column : Row] = Format.decode(Bits.getZExtValue());
    }
  return Lines;
}

void Fragment::spread(Warp &W, unsigned Index,
                      MutableArrayRef<Line> Lines) const {
  // A chunk has four bits of metadata, and a quad has those of two rows.
  unsigned Threads = Columns / storedPerChunk(Format.Bits) / 4;
  unsigned First = I.operand(Index + 1).Bits * Threads;
  bool IsWide = Format.Bits >= 16;
  for (unsigned Row : seq(Rows))
    Lines[Row].spread(Format.Bits, [&](unsigned Chunk) {
      unsigned Thread = IsWide ? Chunk / 4 : Chunk / 8 * 2 + Row / 8;
      unsigned Place = IsWide ? Chunk % 4 + Row / 8 * 4 : Chunk % 8;
      return W.thread(Row % 8 * 4 + First + Thread).bits(Index) >> 4 * Place;
    });
}

void Fragment::multiply(Warp &W, const DotProduct &Dot, ArrayRef<Line> A,
                        ArrayRef<Line> B, const Fragment &C,
                        const Operand *Addends) const {
  // C and D may lie differently, if their types differ.
  std::vector<uint64_t> Sums(size_t(WarpSize) * ElementsPerLane);
  auto SumAt = [&](Coordinates At) -> uint64_t & {
    return Sums[(At.Product * Rows + At.Row) * Columns + At.Column];
  };
  if (Addends)
    for (unsigned Lane : seq(WarpSize))
      for (auto [Index, Bits] : enumerate(C.read(W.thread(Lane), *Addends)))
        SumAt(C.locate(Lane, Index)) = Bits.getZExtValue();

  for (unsigned Lane : seq(WarpSize)) {
    SmallVector<APInt> Results;
    for (unsigned Index : seq(ElementsPerLane)) {
      Coordinates At = locate(Lane, Index);
      Results.emplace_back(Format.Bits,
                           Dot(A[At.Product * Rows + At.Row],
                               B[At.Product * Columns + At.Column], SumAt(At)));
    }
    write(W.thread(Lane), I.operand(0), Results);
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

uint64_t uniformBits(Warp &W, const Operand &Op, StringRef What) {
  uint64_t Value = W.thread(0).bits(Op);
  for (const Thread &T : W.threads(W.live()))
    if (T.bits(Op) != Value)
      T.fault(What + " differs from lane 0's");
  return Value;
}

} // namespace ptx2ir::sim
