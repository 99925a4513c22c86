//===- Video.cpp - The scalar and SIMD video instructions -----------------===//
//
// The scalar ones follow what ptxas makes of them, which is not quite the ISA.
//
//===----------------------------------------------------------------------===//

#include "Thread.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

/// Holds every intermediate result exactly, but for a shift to the left.
using Wide = int64_t;

/// Part \p Index of \p Bits, extended.
static Wide extract(uint64_t Bits, unsigned Width, unsigned Index,
                    bool IsSigned) {
  APInt Part = APInt(64, Bits).extractBits(Width, Index * Width);
  return IsSigned ? Part.getSExtValue() : int64_t(Part.getZExtValue());
}

static uint64_t merge(uint64_t Bits, unsigned Width, unsigned Index,
                      Wide Part) {
  APInt D(32, Bits);
  D.insertBits(uint64_t(Part), Index * Width, Width);
  return D.getZExtValue();
}

static Wide clampTo(Wide Value, unsigned Width, bool IsSigned) {
  return IsSigned ? std::clamp<Wide>(Value, minIntN(Width), maxIntN(Width))
                  : std::clamp<Wide>(Value, 0, maxUIntN(Width));
}

/// Whether d (0), a (1) or b (2) is signed. A comparison names no type for d.
static bool isSignedOperand(const Instruction &I, unsigned N) {
  unsigned Unnamed = 3 - I.Types.size();
  return N >= Unnamed && isSigned(I.type(N - Unnamed));
}

static unsigned widthOf(const Selector &S) { return S.Count ? S.Bits : 32; }

/// partSelectSignExtend, for operand a or b of a scalar instruction.
static Wide selectPart(Thread &T, const Instruction &I, unsigned N) {
  const Selector &S = I.operand(N).Select;
  return extract(T.bits(N), widthOf(S), S.Index[0], isSignedOperand(I, N));
}

static Wide primaryOperation(const Instruction &I, Wide A, Wide B) {
  using enum Opcode;
  auto Count = [&] {
    return unsigned(I.has(Modifier::Clamp) ? std::min<Wide>(B, 32) : B & 31);
  };
  switch (I.Op) {
  case Vadd:
  case Vadd2:
  case Vadd4:
    return A + B;
  case Vsub:
  case Vsub2:
  case Vsub4:
    return A - B;
  case Vavrg2:
  case Vavrg4:
    return (A + B + (A + B >= 0)) >> 1;
  case Vabsdiff:
  case Vabsdiff2:
  case Vabsdiff4:
    return A < B ? B - A : A - B;
  case Vmin:
  case Vmin2:
  case Vmin4:
    return std::min(A, B);
  case Vmax:
  case Vmax2:
  case Vmax4:
    return std::max(A, B);
  case Vset:
  case Vset2:
  case Vset4:
    return satisfies(A <=> B, I.modifier(ModifierGroup::Compare));
  case Vshl:
    return A << Count();
  case Vshr:
    return A >> Count();
  default:
    llvm_unreachable("not a video operation");
  }
}

static Wide saturateScalar(const Instruction &I, Wide Value) {
  unsigned Width = widthOf(I.operand(0).Select);
  bool IsSigned = isSignedOperand(I, 0);
  if (I.Op == Opcode::Vshl || I.Op == Opcode::Vshr)
    return int32_t(clampTo(SignExtend64<34>(Value), 32, IsSigned));
  if (Width < 32)
    return clampTo(Value < 0 ? INT64_MAX : Value, Width, IsSigned);
  return IsSigned ? clampTo(Value, 32, IsSigned) : std::max<Wide>(Value, 0);
}

static void scalar(Thread &T, const Instruction &I) {
  Wide Value = primaryOperation(I, selectPart(T, I, 1), selectPart(T, I, 2));
  if (I.has(Modifier::Sat))
    Value = saturateScalar(I, Value);
  if (I.Op == Opcode::Vadd || I.Op == Opcode::Vsub)
    Value = int32_t(Value);

  bool IsSigned = isSigned(I.type());
  Wide C = extract(T.bits(3), 32, 0, IsSigned);
  bool IsLess = IsSigned ? Value < C : uint64_t(Value) < uint64_t(C);
  if (I.has(Modifier::Add))
    Value = Wide(uint64_t(Value) + C);
  else if (I.has(IsLess ? Modifier::Max : Modifier::Min))
    Value = C;
  const Selector &D = I.operand(0).Select;
  bool IsUpperHalf = widthOf(D) == 16 && D.Index[0] == 1;
  T.result(merge(T.bits(3), widthOf(D), D.Index[0],
                 IsUpperHalf ? Value >> 16 : Value));
}

static void vmad(Thread &T, const Instruction &I) {
  bool NegatesProduct = I.operand(1).Negated != I.operand(2).Negated;
  bool NegatesC = I.operand(3).Negated;
  bool SignedFinal = isSignedOperand(I, 1) || isSignedOperand(I, 2) ||
                     NegatesProduct || NegatesC;
  Wide Product =
      Wide(int32_t(selectPart(T, I, 1))) * int32_t(selectPart(T, I, 2));
  Wide C = int32_t(T.bits(3));
  Wide Value = (NegatesProduct ? -Product : Product) + (NegatesC ? -C : C) +
               I.has(Modifier::Po);
  unsigned Scale = I.has(Modifier::Shr7) ? 7 : I.has(Modifier::Shr15) ? 15 : 0;
  Value = SignedFinal ? Value >> Scale : Wide(uint64_t(Value) >> Scale);
  T.result(I.has(Modifier::Sat) ? clampTo(Value, 32, SignedFinal) : Value);
}

static void simd(Thread &T, const Instruction &I) {
  uint64_t Both = Make_64(T.bits(2), T.bits(1)), D = T.bits(3);
  const Selector &Mask = I.operand(0).Select;
  for (unsigned Lane : ArrayRef(Mask.Index).take_front(Mask.Count)) {
    auto Part = [&](unsigned N) {
      return extract(Both, Mask.Bits, I.operand(N).Select.Index[Lane],
                     isSignedOperand(I, N));
    };
    Wide Value = primaryOperation(I, Part(1), Part(2));
    if (I.has(Modifier::Sat))
      Value = clampTo(Value, Mask.Bits, isSignedOperand(I, 0));
    D = I.has(Modifier::Add) ? D + Value : merge(D, Mask.Bits, Lane, Value);
  }
  T.result(D);
}

Semantics videoSemantics(const Instruction &I) {
  using enum Opcode;
  if (is_contained({Vadd, Vsub, Vabsdiff, Vmin, Vmax, Vshl, Vshr, Vset}, I.Op))
    return scalar;
  if (is_contained({Vadd2, Vsub2, Vavrg2, Vabsdiff2, Vmin2, Vmax2, Vset2, Vadd4,
                    Vsub4, Vavrg4, Vabsdiff4, Vmin4, Vmax4, Vset4},
                   I.Op))
    return simd;
  if (I.Op == Vmad)
    return vmad;
  return {};
}

} // namespace ptx2ir::sim
