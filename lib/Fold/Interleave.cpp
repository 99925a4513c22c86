//===- Interleave.cpp - Between records and a vector for each field -------===//
//
// AVX2 has no shuffle of two whole registers, and moves words between a
// register's halves slowly. So there, quads of words go to the right half as
// they are loaded, and are then transposed in place.
//
//===----------------------------------------------------------------------===//

#include "Interleave.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace ptx2ir::fold {

static constexpr unsigned Quad = 4, Register = 2 * Quad;
using Square = std::array<Value *, Quad>;

static bool usesQuads(const Value *V, unsigned Count, unsigned RegisterBits) {
  return RegisterBits == 256 && V->getType()->getScalarSizeInBits() == 32 &&
         Count % Quad == 0;
}

/// Transposes the low halves of four registers, and likewise the high ones.
static Square transpose(GangBuilder &B, const Square &Rows) {
  static constexpr int Words[2][Register] = {{0, 8, 1, 9, 4, 12, 5, 13},
                                             {2, 10, 3, 11, 6, 14, 7, 15}};
  static constexpr int Pairs[2][Register] = {{0, 1, 8, 9, 4, 5, 12, 13},
                                             {2, 3, 10, 11, 6, 7, 14, 15}};
  Square Columns;
  for (unsigned Side : {0, 1}) {
    Value *Top = B.CreateShuffleVector(Rows[0], Rows[1], Words[Side]);
    Value *Bottom = B.CreateShuffleVector(Rows[2], Rows[3], Words[Side]);
    for (unsigned Odd : {0, 1})
      Columns[2 * Side + Odd] = B.CreateShuffleVector(Top, Bottom, Pairs[Odd]);
  }
  return Columns;
}

Value *makeRecords(GangBuilder &B, ArrayRef<Value *> Fields,
                   unsigned RegisterBits) {
  unsigned Count = Fields.size();
  if (!usesQuads(Fields.front(), Count, RegisterBits))
    return B.permute(B.concatenate(Fields),
                     createInterleaveMask(B.lanes(), Count), RegisterBits);
  SmallVector<Value *, 32> Quads(B.lanes() * Count / Quad);
  for (unsigned Lane = 0; Lane < B.lanes(); Lane += Register)
    for (unsigned Field = 0; Field < Count; Field += Quad) {
      Square Columns;
      for (unsigned I : seq(Quad))
        Columns[I] = B.slice(Fields[Field + I], Lane, Register);
      Square Rows = transpose(B, Columns);
      for (unsigned I : seq(Register))
        Quads[((Lane + I) * Count + Field) / Quad] =
            B.slice(Rows[I % Quad], alignDown(I, Quad), Quad);
    }
  return B.concatenate(Quads);
}

SmallVector<Value *, 4> takeFields(GangBuilder &B, Value *Records,
                                   unsigned RegisterBits) {
  unsigned Count = B.lengthOf(Records) / B.lanes();
  SmallVector<Value *, 4> Fields;
  if (!usesQuads(Records, Count, RegisterBits)) {
    for (unsigned Field : seq(Count))
      Fields.push_back(B.permute(
          Records, createStrideMask(Field, Count, B.lanes()), RegisterBits));
    return Fields;
  }
  for (unsigned Field = 0; Field < Count; Field += Quad) {
    auto QuadOf = [&](unsigned Lane) {
      return B.slice(Records, Lane * Count + Field, Quad);
    };
    std::array<SmallVector<Value *, 4>, Quad> Pieces;
    for (unsigned Lane = 0; Lane < B.lanes(); Lane += Register) {
      Square Rows;
      for (unsigned I : seq(Quad))
        Rows[I] = B.concatenate({QuadOf(Lane + I), QuadOf(Lane + I + Quad)});
      for (auto [Column, To] : zip_equal(transpose(B, Rows), Pieces))
        To.push_back(Column);
    }
    for (ArrayRef<Value *> Parts : Pieces)
      Fields.push_back(B.concatenate(Parts));
  }
  return Fields;
}

} // namespace ptx2ir::fold
