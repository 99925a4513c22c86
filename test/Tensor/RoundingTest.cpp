//===- RoundingTest.cpp - How each generation adds up its products --------===//
//
// The results are worked out from the rule in docs/tensor.md.
//
//===----------------------------------------------------------------------===//

#include "Tensor.h"

#include <cmath>

using llvm::seq;
using llvm::StringRef;
using namespace ptx2ir;
using namespace ptx2ir::ptx;
using namespace ptx2ir::test;

namespace {

constexpr double Inf = INFINITY, NaN = NAN;

class Rounding : public BackendTest {
protected:
  void check(StringRef Target, StringRef Name,
             llvm::ArrayRef<DotProduct> Cases);

  Configuration Config = GetParam();
};

void Rounding::check(StringRef Target, StringRef Name,
                     llvm::ArrayRef<DotProduct> Cases) {
  Form F = findForms(("mma.sync.aligned.row.col." + Name).str()).at(0);
  bool HasQuadPairs =
      F.Shape == ptx::MatrixShape{8, 8, 4} && F.Types[0] != Type::F64;
  unsigned Each = std::max(32 / bitWidth(F.Types[1]), 1U);
  auto CountOf = [&](unsigned Operand) {
    return F.Operands[Operand].Count *
           std::max(32 / bitWidth(F.Types[Operand]), 1U);
  };
  std::vector<uint64_t> A, B, C;
  for (const DotProduct &Case : Cases)
    for (unsigned Lane : seq(WarpSize)) {
      auto TermAt = [&](unsigned I, unsigned Part) {
        auto It = Case.Terms.find(
            HasQuadPairs ? I : (Part * 4 + Lane % 4) * Each + I % Each);
        return It == Case.Terms.end() ? std::pair(0.0, 0.0) : It->second;
      };
      for (unsigned I : seq(CountOf(1)))
        A.push_back(encode(F.Types[1], TermAt(I, I / Each / 2).first));
      for (unsigned I : seq(CountOf(2)))
        B.push_back(encode(F.Types[2], TermAt(I, I / Each).second));
      C.insert(C.end(), CountOf(3), encode(F.Types[3], Case.C));
    }

  Type Ty = F.Types[0];
  size_t Count = size_t(WarpSize) * CountOf(0), Size = Count * byteSize(Ty);
  Bytes D = runWarps(
      Config, Target, executeOnRegisters(F), Cases.size(), Cases.size() * Size,
      {pack(F.Types[1], A), pack(F.Types[2], B), pack(F.Types[3], C)});
  ASSERT_FALSE(D.empty());
  for (auto [Index, Case] : llvm::enumerate(Cases)) {
    uint64_t Bits =
        std::isnan(Case.D) ? llvm::maxIntN(bitWidth(Ty)) : encode(Ty, Case.D);
    EXPECT_TRUE(sameBytes(llvm::ArrayRef(D).slice(Index * Size, Size).vec(),
                          pack(Ty, std::vector(Count, Bits))))
        << Target.str() << " " << Name.str() << ": " << Case.What;
  }
}

/// 1 - 1 in the first block of 8, and a tiny term in the second.
const TermMap CancelThenTiny = {{0, {-1, 1}}, {8, {0x1p-14, 0x1p-14}}};

TEST_P(Rounding, HalvesOnAmpere) {
  check("sm_80", "m16n8k16.f32.f16.f16.f32",
        {{"24 bits are kept", repeat(0, 2, 0x1p-12, 0x1p-12), 1, 1 + 0x1p-23},
         {"no more are", repeat(0, 8, 0x1p-12, 0x1p-13), 1, 1},
         {"terms are cut toward zero", repeat(0, 8, -0x1p-12, 0x1p-13), 1, 1},
         {"so is the sum", repeat(0, 3, 0x1p-12, 0x1p-12), 1, 1 + 0x1p-23},
         {"of either sign", repeat(0, 3, -0x1p-12, 0x1p-12), -1, -1 - 0x1p-23},
         {"each block rounds", repeat(7, 2, 0x1p-12, 0x1p-12), 1, 1},
         {"each block aligns anew", CancelThenTiny, 1, 0x1p-28},
         {"a product is not normalized",
          {{0, {1.5, 1.5}}, {1, {-1.5, 1.5}}, {2, {0x1p-12, 0x1p-12}}},
          0,
          0x1p-24},
         {"subnormal factors", {{3, {0x1p-24, 0x1p-24}}}, 0, 0x1p-48},
         {"a subnormal has the least exponent",
          {{0, {0x1p-24, 0x1p14}}},
          0x1p-25,
          0x1p-10},
         {"a zero product has none", {{0, {0, 0x1p15}}}, 0x1p-60, 0x1p-60},
         {"a subnormal accumulator", {}, 0x1p-149, 0x1p-149},
         {"zero is positive", repeat(0, 16, -0.0, 1), -0.0, 0},
         {"infinity", {{9, {-Inf, 0x1p-24}}}, 1, -Inf},
         {"infinite accumulator", {{0, {1, 1}}}, Inf, Inf},
         {"infinity times zero", {{2, {Inf, 0}}}, 1, NaN},
         {"infinities cancel", {{0, {Inf, 1}}, {15, {-Inf, 1}}}, 0, NaN},
         {"NaN factor", {{5, {1, -NaN}}}, 1, NaN},
         {"NaN accumulator", {}, -NaN, NaN}});
}

TEST_P(Rounding, TheFlagChoosesHopper) {
  Config.Options.Target.TensorSM = 90;
  check("sm_80", "m16n8k16.f32.f16.f16.f32",
        {{"25 bits are kept", repeat(0, 4, 0x1p-12, 0x1p-13), 1, 1 + 0x1p-23},
         {"no more are", repeat(0, 16, 0x1p-13, 0x1p-13), 1, 1},
         {"one block", repeat(7, 2, 0x1p-12, 0x1p-12), 1, 1 + 0x1p-23},
         {"one alignment", CancelThenTiny, 1, 0},
         {"the greatest sum", repeat(0, 16, 2047, 2047), 0x1p20,
          16 * 2047.0 * 2047 + 0x1p20}});
}

TEST_P(Rounding, HalfSumsOnVolta) {
  check("sm_70", "m8n8k4.f16.f16.f16.f16",
        {{"a tie goes down to even", {{0, {0x1p-11, 1}}}, 1, 1},
         {"or up", {{0, {0x3p-11, 1}}}, 1, 1 + 0x1p-9},
         {"23 bits break a tie",
          {{0, {0x1p-11, 1}}, {3, {0x1p-23, 1}}},
          1,
          1 + 0x1p-10},
         {"24 don't", {{0, {0x1p-11, 1}}, {3, {0x1p-24, 1}}}, 1, 1},
         {"a subnormal sum", {{0, {0x3p-13, 0x1p-12}}}, 0, 0x1p-23},
         {"negative underflow", {{0, {-0x1p-13, 0x1p-13}}}, 0, 0},
         {"overflow", {{1, {256, 256}}}, 0, Inf},
         {"large products cancel", {{0, {512, 512}}, {1, {-512, 512}}}, 3, 3},
         {"NaN", {{0, {Inf, 1}}}, -Inf, NaN}});
}

TEST_P(Rounding, WideExponents) {
  constexpr double Max = 0x1.fffffep127;
  check("sm_80", "m16n8k8.f32.tf32.tf32.f32",
        {{"low bits are ignored",
          {{0, {0x1.007ffep0, 0x1.0004p0}}},
          0,
          0x1.004p0},
         {"blocks of 4", repeat(3, 2, 0x1p-12, 0x1p-12), 1, 1},
         {"within one", repeat(4, 2, 0x1p-12, 0x1p-12), 1, 1 + 0x1p-23},
         {"just short of overflow", {{0, {0x1p100, 8}}}, Max, Max},
         {"overflow", {{0, {0x1p100, 16}}}, Max, Inf},
         {"huge products cancel",
          {{0, {0x1p100, 0x1p100}}, {1, {-0x1p100, 0x1p100}}},
          1,
          0},
         {"overflow ends a block",
          {{0, {0x1p64, 0x1p64}}, {4, {-0x1p64, 0x1p64}}},
          0,
          Inf},
         {"a subnormal sum is cut", {{0, {0x3p-75, 0x1p-75}}}, 0, 0x1p-149},
         {"a subnormal factor", {{0, {0x1p-130, 0x1p100}}}, 0, 0x1p-30},
         {"negative underflow", {{0, {-0x1p-80, 0x1p-80}}}, 0, 0}});
}

TEST_P(Rounding, EightBitFloats) {
  check("sm_89", "m16n8k32.f32.e4m3.e5m2.f32",
        {{"13 bits are kept", {{0, {0x1p-6, 0x1p-7}}}, 1, 1 + 0x1p-13},
         {"no more are", repeat(0, 16, 0x1p-6, 0x1p-8), 1, 1},
         {"of the sum too", {{0, {1, 1}}}, 1 + 0x1p-13, 2},
         {"blocks of 16", {{0, {-1, 1}}, {16, {0x1p-6, 0x1p-14}}}, 1, 0x1p-20},
         {"NaN", {{31, {NaN, 0}}}, 0, NaN}});
  check("sm_100", "m16n8k32.f32.e4m3.e5m2.f32",
        {{"C is added to nearest", {{0, {0x3p-9, 0x1p-16}}}, 1, 1 + 0x1p-23},
         {"and last", {{0, {0x1p-9, 0x1p-16}}, {1, {16, 16}}}, -256, 0},
         {"k = 30 is in the second block",
          {{0, {16, 16}}, {29, {-16, 16}}, {30, {0x1p-9, 0x1p-16}}},
          0,
          0x1p-25}});
}

TEST_P(Rounding, DoublesAreAChainOfFMAs) {
  check(
      "sm_80", "m8n8k4.f64.f64.f64.f64",
      {{"fused", {{0, {1 + 0x1p-52, 1 - 0x1p-52}}}, -1, -0x1p-104},
       {"in order", {{0, {0x1p60, 1}}, {1, {-0x1p60, 1}}, {2, {3, 1}}}, 1, 3}});
}

TEST_P(Rounding, IntegersWrapOrSaturate) {
  constexpr double Max = INT32_MAX, Min = INT32_MIN;
  check("sm_80", "m8n8k16.s32.s8.u8.s32", {{"wraps", {{0, {1, 1}}}, Max, Min}});
  check("sm_80", "m8n8k16.satfinite.s32.s8.u8.s32",
        {{"above", {{0, {127, 255}}}, Max - 5, Max},
         {"below", {{0, {-128, 255}}}, Min + 5, Min}});
}

TEST_P(Rounding, RelaxedIsAChainOfFMAs) {
  if (StringRef Name = GetParam().Name;
      Name.contains("sim") || Name.starts_with("cuda"))
    GTEST_SKIP() << "it has tensor cores of its own";
  Config.Options.Target.Relaxed = true;
  check("sm_80", "m16n8k16.f32.f16.f16.f32",
        {{"rounds to nearest", {{0, {0x3p-13, 0x1p-12}}}, 1, 1 + 0x1p-23}});
}

INSTANTIATE_FOR(Rounding, chooseConfigurations({"cpu", "sim", "amdgpu_emu"}));

} // namespace
