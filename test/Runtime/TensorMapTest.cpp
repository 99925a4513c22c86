//===- TensorMapTest.cpp - The bytes of a tensor map, and its rules -------===//

#include "ptx2ir/tensor_map.h"

#include <gmock/gmock.h>

#include <bit>

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using Config = ptx2ir_tensor_map_config;

static void *at(uint64_t Address) { return std::bit_cast<void *>(Address); }

static Config makeConfig() {
  return {.size = sizeof(Config),
          .type = PTX2IR_TENSOR_F16,
          .rank = 3,
          .address = at(0x7f12'3456'7800),
          .dims = {256, 40, 7},
          .strides = {512, uint64_t(1) << 39},
          .box = {64, 9, 2}};
}

// The words are worked out from the published measurements of the driver.
TEST(TensorMap, HasTheHardwaresLayout) {
  Config C = makeConfig();
  C.type = PTX2IR_TENSOR_TF32;
  C.box[0] = 32;
  C.element_strides[1] = 2;
  C.swizzle = PTX2IR_SWIZZLE_128B_ATOM_32B;
  C.fill = PTX2IR_FILL_NAN;
  C.l2_promotion = 2;
  ptx2ir_tensor_map Map;
  ASSERT_STREQ(ptx2ir_encode_tensor_map(&Map, &C), nullptr);
  EXPECT_THAT(std::vector(Map.words, Map.words + 20),
              ElementsAre(0x34567800, 0x7f12, 0x2de3a0, 32, 0, 0, 0, 0x80, 255,
                          39, 6, 0, 0, 0x1f000008, 0x108, 0, 1024, 0, 1024, 0));
  EXPECT_THAT(std::vector(Map.words + 20, Map.words + 32), Each(0));
}

TEST(TensorMap, ReplacesOnlyAValidAddress) {
  Config C = makeConfig();
  ptx2ir_tensor_map Map, Expected;
  ASSERT_STREQ(ptx2ir_encode_tensor_map(&Map, &C), nullptr);
  C.address = at(48);
  ASSERT_STREQ(ptx2ir_encode_tensor_map(&Expected, &C), nullptr);
  EXPECT_STREQ(ptx2ir_replace_tensor_address(&Map, at(48)), nullptr);
  EXPECT_THAT(ptx2ir_replace_tensor_address(&Map, at(56)), HasSubstr("of 16"));
  EXPECT_THAT(Map.words, testing::ElementsAreArray(Expected.words));
  EXPECT_THAT(ptx2ir_replace_tensor_address(nullptr, at(48)),
              HasSubstr("null"));
}

/// The rule that \p C breaks, or "". A refusal must leave the map alone.
static std::string findBroken(const Config &C) {
  ptx2ir_tensor_map Map = {};
  const char *Rule = ptx2ir_encode_tensor_map(&Map, &C);
  if (Rule)
    EXPECT_THAT(Map.words, Each(0));
  return Rule ? Rule : "";
}

/// \p Field may be \p Good, but being \p Bad breaks \p Rule.
template <typename T>
static void expectLimit(Config &C, T &Field, std::type_identity_t<T> Good,
                        std::type_identity_t<T> Bad, const char *Rule) {
  SCOPED_TRACE(Rule);
  T Old = std::exchange(Field, Good);
  EXPECT_EQ(findBroken(C), "");
  Field = Bad;
  EXPECT_THAT(findBroken(C), HasSubstr(Rule));
  Field = Old;
}

TEST(TensorMap, RulesForTiles) {
  constexpr uint64_t One = 1;
  Config C = makeConfig();
  expectLimit(C, C.size, sizeof(C), sizeof(C) + 8, "size");
  expectLimit(C, C.rank, 1, 0, "rank");
  expectLimit(C, C.rank, 2, 6, "rank");
  expectLimit(C, C.address, at(16), at(8), "multiple of 16");
  expectLimit(C, C.address, at((One << 57) - 16), at(One << 57), "2^57");
  expectLimit(C, C.dims[2], 1, 0, "each dimension");
  expectLimit(C, C.dims[0], One << 32, (One << 32) + 1, "each dimension");
  expectLimit(C, C.strides[0], 0, 520, "multiple of 16");
  expectLimit(C, C.strides[1], (One << 40) - 16, One << 40, "2^40");
  expectLimit(C, C.box[2], 256, 257, "each side");
  expectLimit(C, C.box[1], 1, 0, "each side");
  expectLimit(C, C.box[0], 8, 12, "multiple of 16");
  expectLimit(C, C.element_strides[2], 8, 9, "element stride");
  expectLimit(C, C.l2_promotion, 3, 4, "promotion");
  expectLimit(C, C.swizzle, PTX2IR_SWIZZLE_128B, PTX2IR_SWIZZLE_96B, "wider");
  C.fill = PTX2IR_FILL_NAN;
  expectLimit(C, C.type, PTX2IR_TENSOR_TF32_FTZ, PTX2IR_TENSOR_S64, "NaN");
  expectLimit(C, C.type, PTX2IR_TENSOR_F16, PTX2IR_TENSOR_B4, "NaN");
}

TEST(TensorMap, RulesForInterleaves) {
  Config C = makeConfig();
  C.interleave = PTX2IR_INTERLEAVE_16B;
  expectLimit(C, C.rank, 3, 2, "at least 3");
  expectLimit(C, C.swizzle, PTX2IR_SWIZZLE_64B, PTX2IR_SWIZZLE_96B, "96-byte");
  C.interleave = PTX2IR_INTERLEAVE_32B;
  C.swizzle = PTX2IR_SWIZZLE_32B;
  expectLimit(C, C.swizzle, C.swizzle, PTX2IR_SWIZZLE_NONE, "32-byte swizzle");
  expectLimit(C, C.address, at(32), at(16), "multiples of 32");
  expectLimit(C, C.strides[1], 32, 48, "multiples of 32");
}

TEST(TensorMap, RulesForNarrowTypes) {
  Config C = makeConfig();
  C.type = PTX2IR_TENSOR_B4;
  expectLimit(C, C.dims[0], 6, 7, "even");
  expectLimit(C, C.box[0], 32, 16, "multiple of 16");
  C.type = PTX2IR_TENSOR_B6_PADDED;
  C.box[0] = 128;
  expectLimit(C, C.dims[0], 128, 192, "multiple of 128");
  expectLimit(C, C.box[0], 128, 256, "128 elements");
  expectLimit(C, C.strides[0], 224, 208, "multiples of 32");
  expectLimit(C, C.interleave, C.interleave, PTX2IR_INTERLEAVE_16B,
              "interleave");
  expectLimit(C, C.swizzle, PTX2IR_SWIZZLE_128B,
              PTX2IR_SWIZZLE_128B_ATOM_32B_FLIP_8B, "this swizzle");
  C.swizzle = PTX2IR_SWIZZLE_128B_ATOM_64B;
  expectLimit(C, C.type, C.type, PTX2IR_TENSOR_B4_PADDED, "this swizzle");
}

TEST(TensorMap, RulesForIm2col) {
  Config C = makeConfig();
  C.kind = PTX2IR_MAP_IM2COL;
  C.dims[3] = C.dims[4] = 2;
  expectLimit(C, C.rank, 3, 2, "at least 3");
  expectLimit(C, C.box[0], 256, 264, "channels");
  expectLimit(C, C.box[1], 1024, 1025, "pixels");
  expectLimit(C, C.lower_corner[0], 39, 40, "not empty");
  expectLimit(C, C.upper_corner[0], -39, -40, "not empty");
  for (int32_t Limit : {32768, 128, 16}) {
    expectLimit(C, C.lower_corner[C.rank - 3], -Limit, -Limit - 1, "corner");
    expectLimit(C, C.upper_corner[C.rank - 3], Limit - 1, Limit, "corner");
    ++C.rank;
  }
  C.rank = 5;
  C.kind = PTX2IR_MAP_IM2COL_WIDE;
  C.box[0] = 16;
  C.swizzle = PTX2IR_SWIZZLE_64B;
  expectLimit(C, C.upper_corner[0], 32767, 32768, "corner");
  expectLimit(C, C.swizzle, C.swizzle, PTX2IR_SWIZZLE_32B, "64 bytes or more");
  expectLimit(C, C.interleave, C.interleave, PTX2IR_INTERLEAVE_16B,
              "interleave");
}
