//===- TensorMemoryProduct.cpp - tcgen05.mma ------------------------------===//
//
// Each lane of tensor memory computes a run of columns in one row of D. It
// finds that row's A, metadata and scales in itself or among its own warp's
// lanes. So if a block has fewer than 128 rows, either half of the lanes rest,
// or several lanes share a row and each needs a copy of those.
//
//===----------------------------------------------------------------------===//

#include "Cluster.h"
#include "InstructionDescriptor.h"
#include "SharedTile.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

namespace {
/// The places of the operands.
enum : unsigned {
  Sums,
  FactorA,
  FactorB,
  Metadata,
  Descriptor,
  ScalesOfA,
  ScalesOfB,
  DisabledLanes,
  AddsSums,
  InputScale,
  ZeroColumns
};

class Multiplication {
public:
  Multiplication(Thread &T, const InstructionDescriptor &D,
                 ArrayRef<Block *> Blocks);

  void run();

private:
  unsigned columnOf(unsigned Operand) const;
  std::optional<unsigned> rowOf(unsigned Lane) const;
  bool isZeroed(unsigned Column) const;
  void readColumns();
  Line readRow(TensorMemory &Memory, unsigned Lane) const;
  void spread(Line &Row, TensorMemory &Memory, unsigned Lane) const;
  void readScales(Line &L, unsigned Operand, TensorMemory &Memory,
                  Cell From) const;
  void runBlock(unsigned Index);

  Thread &T;
  const Instruction &I;
  const InstructionDescriptor &D;
  const ArrayRef<Block *> Blocks;
  const Encoding FormatOfA;
  /// The rows in a block, and the stored elements in one of A.
  const unsigned Rows, Length;
  /// If so, only the 16 lanes from FirstLane on work in each warp.
  const bool UsesHalf;
  const unsigned FirstLane;
  /// The lanes that share a row each have Width of its columns.
  const unsigned Width;
  DotProduct Dot;
  std::vector<Line> Columns;
};
} // namespace

Multiplication::Multiplication(Thread &T, const InstructionDescriptor &D,
                               ArrayRef<Block *> Blocks)
    : T(T), I(T.instruction()), D(D), Blocks(Blocks), FormatOfA(I, D.A.Ty),
      Rows(D.M / Blocks.size()), Length(I.has(Modifier::Sp) ? D.K / 2 : D.K),
      UsesHalf(Rows == 64 && !I.has(Modifier::Ws) &&
               (Blocks.size() == 1 || I.has(Modifier::Sp))),
      FirstLane(UsesHalf ? Cell::at(T.bits(Sums)).Lane & 16 : 0),
      Width(UsesHalf ? D.N : D.N * Rows / TensorMemory::Lanes),
      Dot(T.grid(), I, {D.Sum, D.A.Ty, D.B.Ty, D.Sum}) {
  Dot.Saturates = D.Saturates;
  Dot.InputShift = int(T.bits(InputScale));
}

/// The column at which a matrix in tensor memory starts.
unsigned Multiplication::columnOf(unsigned Operand) const {
  uint64_t Address = T.bits(Operand);
  // Libraries leave the first byte's number in the top bits, as a GPU lets
  // them.
  if (Operand == ScalesOfA || Operand == ScalesOfB)
    Address = fieldOf(Address, 0, 30);
  Cell Start = Cell::at(Address);
  if (Start.Lane != FirstLane)
    T.fault(formatv("a matrix of this product starts at lane {0} of tensor "
                    "memory, and not at {1}",
                    Start.Lane, FirstLane));
  return Start.Column;
}

std::optional<unsigned> Multiplication::rowOf(unsigned Lane) const {
  if (!UsesHalf)
    return Lane % Rows;
  if ((Lane & 16) != FirstLane)
    return std::nullopt;
  return Lane / WarpSize * 16 + Lane % 16;
}

/// The ISA's table gives the two spans the other way round from its examples,
/// which this follows.
bool Multiplication::isZeroed(unsigned Column) const {
  uint64_t Mask = T.bits(ZeroColumns);
  if (!fieldOf(Mask, 39))
    return false;
  unsigned Part = Column / Width;
  unsigned Zeroed = fieldOf(Mask, 40, 8) + 1, Used = fieldOf(Mask, 48, 8) + 1;
  unsigned Place =
      (Column % Width + fieldOf(Mask, 8 * Part, 8)) % (Zeroed + Used);
  return fieldOf(Mask, 32 + Part) ? Place < Zeroed : Place >= Used;
}

/// Each block of a pair has half of B.
void Multiplication::readColumns() {
  unsigned Shift = fieldOf(T.bits(ZeroColumns), 56, 6);
  if (unsigned Limit = D.M == 32 ? 16 : 32; Shift > Limit)
    T.fault(formatv("invalid zero-column mask: it shifts by {0} columns, but "
                    "the limit is {1}",
                    Shift, Limit));
  for (const Block *B : Blocks)
    append_range(Columns,
                 SharedTile(T, *B, T.bits(FactorB), D.B.IsTransposed)
                     .readLines({I, D.B.Ty}, Shift, D.N / Blocks.size(), D.K));
  for (auto [Index, Column] : enumerate(Columns)) {
    if (isZeroed(Index))
      fill(Column.Elements, Term());
    if (D.B.IsNegated)
      Column.negate();
  }
}

/// Of an A in tensor memory.
Line Multiplication::readRow(TensorMemory &Memory, unsigned Lane) const {
  Line Row;
  unsigned First = columnOf(FactorA), Bits = FormatOfA.Bits;
  for (unsigned Column : seq(First, First + Length * Bits / 32)) {
    uint32_t Word = Memory.read(T, {Lane, Column});
    for (unsigned Shift = 0; Shift != 32; Shift += Bits)
      Row.Elements.push_back(FormatOfA.decode(Word >> Shift));
  }
  return Row;
}

void Multiplication::spread(Line &Row, TensorMemory &Memory,
                            unsigned Lane) const {
  unsigned Column = columnOf(Metadata) + D.Selector;
  Row.spread(FormatOfA.Bits, [&](unsigned Chunk) {
    if (FormatOfA.Bits <= 8)
      return Memory.read(T, {Lane, Column + Chunk / 8}) >> Chunk % 8 * 4;
    // As for `mma`, a word has four chunks of each of two rows that are 8
    // apart.
    return Memory.read(T, {(Lane & ~8U) + Chunk / 4 * 8, Column}) >>
           (Chunk % 4 + (Lane & 8) / 2) * 4;
  });
}

/// Scales that don't fit one word go on after the first words of all lines.
void Multiplication::readScales(Line &L, unsigned Operand, TensorMemory &Memory,
                                Cell From) const {
  bool IsA = Operand == ScalesOfA;
  unsigned First = (IsA ? D.A : D.B).FirstScale;
  unsigned Step = IsA || D.N <= 128 ? 4 : 8;
  L.Scales.clear();
  for (unsigned Byte : seq(First, First + D.Scales)) {
    Cell At = From + Cell{0, columnOf(Operand) + Byte / 4 * Step};
    L.Scales.push_back(
        decodeElement(D.Scale, Memory.read(T, At) >> Byte % 4 * 8));
  }
}

void Multiplication::runBlock(unsigned Index) {
  TensorMemory &Memory = Blocks[Index]->Tensor;
  std::vector<Line> SharedRows;
  if (bitWidth(I.operand(FactorA).Ty) == 64)
    SharedRows =
        SharedTile(T, *Blocks[Index], T.bits(FactorA), D.A.IsTransposed)
            .readLines(FormatOfA, 0, Rows, Length);
  else if (D.A.IsTransposed)
    T.fault("an A in tensor memory can't be transposed");

  ArrayRef<Operand> Disabled = I.operand(DisabledLanes).Elements;
  unsigned First = columnOf(Sums);
  bool Adds = T.bits(AddsSums);
  for (unsigned Lane : seq(TensorMemory::Lanes)) {
    std::optional<unsigned> Number = rowOf(Lane);
    if (!Number)
      continue;
    MutableArrayRef<Line> Own = MutableArrayRef(Columns).slice(
        UsesHalf ? 0 : Lane / Rows * Width, Width);
    if (D.Scales && Lane % WarpSize == 0)
      for (unsigned Column : seq(Width))
        readScales(Own[Column], ScalesOfB, Memory,
                   {Lane + Column % WarpSize, Column / WarpSize});
    if (!Disabled.empty() &&
        fieldOf(T.bits(Disabled[4 * Index + Lane / 32]), Lane % 32))
      continue;

    Line Row = SharedRows.empty() ? readRow(Memory, Lane) : SharedRows[*Number];
    if (D.A.IsNegated)
      Row.negate();
    if (I.has(Modifier::Sp))
      spread(Row, Memory, Lane);
    readScales(Row, ScalesOfA, Memory, {Lane, *Number / WarpSize});
    for (unsigned Column : seq(Width)) {
      Cell At{Lane, First + Column};
      Memory.write(T, At, Dot(Row, Own[Column], Adds ? Memory.read(T, At) : 0));
    }
  }
  if (I.has(Modifier::Ashift))
    Memory.shiftDown(T, columnOf(FactorA));
}

void Multiplication::run() {
  readColumns();
  for (unsigned Index : seq(Blocks.size()))
    runBlock(Index);
}

/// The collector only saves reading a factor again, so it changes no result.
static void multiply(Thread &T, const Instruction &) {
  std::optional<InstructionDescriptor> D =
      InstructionDescriptor::decode(T, T.bits(Descriptor));
  SmallVector<Block *, 2> Blocks = blocksOfGroup(T);
  if (D && !T.grid().hasFaulted())
    Multiplication(T, *D, Blocks).run();
}

Semantics tensorProductSemantics(const Instruction &I) {
  if (I.Op == Opcode::Tcgen05Mma)
    return multiply;
  return {};
}

} // namespace ptx2ir::sim
