//===- InstructionDescriptor.cpp - The shape and types of a tcgen05.mma ---===//

#include "InstructionDescriptor.h"

#include "SharedTile.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

static std::optional<Type> factorType(Modifier Kind, unsigned Code) {
  auto Among = [&](ArrayRef<std::optional<Type>> Types) {
    return Code < Types.size() ? Types[Code] : std::nullopt;
  };
  switch (Kind) {
  case Modifier::KindF16:
    return Among({Type::F16, Type::BF16});
  case Modifier::KindTf32:
    return Among({std::nullopt, std::nullopt, Type::TF32});
  case Modifier::KindI8:
    return Among({Type::U8, Type::S8});
  case Modifier::KindMxf4:
  case Modifier::KindMxf4nvf4:
    return Among({std::nullopt, Type::E2M1});
  default:
    return Among({Type::E4M3, Type::E5M2, std::nullopt, Type::E2M3, Type::E3M2,
                  Type::E2M1});
  }
}

namespace {
/// Each step returns what is wrong, or "".
struct Decoder {
  std::string decode();
  std::string decodeFactor(InstructionDescriptor::Factor &F, unsigned Index);
  std::string decodeUnscaled();
  std::string decodeScaled();
  bool hasValidShape() const;

  const Instruction &I;
  const uint32_t Bits;
  const Modifier Kind = I.modifier(ModifierGroup::Kind);
  const bool IsSparse = I.has(Modifier::Sp);
  const bool IsPair = I.has(Modifier::CtaGroup2);
  InstructionDescriptor D = {};
};
} // namespace

std::string Decoder::decodeFactor(InstructionDescriptor::Factor &F,
                                  unsigned Index) {
  unsigned Code = fieldOf(Bits, 7 + 3 * Index, 3);
  std::optional<Type> Ty = factorType(Kind, Code);
  if (!Ty)
    return formatv("this kind has no type {0} for {1}", Code, "AB"[Index]);
  F = {*Ty, bool(fieldOf(Bits, 13 + Index)), bool(fieldOf(Bits, 15 + Index))};
  if (F.IsNegated && Kind == Modifier::KindI8)
    return "integers can't be negated";
  if (F.IsTransposed && packsNibbles(I))
    return "packed fp4 can't be transposed";
  return "";
}

std::string Decoder::decodeUnscaled() {
  if (Bits & (1 << 6 | 1 << 23 | 1 << 29))
    return "a reserved bit is set";
  D.M = 16 * fieldOf(Bits, 24, 5);
  D.Saturates = fieldOf(Bits, 3);
  D.Selector = IsSparse ? fieldOf(Bits, 0, 2) : 0;
  bool IsInteger = Kind == Modifier::KindI8;
  if (D.Saturates && !IsInteger)
    return "only integers saturate";
  if (D.Selector && bitWidth(D.A.Ty) <= 8)
    return "the sparsity selector of this kind must be 0";
  if (Kind == Modifier::KindF16 && D.A.Ty != D.B.Ty)
    return "f16 and bf16 don't mix";

  unsigned Code = fieldOf(Bits, 4, 2);
  bool MayBeHalf = D.A.Ty == Type::F16 || Kind == Modifier::KindF8f6f4;
  if (IsInteger ? Code != 2 : Code != 1 && (Code != 0 || !MayBeHalf))
    return formatv("these factors have no type {0} for D", Code);
  D.Sum = IsInteger ? Type::S32 : Code ? Type::F32 : Type::F16;
  return "";
}

std::string Decoder::decodeScaled() {
  bool IsLong = fieldOf(Bits, 31), IsPacked = packsNibbles(I);
  if (Bits & (0b1011 | 1 << 6 | 0b111 << 24) || (IsLong && !IsPacked))
    return "a reserved bit is set";
  D.M = 128 * fieldOf(Bits, 27, 2);
  if (IsLong && (IsSparse || D.M != (IsPair ? 256 : 128)))
    return "k = 96 needs a dense A of 128 rows in each block";

  bool IsFine = I.has(Modifier::ScaleVec4X) || I.has(Modifier::Block16);
  D.Scales = !IsPacked ? 1 : (IsLong ? 3 : 2) * (IsFine ? 2 : 1);
  D.K = IsLong ? 96 : D.K;
  if (!fieldOf(Bits, 23)) {
    if (!IsFine)
      return "ue4m3 scales need blocks of 16";
    D.Scale = Type::UE4M3;
  }
  D.A.FirstScale = fieldOf(Bits, 29, 2);
  D.B.FirstScale = fieldOf(Bits, 4, 2);
  // They start at a multiple of the power of two in their number.
  for (unsigned First : {D.A.FirstScale, D.B.FirstScale})
    if (First % (1 << countr_zero(D.Scales)) != 0)
      return formatv("{0} scales can't start at byte {1}", D.Scales, First);
  return "";
}

bool Decoder::hasValidShape() const {
  if (I.has(Modifier::Ws))
    return is_contained({32U, 64U, 128U}, D.M) &&
           is_contained({64U, 128U, IsSparse ? 128U : 256U}, D.N);

  unsigned Blocks = IsPair ? 2 : 1;
  bool MayBeHalf =
      D.Scales ? IsPair && !IsSparse : IsPair || !I.has(Modifier::Ashift);
  if (D.M != 128 * Blocks && (D.M != 64 * Blocks || !MayBeHalf))
    return false;
  bool IsCoarse = (D.B.IsTransposed && bitWidth(D.B.Ty) <= 8) ||
                  (Kind == Modifier::KindI8 && (IsPair || D.N > 32));
  return D.N != 0 && D.N <= 256 && D.N % (Blocks * (IsCoarse ? 16 : 8)) == 0;
}

std::string Decoder::decode() {
  if (fieldOf(Bits, 2) != IsSparse)
    return "its sparsity is not the instruction's";
  for (const std::string &Wrong : {decodeFactor(D.A, 0), decodeFactor(D.B, 1)})
    if (!Wrong.empty())
      return Wrong;
  D.N = 8 * fieldOf(Bits, 17, 6);
  D.K = (IsSparse ? 512 : 256) / Encoding(I, D.A.Ty).Bits;
  std::string Wrong =
      I.has(Modifier::BlockScale) ? decodeScaled() : decodeUnscaled();
  if (Wrong.empty() && !hasValidShape())
    return formatv("this instruction has no shape {0} by {1}", D.M, D.N);
  return Wrong;
}

std::optional<InstructionDescriptor>
InstructionDescriptor::decode(const Thread &T, uint32_t Bits) {
  Decoder Fields{T.instruction(), Bits};
  std::string Wrong = Fields.decode();
  if (Wrong.empty())
    return Fields.D;
  T.fault(formatv("invalid instruction descriptor {0:x8}: {1}", Bits, Wrong));
  return std::nullopt;
}

} // namespace ptx2ir::sim
