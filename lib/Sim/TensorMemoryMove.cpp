//===- TensorMemoryMove.cpp - To and from tensor memory, and its waits ----===//
//
// A load or store is done at once. The ISA lets a thread use a loaded register
// with no `tcgen05.wait::ld`, and compilers do.
//
//===----------------------------------------------------------------------===//

#include "Cluster.h"
#include "Fragments.h"
#include "Numbers.h"
#include "SharedTile.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// Where a \p Register of a warp's \p Lane is, from the start of a load or
/// store. With packing, each of these columns is two.
static Cell locate(Modifier Shape, unsigned Lane, unsigned Register) {
  unsigned Group = Lane / 4, Thread = Lane % 4;
  switch (Shape) {
  case Modifier::Shape32x32b:
    return {Lane, Register};
  case Modifier::Shape16x32bx2:
    return {Lane % 16, Register};
  case Modifier::Shape16x64b:
    return {Group + Thread % 2 * 8, Register * 2 + Thread / 2};
  case Modifier::Shape16x128b:
    return {Group + Register % 2 * 8, Register / 2 * 4 + Thread};
  case Modifier::Shape16x256b:
    return {Group + Register / 2 % 2 * 8,
            Register / 4 * 8 + Thread * 2 + Register % 2};
  default:
    llvm_unreachable("not a shape of tcgen05.ld or tcgen05.st");
  }
}

/// Where a load or store of \p Lanes starts, unless it faults. A GPU takes the
/// lane modulo 32, and libraries count on that by giving every warp the first
/// warp's address. Naming a third warp's lanes can only be a mistake.
static std::optional<Cell> findStart(Warp &W, const Operand &Address,
                                     unsigned Lanes) {
  Cell Start = Cell::at(uniformBits(W, Address, "the address"));
  unsigned Own = W.Index * WarpSize % TensorMemory::Lanes;
  unsigned Within = Start.Lane < WarpSize ? Start.Lane : Start.Lane - Own;
  if (Within <= WarpSize - Lanes)
    return Cell{Own + Within, Start.Column};
  W.thread(0).fault(formatv("warp {0} has lanes {1} to {2} of tensor memory, "
                            "not {3} to {4}",
                            W.Index, Own, Own + WarpSize - 1, Start.Lane,
                            Start.Lane + Lanes - 1));
  return std::nullopt;
}

/// The second result of `tcgen05.ld.red`.
static APInt reduce(const Instruction &I, ArrayRef<uint32_t> Words) {
  Modifier Operation = I.has(Modifier::Min) ? Modifier::Min : Modifier::Max;
  if (I.type() != Type::F32) {
    APInt Result(32, Words.front());
    for (uint32_t Word : Words)
      Result =
          reduceIntegers(Operation, isSigned(I.type()), Result, {32, Word});
    return Result;
  }
  auto Read = [&](uint32_t Word) {
    APFloat X = decode(Type::F32, {32, Word});
    return I.has(Modifier::Abs) ? abs(X) : X;
  };
  APFloat Result = Read(Words.front());
  for (uint32_t Word : Words)
    Result = minOrMax(Operation == Modifier::Min, Result, Read(Word),
                      I.has(Modifier::NaN));
  return Result.bitcastToAPInt();
}

/// tcgen05.ld and tcgen05.st.
static void transfer(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return;
  bool IsLoad = I.Op == Opcode::Tcgen05Ld;
  Modifier Shape = I.modifier(ModifierGroup::Shape);
  std::optional<Cell> Start =
      findStart(W, I.operand(IsLoad ? 2 : 0), I.number(ModifierGroup::Shape));
  if (!Start)
    return;
  unsigned UpperHalf = I.operand(IsLoad ? 3 : 1).Bits;
  unsigned Parts =
      I.has(Modifier::Pack16b) || I.has(Modifier::Unpack16b) ? 2 : 1;
  unsigned Bits = 32 / Parts;
  auto Mask = maskTrailingOnes<uint32_t>(Bits);
  ArrayRef<Operand> Registers = I.operand(IsLoad ? 0 : 2).Elements;

  TensorMemory &Memory = W.Parent.Tensor;
  for (Thread &T : W.threads(Members)) {
    SmallVector<uint32_t, 128> Loaded(Registers.size());
    for (auto [Index, Register] : enumerate(Registers)) {
      auto [Lane, Column] = locate(Shape, T.Lane, Index);
      for (unsigned Part : seq(Parts)) {
        Cell At = *Start +
                  Cell{Lane, Column * Parts + Part + T.Lane / 16 * UpperHalf};
        if (IsLoad)
          Loaded[Index] |= (Memory.read(T, At) & Mask) << Part * Bits;
        else
          Memory.write(T, At, T.bits(Register) >> Part * Bits & Mask);
      }
      if (IsLoad)
        T.write(Register, Loaded[Index]);
    }
    if (I.has(Modifier::Red))
      T.write(I.operand(1), reduce(I, Loaded).getZExtValue());
  }
}

/// The lanes that a copy sends \p Row to.
static SmallVector<unsigned, 4> lanesOf(const Instruction &I, unsigned Row) {
  if (I.has(Modifier::Shape4x256b))
    return {Row * WarpSize};
  if (I.has(Modifier::Warpx4))
    return {Row, Row + 32, Row + 64, Row + 96};
  if (I.has(Modifier::Warpx2Of02And13))
    return {Row, Row + 64};
  if (I.has(Modifier::Warpx2Of01And23))
    return {Row / 32 * 64 + Row % 32, Row / 32 * 64 + Row % 32 + 32};
  return {Row};
}

static void copyFromShared(Thread &T, const Instruction &I) {
  Cell Start = Cell::at(T.bits(0));
  // Four rows go to the same lane of each warp, whichever warp's is named.
  bool HasFourRows = I.has(Modifier::Shape4x256b);
  if (HasFourRows && Start.Lane < TensorMemory::Lanes)
    Start.Lane %= WarpSize;
  unsigned Chunks = HasFourRows || I.has(Modifier::Shape128x256b) ? 2 : 1;
  unsigned Bits = I.has(Modifier::B4x16P64)   ? 4
                  : I.has(Modifier::B6x16P32) ? 6
                                              : 8;
  for (Block *B : blocksOfGroup(T)) {
    SharedTile Tile(T, *B, T.bits(1), /*IsTransposed=*/false);
    for (unsigned Row : seq(I.number(ModifierGroup::Shape)))
      for (unsigned Chunk : seq(Chunks)) {
        // An fp4 goes to the middle of its byte.
        uint32_t Words[4] = {};
        for (auto [Byte, Code] :
             enumerate(Tile.readChunk(Row, Chunk, 16, Bits)))
          Words[Byte / 4] |= (Bits == 4 ? Code << 2 : Code) << Byte % 4 * 8;
        for (unsigned Lane : lanesOf(I, Row))
          for (unsigned Index : seq(4))
            B->Tensor.write(T, Start + Cell{Lane, 4 * Chunk + Index},
                            Words[Index]);
      }
  }
}

/// A GPU shifts the lanes of all four warps, whichever the address names.
static void shift(Thread &T, const Instruction &) {
  Cell Start = Cell::at(T.bits(0));
  if (Start.Lane % WarpSize != 0 || Start.Lane >= TensorMemory::Lanes)
    return T.fault(formatv("a shift can't start at lane {0}", Start.Lane));
  for (Block *B : blocksOfGroup(T))
    B->Tensor.shiftDown(T, Start.Column);
}

static void commit(Thread &T, const Instruction &I) {
  ++T.Parent.Groups.Committed;
  auto Arrive = [&](Pointer Where) {
    if (Mbarrier *M = findMbarrier(T, Where)) {
      T.cluster().Products.track(T.Parent, M->Current);
      arriveOn(T, *M);
    }
  };
  Pointer Named = T.resolve(I.operand(0));
  if (!I.has(Modifier::MulticastCluster))
    return Arrive(Named);
  for (unsigned Rank : Cluster::ranksIn(T.bits(1)))
    Arrive(T.mapToRank(Named, Rank));
}

Semantics tensorMoveSemantics(const Instruction &I) {
  switch (I.Op) {
  case Opcode::Tcgen05Ld:
  case Opcode::Tcgen05St:
    return Semantics::synchronized(transfer, nullptr);
  case Opcode::Tcgen05WaitLd:
  case Opcode::Tcgen05WaitSt:
    return Semantics::synchronized(meet, nullptr);
  case Opcode::Tcgen05Cp:
    return copyFromShared;
  case Opcode::Tcgen05Shift:
    return shift;
  case Opcode::Tcgen05Commit:
    return commit;
  case Opcode::Tcgen05FenceBeforeThreadSync:
  case Opcode::Tcgen05FenceAfterThreadSync:
    return doNothing;
  default:
    return {};
  }
}

} // namespace ptx2ir::sim
