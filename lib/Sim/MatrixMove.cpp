//===- MatrixMove.cpp - Matrices to and from memory, and transposed -------===//

#include "Fragments.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// The bytes of a row, in every shape of `ldmatrix` and `stmatrix`.
static constexpr unsigned RowBytes = 16;

/// Which element of an 8 by 8 matrix is in a \p Half of a register of \p Lane.
static Coordinates locateHalf(unsigned Lane, unsigned Half, bool IsTransposed) {
  unsigned Line = Lane / 4, Along = Lane % 4 * 2 + Half;
  return IsTransposed ? Coordinates{Along, Line} : Coordinates{Line, Along};
}

/// Which element is in a \p Part of a \p Register of \p Lane. The rows of all
/// the matrices are numbered together, as the lanes that point to them are.
static Coordinates locatePart(const Instruction &I, unsigned Lane,
                              unsigned Register, unsigned Part) {
  unsigned Group = Lane / 4, Thread = Lane % 4;
  if (I.shape() == MatrixShape{16, 16})
    return {Register / 2 * 16 + Thread * 4 + Part, Register % 2 * 8 + Group};
  if (I.shape() == MatrixShape{16, 8})
    return {Register * 8 + Thread * 2 + Part % 2, Part / 2 * 8 + Group};
  if (I.shape() == MatrixShape{8, 16})
    return {Register * 8 + Group, Thread * 4 + Part};
  Coordinates At = locateHalf(Lane, Part, I.has(Modifier::Trans));
  return {Register * 8 + At.Row, At.Column};
}

/// Loads \p Value from, or stores it to, \p Offset bits into a line that must
/// be aligned to \p Align.
static void transfer(Thread &T, AccessKind Kind, Pointer Line, uint64_t Align,
                     uint64_t Offset, APInt &Value) {
  if (Line.Address % Align != 0)
    return T.fault("misaligned " + Access{Line, Align, Kind}.describe());
  unsigned Bits = Value.getBitWidth();
  Access A{Pointer::within(Line.Space, Line.Address + Offset / 8),
           divideCeil(Offset % 8 + Bits, 8), Kind};
  Bytes Data(A.Size);
  if (Kind == AccessKind::Write) {
    StoreIntToMemory(Value, Data.data(), A.Size);
    A.Stored = Data;
  }
  uint8_t *Memory = T.access(A, 1);
  if (!Memory)
    return;
  if (Kind == AccessKind::Write)
    return T.store(A, Memory, Data);
  APInt Loaded(64, 0);
  LoadIntFromMemory(Loaded, Memory, A.Size);
  Value = Loaded.extractBits(Bits, Offset % 8);
}

/// ldmatrix and stmatrix.
static void transferTiles(Warp &W, LaneMask Members, const Instruction &I) {
  bool IsLoad = I.Op == Opcode::Ldmatrix;
  AccessKind Kind = IsLoad ? AccessKind::Read : AccessKind::Write;
  // The bits of an element in a register, and in memory.
  unsigned Width = I.shape() == MatrixShape{8, 8} ? 16 : 8;
  unsigned Bits = I.has(Modifier::B4x16P64)   ? 4
                  : I.has(Modifier::B6x16P32) ? 6
                                              : Width;
  SmallVector<Pointer, WarpSize> Rows;
  for (Thread &T : W.threads(Members))
    Rows.push_back(T.resolve(I.operand(IsLoad)));

  for (Thread &T : W.threads(Members)) {
    for (auto [Index, Register] : enumerate(I.operand(!IsLoad).Elements)) {
      APInt Word(32, IsLoad ? 0 : T.bits(Register));
      for (unsigned Part : seq(32 / Width)) {
        Coordinates At = locatePart(I, T.Lane, Index, Part);
        Pointer Row = Rows[At.Row];
        if (Row.Space != StateSpace::Shared)
          return T.fault("the address of a row is not in shared memory");
        APInt Element = Word.extractBits(Bits, Width * Part);
        transfer(T, Kind, Row, RowBytes, uint64_t(Bits) * At.Column, Element);
        Word.insertBits(Element, Width * Part);
      }
      if (IsLoad)
        T.write(Register, Word.getZExtValue());
    }
  }
}

static void movmatrix(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return;
  uint16_t Matrix[8][8];
  auto Element = [&](Coordinates At) -> uint16_t & {
    return Matrix[At.Row][At.Column];
  };
  for (Thread &T : W.threads(Members))
    for (unsigned Half : {0, 1})
      Element(locateHalf(T.Lane, Half, false)) = T.bits(1) >> 16 * Half;
  for (Thread &T : W.threads(Members))
    T.result(Element(locateHalf(T.Lane, 0, true)) |
             uint32_t(Element(locateHalf(T.Lane, 1, true))) << 16);
}

/// wmma.load and wmma.store.
static void transferFragment(Warp &W, LaneMask Members, const Instruction &I) {
  bool IsLoad = I.Op == Opcode::WmmaLoad, IsRowMajor = I.has(Modifier::Row);
  Fragment F(I,
             I.has(Modifier::A)   ? Role::A
             : I.has(Modifier::B) ? Role::B
                                  : Role::C,
             I.type());
  unsigned Bits = F.Format.Bits, Length = IsRowMajor ? F.Columns : F.Rows;
  auto Placement = [&](const Thread &T) {
    return std::pair(T.resolve(I.operand(IsLoad)).generic(),
                     I.operand(2).isPresent() ? T.bits(2) : Length);
  };
  auto [Start, Stride] = Placement(W.thread(0));
  for (Thread &T : W.threads(Members))
    if (Placement(T) != std::pair(Start, Stride))
      return T.fault("the address or the stride differs from lane 0's");

  const Operand &Registers = I.operand(!IsLoad);
  for (Thread &T : W.threads(Members)) {
    SmallVector<APInt> Elements = F.read(T, Registers);
    for (auto [Index, Element] : enumerate(Elements)) {
      Coordinates At = F.locate(T.Lane, Index);
      uint64_t Line = IsRowMajor ? At.Row : At.Column;
      uint64_t Along = IsRowMajor ? At.Column : At.Row;
      transfer(T, IsLoad ? AccessKind::Read : AccessKind::Write,
               Pointer::fromGeneric(Start + Line * Stride * Bits / 8),
               std::min(Length * Bits / 8, RowBytes), Along * Bits, Element);
    }
    if (IsLoad)
      F.write(T, Registers, Elements);
  }
}

/// Which lane moves which element is hidden, so the accesses are the warp's.
template <WarpRoutine Transfer>
static void asOne(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return;
  W.orderAccesses();
  Transfer(W, Members, I);
  W.orderAccesses();
}

Semantics matrixMoveSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::Ldmatrix:
  case Opcode::Stmatrix:
    return Semantics::synchronized(asOne<transferTiles>, nullptr);
  case Opcode::Movmatrix:
    return Semantics::synchronized(movmatrix, nullptr);
  case Opcode::WmmaLoad:
  case Opcode::WmmaStore:
    return Semantics::synchronized(asOne<transferFragment>, nullptr);
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
