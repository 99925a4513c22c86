//===- ProductTest.cpp - Each vector unit gives a product the same bits ---===//
//
// test/Tensor checks the products themselves, but only with the code that this
// machine picks.
//
//===----------------------------------------------------------------------===//

extern "C" {
#include "../../lib/Runtime/product.h"

// NOLINTNEXTLINE(readability-identifier-naming): this is C.
void multiply_widely(const product *, workbench *);
}

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <random>

namespace {

using Multiplier = void (*)(const product *, workbench *);

constexpr ptx2ir_product Forms[] = {
    {.k = 16, .a = PTX2IR_NUMBER_F16, .rounding = PTX2IR_ROUND_SM70},
    {.k = 16, .a = PTX2IR_NUMBER_F16, .rounding = PTX2IR_ROUND_SM75},
    {.k = 16, .a = PTX2IR_NUMBER_F16, .rounding = PTX2IR_ROUND_WGMMA},
    {.k = 16,
     .a = PTX2IR_NUMBER_F16,
     .d = PTX2IR_NUMBER_F16,
     .rounding = PTX2IR_ROUND_WGMMA},
    {.k = 16, .a = PTX2IR_NUMBER_BF16, .rounding = PTX2IR_ROUND_SM75},
    {.k = 8, .a = PTX2IR_NUMBER_TF32, .rounding = PTX2IR_ROUND_SM90},
    {.k = 32, .a = PTX2IR_NUMBER_E4M3, .rounding = PTX2IR_ROUND_SM90},
    {.k = 32, .a = PTX2IR_NUMBER_E5M2, .rounding = PTX2IR_ROUND_WGMMA},
    {.k = 32,
     .a = PTX2IR_NUMBER_E2M3,
     .rounding = PTX2IR_ROUND_BLACKWELL,
     .scale = PTX2IR_SCALE_UE8M0,
     .scale_count = 1},
    {.k = 64,
     .a = PTX2IR_NUMBER_E2M1_PACKED,
     .rounding = PTX2IR_ROUND_BLACKWELL,
     .scale = PTX2IR_SCALE_UE4M3,
     .scale_count = 4},
    {.k = 32, .a = PTX2IR_NUMBER_S8, .d = PTX2IR_NUMBER_S32, .saturates = 1},
    {.k = 256, .a = PTX2IR_NUMBER_B1, .d = PTX2IR_NUMBER_S32}};

/// Random bits are mostly huge, tiny or no number, so \p Mask can tame them.
void compare(Multiplier Multiply, ptx2ir_product Form, bool ByRows,
             uint64_t Mask) {
  std::mt19937_64 Random;
  auto Fill = [&](void *Memory, size_t Bytes) {
    for (char *At = static_cast<char *>(Memory); Bytes; At += 8, Bytes -= 8) {
      uint64_t Bits = Random() & Mask;
      std::memcpy(At, &Bits, sizeof(Bits));
    }
  };
  auto Bench = std::make_unique<workbench>();
  Fill(Bench.get(), sizeof(workbench));
  Form.m = 32;
  Form.n = 24;
  Form.b = Form.a;
  Form.c = Form.d;
  std::vector<uint32_t> Expected(size_t(Form.m) * Form.n), Actual = Expected;
  product P = {.form = Form,
               .a = Bench->a,
               .b = Bench->b,
               .metadata = Bench->metadata,
               .a_scales = Bench->a_scales,
               .b_scales = Bench->b_scales,
               .c = Bench->sums,
               .d = Expected.data(),
               .column_stride = ByRows ? Form.m : 0U};
  Bench->last_a = {};
  ptx2ir_multiply_portably(&P, Bench.get());
  Bench->last_a = {};
  P.d = Actual.data();
  Multiply(&P, Bench.get());
  EXPECT_EQ(Actual, Expected) << "type " << Form.a << ", k " << Form.k;
}

void compareAll(Multiplier Multiply) {
  for (ptx2ir_product Form : Forms)
    for (bool IsSparse : {false, true}) {
      Form.is_sparse = IsSparse && Form.a != PTX2IR_NUMBER_B1;
      Form.k <<= Form.is_sparse;
      for (uint64_t Mask : {UINT64_MAX, uint64_t(0xbfb7bfb7bfb7bfb7)})
        for (bool ByRows : {false, true})
          compare(Multiply, Form, ByRows, Mask);
    }
}

TEST(Product, WithSixteenLanes) { compareAll(multiply_widely); }

// In units of the last bit that is kept, this sum is over 2^31. The second
// product finds its A decoded, and the third must not.
TEST(Product, OfTheLargestSignificands) {
  auto Bench = std::make_unique<workbench>();
  std::vector<float> C(128, 1.5F), D(C.size());
  product P = {.form = {.m = 16,
                        .n = 8,
                        .k = 16,
                        .a = PTX2IR_NUMBER_F16,
                        .b = PTX2IR_NUMBER_F16,
                        .rounding = PTX2IR_ROUND_SM90},
               .a = Bench->a,
               .b = Bench->b,
               .c = reinterpret_cast<uint32_t *>(C.data()),
               .d = reinterpret_cast<uint32_t *>(D.data())};
  constexpr float Largest = 2047.0F / 1024;
  for (tile &T : Bench->b)
    std::ranges::fill(T, 0x3fff3fff);
  for (float Sign : {1.0F, 1.0F, -1.0F}) {
    for (tile &T : Bench->a)
      std::ranges::fill(T, Sign < 0 ? 0xbfffbfff : 0x3fff3fff);
    ptx2ir_multiply(&P, Bench.get());
    EXPECT_EQ(D, std::vector(C.size(), Sign * 16 * Largest * Largest + 1.5F));
  }
}

#ifdef __x86_64__
TEST(Product, WithAVX2) {
  if (!__builtin_cpu_supports("avx2"))
    GTEST_SKIP() << "this CPU lacks AVX2";
  compareAll(ptx2ir_multiply_avx2);
}

TEST(Product, WithAVX512) {
  if (!__builtin_cpu_supports("avx512vl"))
    GTEST_SKIP() << "this CPU lacks AVX-512";
  compareAll(ptx2ir_multiply_avx512);
}
#endif

} // namespace
