//===- ShapesTest.cpp - Code that counts on how indices run across lanes --===//

#include "Runner.h"

#include "llvm/Support/FormatVariadic.h"

#include <random>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

namespace {

constexpr char Path[] = PTX2IR_SOURCE_DIR "/test/Target/CPU/Inputs/shapes.ptx";

using Words = std::vector<uint32_t>;

KernelArgument valueOf(uint32_t Word) {
  return {KernelArgument::Value, toBytes(Words{Word})};
}

KernelArgument roomFor(const Words &Expected) {
  return {KernelArgument::Output, Bytes(4 * Expected.size())};
}

void check(Runner &R, const KernelLaunch &Launch, const Words &Expected,
           unsigned Argument = 0) {
  SCOPED_TRACE(formatv("block {0},{1},{2}", Launch.Block.X, Launch.Block.Y,
                       Launch.Block.Z)
                   .str());
  ASSERT_EQ(R.run(Launch), Outcome::Done) << R.Messages;
  EXPECT_TRUE(sameBytes(R.Result.Outputs[Argument], toBytes(Expected)));
}

constexpr Dim3 Blocks[] = {{1},       {16},        {100},   {96},      {1023},
                           {1, 1024}, {1, 16, 64}, {8, 8},  {16, 3},   {16, 16},
                           {3, 5, 7}, {33, 31},    {32, 3}, {64, 2, 2}};

using Shapes = BackendTest;

TEST_P(Shapes, EachThreadKnowsItsPlace) {
  Runner R(GetParam(), Path, "tile");
  for (Dim3 Block : Blocks) {
    Words Expected;
    uint32_t Count = Block.volume();
    for (uint32_t I = 0; I < Count; ++I) {
      uint32_t Other = Count - 1 - I, Row = Other / Block.X;
      Expected.push_back(Row / Block.Y << 20 | Row % Block.Y << 10 |
                         Other % Block.X);
      Expected.push_back(I / 32 * 100 + I % 32);
      Expected.push_back(Count / 2);
    }
    check(R, {{1}, Block, 0, {roomFor(Expected)}}, Expected);
  }
}

TEST_P(Shapes, RowsThatAKernelCannotTellApartAllRun) {
  constexpr uint32_t Length = 700;
  Runner R(GetParam(), Path, "line");
  for (Dim3 Block : Blocks) {
    Words Expected(1 + Length, Block.Y * Block.Z);
    Expected[0] = Block.volume();
    check(R, {{1}, Block, 0, {roomFor(Expected), valueOf(Length)}}, Expected);
  }
}

TEST_P(Shapes, AFlatIndexDividesAtEveryEdge) {
  constexpr uint32_t Threads = 128;
  Runner R(GetParam(), Path, "divide");
  for (auto [First, Divisor] : {std::pair(0, 32),
                                {5, 31},
                                {1, 64},
                                {7, 1},
                                {-70, 100},
                                {INT32_MAX - 40, 1000},
                                {INT32_MAX - 40, INT32_MAX},
                                {90, -100},
                                {-200, -3},
                                {3, -1}}) {
    SCOPED_TRACE(formatv("{0} / {1}", First, Divisor).str());
    Words Expected;
    for (uint32_t I = First; I != First + Threads; ++I)
      append_range(Expected, Words{uint32_t(int32_t(I) / Divisor),
                                   uint32_t(int32_t(I) % Divisor), I / Divisor,
                                   I % Divisor});
    check(R,
          {{1},
           {Threads},
           0,
           {roomFor(Expected), valueOf(First), valueOf(Divisor)}},
          Expected);
  }
}

TEST_P(Shapes, LanesWalkTheirOwnRows) {
  constexpr uint32_t Threads = 100;
  Words Input(256), Expected;
  std::ranges::generate(Input, std::mt19937());
  Input.back() = 7;
  for (uint32_t T = 0; T < Threads; ++T) {
    uint32_t At = Input[T] % 64, Sum = Input[At];
    while (Input[At] % 7 && Input[At] % 11)
      Sum += Input[++At];
    Expected.push_back(Input[At] % 7 ? ~Sum : Sum);
  }
  Runner R(GetParam(), Path, "walk");
  check(R,
        {{1},
         {Threads},
         0,
         {{KernelArgument::Input, toBytes(Input)}, roomFor(Expected)}},
        Expected, /*Argument=*/1);
}

INSTANTIATE_FOR(Shapes, findConfigurations({"cpu_any_block", "sim"}));

} // namespace
