//===- MatrixProduct.cpp - mma and wmma.mma -------------------------------===//

#include "Fragments.h"
#include "Grid.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// Gives their block scales to \p Lines, which are those of factor \p Which.
static void gatherScales(Warp &W, const Instruction &I, Role Which,
                         MutableArrayRef<Line> Lines) {
  bool IsA = Which == Role::A;
  const Operand &Data = I.operand(IsA ? 6 : 8), &Ids = I.operand(IsA ? 7 : 9);
  unsigned Count = I.has(Modifier::ScaleVec4X) ? 4 : packsNibbles(I) ? 2 : 1;
  uint64_t Byte = uniformBits(W, Ids.Elements[0], "a scale's byte selector");
  uint64_t Id = uniformBits(W, Ids.Elements[1], "a scale's thread selector");
  // The scales of 16 rows take two threads of each quad.
  unsigned Threads = IsA ? 2 : 1;
  if (Byte >= 4 || Byte % Count != 0 || Id >= 4 / Threads)
    return W.thread(0).fault(
        formatv("the scales of {0} can't come from byte {1} of thread {2}",
                IsA ? 'A' : 'B', Byte, Id));
  for (auto [Index, L] : enumerate(Lines)) {
    const Thread &From = W.thread(Index % 8 * 4 + Id * Threads + Index / 8);
    for (unsigned Part : seq(Count))
      L.Scales.push_back(
          decodeElement(I.Types.back(), From.bits(Data) >> 8 * (Byte + Part)));
  }
}

static void mma(Warp &W, LaneMask Members, const Instruction &I) {
  if (!checkWholeWarp(W, Members, I))
    return;
  DotProduct::Types Ty = {I.type(), Type::F16, Type::F16, I.Types.back()};
  if (I.Types.size() >= 4)
    Ty = {I.type(), I.type(1), I.type(2), I.type(3)};
  Fragment Left(I, Role::A, Ty.A);
  std::vector<Line> A = Left.gather(W, I.operand(1));
  std::vector<Line> B = Fragment(I, Role::B, Ty.B).gather(W, I.operand(2));
  if (isSparse(I))
    Left.spread(W, 4, A);
  if (I.has(Modifier::BlockScale)) {
    gatherScales(W, I, Role::A, A);
    gatherScales(W, I, Role::B, B);
  }
  if (const Grid &G = W.thread(0).grid(); !G.hasFaulted())
    Fragment(I, Role::C, Ty.D)
        .multiply(W, {G, I, Ty}, A, B, {I, Role::C, Ty.C}, &I.operand(3));
}

Semantics matrixProductSemantics(const Instruction &I) {
  if (I.Op == Opcode::Mma || I.Op == Opcode::WmmaMma)
    return Semantics::synchronized(mma, nullptr);
  return {};
}

} // namespace ptx2ir::sim
