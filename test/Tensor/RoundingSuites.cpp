//===- RoundingSuites.cpp - Sums on Hopper's and Blackwell's tensor cores -===//

#include "PlainProduct.h"

#include <cmath>

using ptx2ir::ptx::Type;

namespace ptx2ir::test {

constexpr double Inf = INFINITY, NaN = NAN;

/// For a block of \p Count products of a type with the exponents of f16.
static std::vector<DotProduct> keep25Bits(unsigned Count) {
  return {
      {"25 bits are kept", repeat(0, 4, 0x1p-12, 0x1p-13), 1, 1 + 0x1p-23},
      {"no more are", repeat(0, Count, 0x1p-13, 0x1p-13), 1, 1},
      {"terms are cut toward zero", repeat(0, 8, -0x1p-13, 0x1p-13), 1, 1},
      {"so is the sum", repeat(0, 7, 0x1p-12, 0x1p-13), 1, 1 + 0x1p-23},
      {"of either sign", repeat(0, 7, -0x1p-12, 0x1p-13), -1, -1 - 0x1p-23},
      {"there is one block",
       {{0, {-1, 1}}, {Count - 1, {0x1p-14, 0x1p-14}}},
       1,
       0},
      {"a product is not normalized",
       {{0, {1.5, 1.5}}, {1, {-1.5, 1.5}}, {2, {0x1p-12, 0x1p-13}}},
       0,
       0x1p-25},
      {"a zero product has no exponent", {{0, {0, 0x1p15}}}, 0x1p-60, 0x1p-60},
      {"a subnormal accumulator", {}, 0x1p-149, 0x1p-149},
      {"a zero is positive", repeat(0, Count, -0.0, 1), -0.0, 0},
      {"an infinite factor", {{5, {-Inf, 2}}}, 1, -Inf},
      {"infinity times zero", {{5, {Inf, 0}}}, 1, NaN},
      {"opposite infinities", {{5, {Inf, 1}}}, -Inf, NaN}};
}

static const std::vector<DotProduct> IntoHalves = {
    {"a tie goes down to even", {{0, {0x1p-11, 1}}}, 1, 1},
    {"or up", {{0, {0x1p-11, 1}}}, 1 + 0x1p-10, 1 + 0x1p-9},
    {"a sum overflows", {{0, {16, 1}}}, 65504, Inf},
    {"an underflow is positive", {{0, {-0x1p-14, 0x1p-14}}}, 0, 0},
    {"a NaN", {{0, {NaN, 1}}}, 0, NaN}};

/// Two products that cancel, and so leave only what is kept of C.
static TermMap cancel(double A, double B) {
  return {{0, {A, B}}, {1, {-A, B}}};
}

std::vector<RoundingSuite> getWideSuites() {
  auto Tiny = [](double Half) {
    return TermMap{{0, {0x1p-13, 0x1p-12}}, {1, {Half, 0x1p-23}}};
  };
  auto Tinier = [](double Brain) {
    return TermMap{{0, {0x1p-70, 0x1p-70}}, {1, {Brain, -0x1p-79}}};
  };
  return {
      {{Type::F32, Type::F16, Type::F16}, keep25Bits(16)},
      {{Type::F32, Type::BF16, Type::BF16}, keep25Bits(16)},
      {{Type::F32, Type::TF32, Type::TF32}, keep25Bits(8)},
      {{Type::F16, Type::F16, Type::F16}, IntoHalves},
      {{Type::F32, Type::F16, Type::F16},
       {{"a subnormal has the least exponent", cancel(0x1p-24, 0x1p14), 0x1p-26,
         0}}},
      {{Type::F16, Type::F16, Type::F16},
       {{"E is at least -21", Tiny(0x1p-24), 0, 0},
        {"and no more", Tiny(0x1p-23), 0, 0x1p-24}}},
      {{Type::F32, Type::BF16, Type::BF16},
       {{"a sum overflows", {{0, {0x1p64, 0x1p64}}}, 0, Inf},
        {"products beyond the range cancel", cancel(0x1p100, 0x1p100), 1, 0},
        {"E is at least -133", Tinier(0x1p-80), 0, 0x1p-140},
        {"and no more", Tinier(0x1p-79), 0, 0x1p-140 - 0x1p-149}}},
      {{Type::F32, Type::TF32, Type::TF32},
       {{"low bits are ignored", {{0, {1 + 0x1.8p-11, 1}}}, 0, 1}}}};
}

static ProductShape scaled(Type A, Type B, unsigned Scales,
                           Type Scale = Type::UE8M0) {
  return {.D = Type::F32, .A = A, .B = B, .Scales = Scales, .Scale = Scale};
}

static std::vector<RoundingSuite> getScaledSuites() {
  auto Units = [](unsigned Second) {
    return TermMap{{0, {1, 1}}, {Second, {1, 1}}, {32, {1, 1}}, {33, {-1, 1}}};
  };
  const TermMap One = {{0, {1, 1}}};
  return {
      {scaled(Type::E5M2, Type::E5M2, 1), keep25Bits(32)},
      {scaled(Type::E4M3, Type::E2M1, 1),
       {{"scales raise E", cancel(1, 1), 0x1p-19, 0, {{0x1p10, 0x1p-3}}},
        {"by no more", cancel(1, 1), 0x1p-18, 0x1p-18, {{0x1p10, 0x1p-3}}},
        {"the extreme scales", One, 0, 1, {{0x1p-127, 0x1p127}}},
        {"overflow", One, 0, Inf, {{0x1p127, 0x1p127}}},
        {"a NaN scales zeros", {}, 1, NaN, {{NaN, 1}}}}},
      {scaled(Type::E2M1, Type::E2M1, 2),
       {{"35 bits below the scales are kept", cancel(6, 6), 0x1p-35, 0x1p-35},
        {"no more are, though the unit cancels", cancel(6, 6), 0x1p-36, 0},
        {"a unit of zeros has no exponent",
         One,
         1,
         2,
         {{1, 1}, {0x1p60, 0x1p60}}},
        {"a unit is added exactly", Units(15), 0, 0x1p-35, {{0x1p-36, 1}}},
        {"and has 16 products", Units(16), 0, 0, {{0x1p-36, 1}}},
        {"the sum is cut", One, -1, -1 + 0x1p-24, {{0x1p-30, 1}}},
        {"a NaN scales zeros", {}, 1, NaN, {{1, 1}, {1, NaN}}},
        {"an infinite accumulator", One, -Inf, -Inf}}},
      {scaled(Type::E2M1, Type::E2M1, 4, Type::UE4M3),
       {{"scales are not normalized",
         cancel(1, 1),
         0x1p-35,
         0x1p-35,
         {{1.5, 1.5}}},
        {"a zero scale has the least exponent", One, 0x1p-42, 0, {{0, 1}}},
        {"and no more", One, 0x1p-41, 0x1p-41, {{0, 1}}},
        {"a subnormal scale", One, 0, 0x1p-9 * 448, {{0x1p-9, 448}}},
        {"a NaN", One, 0, NaN, {{NaN, 1}}}}}};
}

std::vector<RoundingSuite> getNarrowSuites() {
  std::vector<RoundingSuite> Suites = getScaledSuites();
  Suites.push_back({{Type::F32, Type::E5M2, Type::E5M2}, keep25Bits(32)});
  Suites.push_back({{Type::F16, Type::E5M2, Type::E5M2}, IntoHalves});
  // For each type, its least subnormal and its least normal number.
  for (auto [Ty, Least, Normal] : {std::tuple(Type::E4M3, 0x1p-9, 0x1p-6),
                                   std::tuple(Type::E3M2, 0x1p-4, 0x1p-2),
                                   std::tuple(Type::E2M3, 0x1p-3, 1.0),
                                   std::tuple(Type::E2M1, 0x1p-1, 1.0)})
    Suites.push_back({{Type::F32, Ty, Type::E5M2},
                      {{"a subnormal has its own format's least exponent",
                        cancel(Least, 1), Normal * 0x1p-26, 0},
                       {"and no more", cancel(Least, 1), Normal * 0x1p-25,
                        Normal * 0x1p-25}}});
  return Suites;
}

} // namespace ptx2ir::test
