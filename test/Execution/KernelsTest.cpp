//===- KernelsTest.cpp - The sample kernels against host references -------===//

#include "GenericBackend.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <random>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

namespace {

/// One launch of a kernel with one output, and the host's answer.
struct Trial {
  Trial(Dim3 Grid, Dim3 Block)
      : Launch{Grid, Block}, Blocks(Grid.volume()), Threads(Block.volume()),
        Count(Blocks * Threads - Threads / 3) {}

  /// Adds an input of \p Size values, made by \p Make from random bits.
  template <typename F> auto input(int Size, F Make) {
    std::vector<decltype(Make(0U))> Values(Size);
    for (auto &Value : Values)
      Value = Make(uint32_t(Random()));
    Launch.Arguments.push_back({KernelArgument::Input, toBytes(Values)});
    return Values;
  }

  template <typename T> void output(const std::vector<T> &Values, T Start = 0) {
    OutputIndex = Launch.Arguments.size();
    Expected = toBytes(Values);
    Launch.Arguments.push_back(
        {KernelArgument::Output, toBytes(std::vector(Values.size(), Start))});
  }

  void values(std::initializer_list<int> Values) {
    for (int Value : Values)
      Launch.Arguments.push_back(
          {KernelArgument::Value, toBytes(std::vector{Value})});
  }

  KernelLaunch Launch;
  /// Count leaves some of the last block's threads without an element.
  int Blocks, Threads, Count;
  std::mt19937 Random;
  size_t OutputIndex = 0;
  Bytes Expected;
};

float anyFloat(uint32_t Bits) { return float(int32_t(Bits)) * 0x1p-28F; }
int smallInt(uint32_t Bits) { return int(Bits % 201) - 100; }

void sq(Trial &T) {
  T.Launch.Grid = {uint32_t(T.Blocks)};
  T.Launch.Block = {uint32_t(T.Threads)};
  std::vector<float> Values = T.input(T.Count, anyFloat);
  for (float &Value : Values)
    Value *= Value;
  Values.resize(Values.size() + T.Threads);
  T.output(Values);
  T.values({T.Count});
}

void vadd(Trial &T) {
  std::vector<float> A = T.input(T.Count, anyFloat);
  std::vector<float> B = T.input(T.Count, anyFloat);
  std::vector<float> Sum(T.Count + T.Threads);
  for (int I = 0; I < T.Count; ++I)
    Sum[I] = A[I] + B[I];
  T.output(Sum);
  T.values({T.Count});
}

void blockReduce(Trial &T) {
  std::vector<float> Values = T.input(T.Count, anyFloat), Sums;
  Values.resize(size_t(T.Blocks) * T.Threads);
  for (int First = 0; First < int(Values.size()); First += T.Threads) {
    for (int Size = T.Threads; Size > 1; Size = (Size + 1) / 2)
      for (int I = 0; I < Size / 2; ++I)
        Values[First + I] += Values[First + I + (Size + 1) / 2];
    Sums.push_back(Values[First]);
  }
  T.Launch.SharedBytes = T.Threads * sizeof(float);
  T.output(Sums);
  T.values({T.Count});
}

void atomicReduce(Trial &T) {
  // Small whole numbers add exactly, so the order doesn't matter.
  float Total = 0;
  for (float Value :
       T.input(T.Count, [](uint32_t Bits) { return float(smallInt(Bits)); }))
    Total += Value;
  T.output(std::vector{Total});
  T.values({T.Count});
}

void fp16Reduce(Trial &T) {
  constexpr int Rows = 7;
  std::vector<uint16_t> Table = T.input(
      Rows * T.Count, [](uint32_t Bits) { return uint16_t(Bits & 0xcfff); });
  auto Half = [](uint16_t Bits) {
    return APFloat(APFloat::IEEEhalf(), APInt(16, Bits));
  };
  for (int I = T.Count; I < Rows * T.Count; ++I) {
    uint16_t &Sum = Table[I % T.Count];
    Sum = (Half(Sum) + Half(Table[I])).bitcastToAPInt().getZExtValue();
  }
  Table.resize(T.Count);
  T.output(Table);
  T.values({Rows, T.Count});
}

void gemmTile(Trial &T) {
  int M = 7 * T.Blocks, N = T.Threads % 50 + 8, K = 85;
  T.Launch.Grid = {uint32_t(N + 15) / 16, uint32_t(M + 15) / 16};
  T.Launch.Block = {16, 16};
  std::vector<float> A = T.input(M * K, anyFloat);
  std::vector<float> B = T.input(K * N, anyFloat);
  std::vector<float> C(size_t(M) * N);
  for (int At = 0; At < M * N; ++At)
    for (int I = 0; I < K; ++I)
      C[At] = std::fma(A[At / N * K + I], B[I * N + At % N], C[At]);
  T.output(C);
  T.values({M, N, K});
}

/// These have four more rows of threads, which load.
void gemmInStages(Trial &T) {
  gemmTile(T);
  T.Launch.Block = {16, 20};
}

void shflReduce(Trial &T) {
  std::vector<int> Values = T.input(T.Count, smallInt), Sums(T.Blocks);
  for (int I = 0; I < T.Count; ++I)
    Sums[I / T.Threads] += Values[I];
  T.output(Sums);
  T.values({T.Count});
}

void atomCas(Trial &T) {
  // Retries grow with the square of the contenders.
  int Count = std::min(T.Count, 400);
  std::vector<uint32_t> Factors =
      T.input(Count, [](uint32_t Bits) { return Bits | 1; });
  std::vector<uint32_t> Products(4, 1);
  for (int I = 0; I < Count; ++I)
    Products[I % 4] *= Factors[I];
  T.output(Products, 1U);
  T.values({Count});
}

void reverseBlocks(Trial &T) {
  constexpr int Weights[] = {2, 3, 5, 7};
  std::vector<int> In = T.input(T.Blocks * T.Threads, smallInt), Out;
  for (int First = 0; First < int(In.size()); First += T.Threads)
    for (int I = 0; I < T.Threads; ++I)
      Out.push_back(In[First + T.Threads - 1 - I] * Weights[I % 4]);
  T.output(Out);
}

constexpr std::pair<const char *, void (*)(Trial &)> References[] = {
    {"atom_cas", atomCas},
    {"atomic_reduce", atomicReduce},
    {"block_reduce", blockReduce},
    {"fp16_reduce", fp16Reduce},
    {"gemm_mbarrier", gemmInStages},
    {"gemm_named", gemmInStages},
    {"gemm_tile", gemmTile},
    {"reverse", reverseBlocks},
    {"shfl_reduce", shflReduce},
    {"sq", sq},
    {"vadd", vadd}};

/// Grids and blocks. The first is the least regular.
constexpr std::pair<Dim3, Dim3> Shapes[] = {
    {{2, 1, 2}, {5, 3, 7}}, {{5}, {256}}, {{3, 2}, {16, 4}}, {{3}, {45}},
    {{2}, {32, 8, 4}},      {{9}, {1}}};

class Kernels : public BackendTest {
protected:
  /// Each shape is a compilation, so most tests take only the first few.
  void checkAll(const std::string &Directory, size_t ShapeCount) {
    if (isLongMode() || GetParam().Options.AnyBlock)
      ShapeCount = std::size(Shapes);
    for (auto [Name, Prepare] : References) {
      // Its roles go by rows, which needn't fill whole waves of 64 lanes.
      if (Name == StringRef("gemm_named") && mayHaveWave64(GetParam()))
        continue;
      Runner R(GetParam(), Directory + "/" + Name + ".ptx", Name);
      for (auto [Grid, Block] : ArrayRef(Shapes).take_front(ShapeCount)) {
        SCOPED_TRACE(
            formatv("{0}, block {1},{2},{3}", Name, Block.X, Block.Y, Block.Z)
                .str());
        Trial T(Grid, Block);
        Prepare(T);
        ASSERT_EQ(R.run(T.Launch), Outcome::Done) << R.Messages;
        EXPECT_TRUE(sameBytes(R.Result.Outputs[T.OutputIndex], T.Expected));
      }
    }
  }
};

TEST_P(Kernels, CheckedIn) {
  checkAll(PTX2IR_SOURCE_DIR "/kernels",
           GetParam().Name == "cpu" ? std::size(Shapes) : 2);
}

using FreshKernels = Kernels;

TEST_P(FreshKernels, FromClang) {
  checkAll(PTX2IR_BINARY_DIR "/kernels/clang-O0", 1);
  checkAll(PTX2IR_BINARY_DIR "/kernels/clang-O2", 1);
}

TEST_P(FreshKernels, FromNvcc) {
  std::string Directory = PTX2IR_BINARY_DIR "/kernels/nvcc";
  if (!sys::fs::exists(Directory))
    return skipWithoutNvcc();
  checkAll(Directory, 1);
}

/// Adds the ways of running a kernel that start a compiler.
std::vector<Configuration> getKernelConfigurations() {
  std::vector<Configuration> All = getConfigurations();
  All.push_back(getGenericConfiguration());
  if (!isLongMode())
    append_range(All, getNeutralConfigurations());
  for (unsigned Version : {16, 19, 22})
    All.push_back({formatv("clang_{0}", Version),
                   findBackend("cpu"),
                   {.Target = {.LLVMVersion = Version}}});
  return All;
}

INSTANTIATE_FOR(Kernels, getKernelConfigurations());
INSTANTIATE_FOR(FreshKernels, filter_to_vector<0>(getConfigurations(),
                                                  [](const Configuration &C) {
                                                    return !C.IsBrief ||
                                                           isLongMode();
                                                  }));

} // namespace
