//===- Matrix.cpp - MFMA and WMMA -----------------------------------------===//
//
// These read and write every lane, whatever EXEC says. AMD doesn't publish how
// their sums round. Here a sum is kept as a double, and rounded once.
//
//===----------------------------------------------------------------------===//

#include "MatrixShape.h"
#include "Meaning.h"
#include "Wave.h"

#include <cmath>

using namespace llvm;

namespace ptx2ir::emu {

namespace {
enum Format { F16, BF16, I8 };

struct Product {
  Format Factors;
  unsigned Size, Depth, Blocks = 1;
  /// gfx90a takes a subnormal operand or result as zero.
  bool Flushes = false;
};

/// A or B.
struct Factor {
  Operand Registers;
  bool IsSigned;
};

struct Multiplication {
  void operator()(Wave &W) const;
  double read(Wave &W, const Factor &From, MatrixShape::Place At) const;
  uint32_t add(uint32_t Sum, double Products) const;

  Product Kind;
  MatrixShape Shape;
  Operand D, C;
  Factor A, B;
  /// Each aligned group of this many blocks takes A from one of them.
  unsigned Sharers = 1, Source = 0;
};
} // namespace

static double flush(double Value, double LeastNormal) {
  return std::abs(Value) < LeastNormal ? std::copysign(0, Value) : Value;
}

/// A constant is the same in every register.
static uint32_t readWord(Wave &W, const Operand &Op, unsigned Register,
                         unsigned Lane) {
  return Op.Kind == Operand::Vector ? W.vectors(Op.slice(Register))[Lane]
                                    : Op.Value;
}

double Multiplication::read(Wave &W, const Factor &From,
                            MatrixShape::Place At) const {
  unsigned Bit = At.Element * Shape.FactorBits;
  uint32_t Word = readWord(W, From.Registers, Bit / 32, At.Lane);
  if (Shape.Generation == 11 &&
      Word != readWord(W, From.Registers, Bit / 32, At.Lane + 16))
    W.fault("the halves of a wave give different factors");
  Word >>= Bit % 32;
  if (Kind.Factors == I8)
    return From.IsSigned ? int8_t(Word) : uint8_t(Word);
  if (Kind.Factors == F16)
    return flush(fromBits<Half>(Word), Kind.Flushes ? 0x1p-14 : 0);
  return flush(fromBits<float>(Word << 16), Kind.Flushes ? 0x1p-126 : 0);
}

uint32_t Multiplication::add(uint32_t Sum, double Products) const {
  if (Kind.Factors == I8)
    return Sum + int32_t(Products);
  double Least = Kind.Flushes ? 0x1p-126 : 0;
  return toBits(
      float(flush(flush(fromBits<float>(Sum), Least) + Products, Least)));
}

void Multiplication::operator()(Wave &W) const {
  auto ReadLines = [&](const Factor &From) {
    SmallVector<double, 512> Lines;
    for (unsigned Block : seq(Shape.Blocks))
      for (unsigned Line : seq(Shape.Size))
        for (unsigned K : seq(Shape.Depth))
          Lines.push_back(read(W, From, Shape.ofFactor(Block, Line, K)));
    return Lines;
  };
  auto Rows = ReadLines(A), Columns = ReadLines(B);
  SmallVector<uint32_t, 256> Results(D.Count * W.Size);
  for (unsigned Block : seq(Shape.Blocks))
    for (unsigned Row : seq(Shape.Size))
      for (unsigned Column : seq(Shape.Size)) {
        size_t InA = (Block / Sharers * Sharers + Source) * Shape.Size + Row;
        size_t InB = Block * Shape.Size + Column;
        double Products = 0;
        for (unsigned K : seq(Shape.Depth))
          Products +=
              Rows[InA * Shape.Depth + K] * Columns[InB * Shape.Depth + K];
        auto [Lane, Register] = Shape.ofSum(Block, Row, Column);
        Results[Register * W.Size + Lane] =
            add(readWord(W, C, Register, Lane), Products);
      }
  copy(Results, W.vectors(D).begin());
}

Action bindMatrix(Statement &S) {
  static const StringMap<Product> Products = {
      {"v_mfma_f32_4x4x4f16", {F16, 4, 4, 16, true}},
      {"v_mfma_f32_4x4x4bf16_1k", {BF16, 4, 4, 16, true}},
      {"v_mfma_i32_4x4x4i8", {I8, 4, 4, 16}},
      {"v_mfma_f32_16x16x16f16", {F16, 16, 16, 1, true}},
      {"v_mfma_f32_16x16x16bf16_1k", {BF16, 16, 16, 1, true}},
      {"v_mfma_i32_16x16x16i8", {I8, 16, 16}},
      {"v_mfma_f32_4x4x4_16b_f16", {F16, 4, 4, 16}},
      {"v_mfma_f32_4x4x4_16b_bf16", {BF16, 4, 4, 16}},
      {"v_mfma_i32_4x4x4_16b_i8", {I8, 4, 4, 16}},
      {"v_mfma_f32_16x16x16_f16", {F16, 16, 16}},
      {"v_mfma_f32_16x16x16_bf16", {BF16, 16, 16}},
      {"v_mfma_i32_16x16x32_i8", {I8, 16, 32}},
      {"v_wmma_f32_16x16x16_f16", {F16, 16, 16}},
      {"v_wmma_f32_16x16x16_bf16", {BF16, 16, 16}},
      {"v_wmma_i32_16x16x16_iu8", {I8, 16, 16}}};
  auto Found = Products.find(S.Mnemonic);
  if (Found == Products.end())
    return nullptr;
  const Product &Kind = Found->second;
  bool IsMFMA = S.Machine.Generation == 9;
  // MFMA's bytes are signed. WMMA has a bit for each factor.
  unsigned Signs = IsMFMA ? 3 : Kind.Factors == I8 ? S.takeBits("neg_lo") : 0;
  Multiplication M = {Kind,
                      {S.Machine.Generation, Kind.Size, Kind.Depth, Kind.Blocks,
                       Kind.Factors == I8 ? 8U : 16U},
                      S[0],
                      Type::of<float>().convert(S[3]),
                      {S[1], bool(Signs & 1)},
                      {S[2], bool(Signs & 2)}};
  M.Sharers = 1 << S.takeNumber("cbsz").value_or(0);
  M.Source = S.takeNumber("abid").value_or(0);
  if (S.Machine.WaveSize != (IsMFMA ? 64 : 32) || Signs > 3 ||
      M.Sharers > Kind.Blocks || M.Source >= M.Sharers ||
      S[1].Kind != Operand::Vector || S[2].Kind != Operand::Vector ||
      S[3].Kind == Operand::Scalar)
    S.reject();
  return M;
}

} // namespace ptx2ir::emu
