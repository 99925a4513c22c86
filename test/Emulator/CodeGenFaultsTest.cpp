//===- CodeGenFaultsTest.cpp - LLVM's wrong code for AMD GPUs -------------===//
//
// Each test shows a fault on plain IR. When it fails, the workaround that it
// names can go. The execution cases hold the right values, and
// test/Target/AMDGPU/hidden.ll has the faults that show best in assembly.
//
//===----------------------------------------------------------------------===//

#include "Kernel.h"

#include <gmock/gmock.h>

using namespace ptx2ir::test;

namespace {

/// Computes %r from the words %a, %b and %c, which are floats as %x, %y and %z.
uint32_t compute(const char *Body, uint32_t A, uint32_t B, uint32_t C = 0,
                 const char *Chip = "gfx942") {
  Emulated Result = runIR(Chip, llvm::Twine(R"(
      %first = icmp eq i32 %tid, 0
      br i1 %first, label %work, label %done
    work:
      %all = load volatile <3 x i32>, ptr addrspace(1) %mine, align 4
      %a = extractelement <3 x i32> %all, i32 0
      %b = extractelement <3 x i32> %all, i32 1
      %c = extractelement <3 x i32> %all, i32 2
      %x = bitcast i32 %a to float
      %y = bitcast i32 %b to float
      %z = bitcast i32 %c to float
    )") + Body + R"(
      store i32 %r, ptr addrspace(1) %mine
      br label %done
    done:)",
                          {A, B, C});
  EXPECT_EQ(Result.Problem, "");
  return Result.Words.empty() ? 0 : Result.Words[0];
}

constexpr uint32_t One = 0x3f80'0000, MinusOne = 0xbf80'0000,
                   QuietNaN = 0x7fc0'0000, SignallingNaN = 0x7f80'0001;

TEST(CodeGenFaults, HideRoundedValueIsNeeded) {
  EXPECT_EQ(compute(R"(%product = fmul float %x, %y
                       %half = fptrunc float %product to half
                       %bits = bitcast half %half to i16
                       %r = zext i16 %bits to i32)",
                    MinusOne, 0),
            0U);
}

TEST(CodeGenFaults, HideComparedConstantIsNeeded) {
  EXPECT_EQ(compute(R"(%differs = fcmp one float %x, 1000.5
                       %picked = select i1 %differs, float %y, float 1000.5
                       %r = bitcast float %picked to i32)",
                    QuietNaN, One),
            QuietNaN);
}

TEST(CodeGenFaults, QuietMinMaxOperandsIsNeeded) {
  EXPECT_EQ(compute(R"(%two = call float @llvm.maximumnum(float %x, float %y)
                       %three = call float @llvm.maximumnum(float %two, float %z)
                       %r = bitcast float %three to i32)",
                    One, One, SignallingNaN),
            SignallingNaN | QuietNaN);
}

TEST(CodeGenFaults, HideNegatedValueIsNeeded) {
  EXPECT_EQ(compute(R"(%pair = shufflevector <3 x i32> %all, <3 x i32> poison,
                                             <2 x i32> <i32 0, i32 1>
                       %zero = icmp eq <2 x i32> %pair, zeroinitializer
                       %words = select <2 x i1> %zero, <2 x i32> splat (i32 7),
                                       <2 x i32> %pair
                       %floats = bitcast <2 x i32> %words to <2 x float>
                       %negated = fneg <2 x float> %floats
                       store volatile <2 x float> %negated, ptr addrspace(1) %mine
                       %r = load volatile i32, ptr addrspace(1) %mine)",
                    One, One),
            One);
}

TEST(CodeGenFaults, ForgoPairsIsNeeded) {
  EXPECT_EQ(compute(R"(%pair = load volatile <2 x float>, ptr addrspace(1) %mine
                       %negated = fneg <2 x float> %pair
                       store volatile <2 x float> %negated, ptr addrspace(1) %mine
                       %r = load volatile i32, ptr addrspace(1) %mine)",
                    SignallingNaN, One) &
                QuietNaN,
            QuietNaN);
}

TEST(CodeGenFaults, HideDifferenceIsNeeded) {
  EXPECT_EQ(compute(R"(%difference = fsub float 0.0, %x
                       %product = fmul float %difference, %y
                       %r = bitcast float %product to i32)",
                    0, One),
            0x8000'0000);
}

TEST(CodeGenFaults, HideExtendedSignIsNeeded) {
  EXPECT_EQ(compute(R"(%short = trunc i32 %a to i16
                       %byte = ashr i16 %short, 8
                       %word = zext i16 %byte to i32
                       %r = add i32 %word, %b)",
                    0x8000, 0),
            0xffff'ff80);
  EXPECT_EQ(compute(R"(%byte = ashr i32 %a, 24
                       %rest = and i32 %b, -256
                       %r = or i32 %byte, %rest)",
                    0x8000'0000, 0),
            0x80U);
}

TEST(CodeGenFaults, HideNarrowFactorIsNeeded) {
  EXPECT_EQ(compute(R"(%low = and i32 %a, u0xffffff
                       %other = and i32 %b, u0xffffff
                       %m = zext i32 %low to i64
                       %n = zext i32 %other to i64
                       %addend = sext i32 %c to i64
                       %product = mul i64 %m, %n
                       %sum = add i64 %product, %addend
                       %high = lshr i64 %sum, 32
                       %r = trunc i64 %high to i32)",
                    0x100'0000, 0x100),
            1U);
}

TEST(CodeGenFaults, HideWideOrOperandsIsNeeded) {
  EXPECT_EQ(compute(R"(%wide = zext i32 %a to i64
                       %ones = xor i64 %wide, -1
                       %zero = icmp eq i32 %c, 0
                       %picked = select i1 %zero, i64 %ones, i64 -1
                       %other = sext i32 %b to i64
                       %either = or i64 %picked, %other
                       store volatile i64 %either, ptr addrspace(1) %mine
                       %at = getelementptr i32, ptr addrspace(1) %mine, i32 1
                       %r = load volatile i32, ptr addrspace(1) %at)",
                    0, 0),
            0U);
}

TEST(CodeGenFaults, HideCarriedTermsIsNeeded) {
  EXPECT_EQ(compute(R"(%high = add i32 %a, %b
                       %half = insertelement <2 x i32> poison, i32 %c, i32 0
                       %both = insertelement <2 x i32> %half, i32 %high, i32 1
                       %m = bitcast <2 x i32> %both to i64
                       %n = zext i32 %b to i64
                       %sum = add i64 %m, %n
                       store volatile i64 %sum, ptr addrspace(1) %mine
                       %carries = icmp ult i64 %sum, %m
                       %r = zext i1 %carries to i32)",
                    ~0U, 2),
            1U);
}

TEST(CodeGenFaults, ForgoInstructionsIsNeeded) {
  EXPECT_EQ(compute(R"(%byte = and i32 %a, 255
                       %square = mul i32 %byte, %byte
                       %odd = and i32 %square, 1
                       %r = add i32 %square, %odd)",
                    0, 0),
            1U);
  EXPECT_EQ(compute(R"(%both = and i32 %a, %c
                       %differs = xor i32 %b, %both
                       %either = or i32 %differs, %both
                       %rest = xor i32 %both, -1
                       %r = and i32 %either, %rest)",
                    0xcc, 0xf0, 0xaa, "gfx950"),
            0x72U);
}

TEST(CodeGenFaults, HideDividendIsNeeded) {
  EXPECT_EQ(compute(R"(%n = lshr i32 %a, 8
                       %d = and i32 %b, 255
                       %r = udiv i32 %n, %d)",
                    0xffff'fe00, 3),
            0xff'fffeU / 3 + 1);
  EXPECT_EQ(compute(R"(%n = ashr i32 %a, 16
                       %d = ashr i32 %b, 16
                       %r = sdiv i32 %n, %d)",
                    0x8000'0000, ~0U),
            0xffff'8000);
  EXPECT_EQ(compute(R"(%n = sext i32 %a to i64
                       %d = sext i32 %b to i64
                       %quotient = sdiv i64 %n, %d
                       %high = lshr i64 %quotient, 32
                       %r = trunc i64 %high to i32)",
                    0x8000'0000, ~0U),
            ~0U);
}

TEST(CodeGenFaults, HideFreeInputsIsNeeded) {
  // Only threads 8 to 15 should bring the 7 from the middle block.
  Emulated Result = runIR("gfx942", R"(
      %wide = load i64, ptr addrspace(1) %out
      %skips = icmp ult i32 %tid, 8
      br i1 %skips, label %done, label %first
    first:
      %early = icmp ult i32 %tid, 32
      br i1 %early, label %middle, label %last
    middle:
      %shifted = lshr i64 %wide, 32
      %high = trunc i64 %shifted to i32
      store volatile i32 %high, ptr addrspace(1) %mine
      %leaves = icmp ult i32 %tid, 16
      br i1 %leaves, label %done, label %more
    more:
      store volatile i32 2, ptr addrspace(1) %mine
      br label %last
    last:
      %low = trunc i64 %wide to i32
      store volatile i32 3, ptr addrspace(1) %mine
      br label %done
    done:
      %r = phi i32 [9, %entry], [%low, %last], [%high, %middle]
      store i32 %r, ptr addrspace(1) %mine)",
                          {5, 7});
  EXPECT_THAT(Result.Words, testing::Contains(7).Times(24));
}

TEST(CodeGenFaults, KeepLoopsApartIsNeeded) {
  // All but thread 0 leave the inner loop with %fueled true, and should count.
  Emulated Result = runIR("gfx942", R"(
      br label %header
    header:
      %fuel = phi i32 [4, %entry], [%less, %stay], [%less, %latch]
      %less = add i32 %fuel, -1
      %fueled = icmp sgt i32 %less, -1
      br i1 %fueled, label %stay, label %before
    stay:
      %stays = icmp eq i32 %tid, 0
      br i1 %stays, label %header, label %before
    before:
      br label %second
    second:
      %counts = phi i1 [true, %repeat], [%fueled, %before]
      br i1 %counts, label %latch, label %repeat
    latch:
      %count = atomicrmw add ptr addrspace(1) %mine, i32 1 monotonic
      %again = icmp eq i32 %count, 9
      br i1 %again, label %header, label %repeat
    repeat:
      %word = load volatile i32, ptr addrspace(1) %mine
      %repeats = icmp eq i32 %word, 9
      br i1 %repeats, label %second, label %done
    done:)");
  EXPECT_THAT(Result.Words, testing::Contains(0).Times(64));
}

TEST(CodeGenFaults, AwaitWriteBacksIsNeeded) {
  EXPECT_THAT(runIR("gfx942", "store atomic i32 1, ptr addrspace(1) %mine "
                              "syncscope(\"agent\") release, align 4")
                  .Problem,
              testing::HasSubstr("may overtake the cache's write-back"));
}

} // namespace
