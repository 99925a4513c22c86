//===- KernelsTest.cpp - The tensor sample kernels against the host -------===//

#include "Tensor.h"

#include "ptx2ir/tensor_map.h"

#include "llvm/ADT/SmallVectorExtras.h"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

using llvm::seq;
using namespace ptx2ir;
using namespace ptx2ir::test;
using ptx::Type;

namespace {

class TensorKernels : public BackendTest {
protected:
  /// Adds an input of random whole multiples of \p Unit, from -100 to 100.
  std::vector<double> input(Type Ty, int Count, double Unit = 1) {
    std::vector<double> Values(Count);
    for (double &Value : Values)
      Value = (int(Random() % 201) - 100) * Unit;
    Arguments.push_back({KernelArgument::Input, toBytes(Ty, Values)});
    return Values;
  }

  static Bytes toBytes(Type Ty, llvm::ArrayRef<double> Values) {
    return pack(Ty, llvm::map_to_vector(
                        Values, [&](double X) { return encode(Ty, X); }));
  }

  Bytes run(const std::string &Name, Dim3 Grid, Dim3 Block, size_t Words,
            std::initializer_list<int> Values);
  void checkGemm(const std::string &Name, Dim3 Grid, Dim3 Block, Type Factor,
                 std::array<int, 3> Sizes, bool IsTransposed);

  void checkTiledGemm(const std::string &Name, Dim3 Block);

  std::mt19937 Random;
  uint32_t SharedBytes = 0;
  std::optional<Dim3> Cluster;
  /// If a GEMM takes tensor maps.
  std::optional<Dim3> Box;
  std::vector<KernelArgument> Arguments;
};

/// The kernel takes its inputs, an output of \p Words, and then \p Values.
Bytes TensorKernels::run(const std::string &Name, Dim3 Grid, Dim3 Block,
                         size_t Words, std::initializer_list<int> Values) {
  size_t Output = Arguments.size();
  Arguments.push_back({KernelArgument::Output, Bytes(4 * Words)});
  for (int Value : Values)
    Arguments.push_back({KernelArgument::Value, toBytes(Type::S32, Value)});
  std::string Remarks;
  llvm::raw_string_ostream OS(Remarks);
  Configuration Config = GetParam();
  Config.Options.Target.Remarks = &OS;
  Config.Options.Sim.CheckRaces = true;
  Runner R(Config, PTX2IR_SOURCE_DIR "/kernels/" + Name + ".ptx");
  if (R.run({Grid, Block, SharedBytes, Arguments, 1, Cluster}) !=
      Outcome::Done) {
    ADD_FAILURE() << R.Messages;
    return {};
  }
  if (Config.Info->Name == "cpu" && Config.Name != "cpu_O0")
    EXPECT_THAT(Remarks, testing::HasSubstr(": folded"));
  return R.Result.Outputs[Output];
}

Bytes mapTiles(unsigned Rows, unsigned Columns, Dim3 Box) {
  ptx2ir_tensor_map_config Config = {.size = sizeof(Config),
                                     .type = PTX2IR_TENSOR_F16,
                                     .rank = 2,
                                     .dims = {Columns, Rows},
                                     .strides = {Columns * sizeof(uint16_t)},
                                     .box = {Box.X, Box.Y},
                                     .swizzle = PTX2IR_SWIZZLE_128B};
  ptx2ir_tensor_map Map;
  EXPECT_STREQ(ptx2ir_encode_tensor_map(&Map, &Config), nullptr);
  auto Raw = std::bit_cast<std::array<uint8_t, sizeof(Map)>>(Map);
  return {Raw.begin(), Raw.end()};
}

void TensorKernels::checkGemm(const std::string &Name, Dim3 Grid, Dim3 Block,
                              Type Factor, std::array<int, 3> Sizes,
                              bool IsTransposed) {
  auto [M, N, K] = Sizes;
  std::vector<double> A = input(Factor, M * K), B = input(Factor, K * N);
  if (Box) {
    Arguments[0].Map = mapTiles(M, K, *Box);
    Arguments[1].Map = mapTiles(N, K, *Box);
  }
  std::vector<double> C(size_t(M) * N);
  for (int At : seq(M * N))
    for (int I : seq(K))
      C[At] +=
          A[At / N * K + I] * B[IsTransposed ? At % N * K + I : I * N + At % N];
  EXPECT_TRUE(sameBytes(run(Name, Grid, Block, C.size(), {N, K}),
                        toBytes(isFloat(Factor) ? Type::F32 : Type::S32, C)));
}

/// The first stage is used again, and partly filled with zeros.
void TensorKernels::checkTiledGemm(const std::string &Name, Dim3 Block) {
  if (isForAMD())
    GTEST_SKIP() << "AMD GPUs have no tensor copies";
  SharedBytes = 97 << 10;
  Box = {64, 128};
  checkGemm(Name, {2}, Block, Type::F16, {128, 256, 200}, true);
}

TEST_P(TensorKernels, WgmmaGemm) { checkTiledGemm("gemm_wgmma", {288}); }

TEST_P(TensorKernels, Tcgen05Gemm) { checkTiledGemm("gemm_tcgen05", {128}); }

TEST_P(TensorKernels, ClusterHistogram) {
  if (isForAMD())
    GTEST_SKIP() << "AMD GPUs have no clusters";
  Cluster = {4};
  std::vector<double> In(5000), Counts(size_t(Cluster->X) * 256);
  for (double &Number : In)
    ++Counts[size_t(Number = double(Random() % Counts.size()))];
  Arguments.push_back({KernelArgument::Input, toBytes(Type::S32, In)});
  EXPECT_TRUE(sameBytes(
      run("cluster_histogram", {12}, {96}, Counts.size(), {int(In.size())}),
      toBytes(Type::S32, Counts)));
}

/// These run on AMD's matrix cores too.
using MmaKernels = TensorKernels;

TEST_P(MmaKernels, WmmaGemm) {
  checkGemm("gemm_wmma", {2, 2}, {64}, Type::F16, {32, 48, 48}, false);
}

TEST_P(MmaKernels, Int8Gemm) {
  checkGemm("gemm_int8", {2, 2}, {64}, Type::S8, {32, 24, 160}, true);
}

// The first stage is used again, and partly filled with zeros.
TEST_P(MmaKernels, MultiStageGemm) {
  if (!isLongMode() && !GetParam().IsThroughNeutral &&
      GetParam().Name != "cpu" && GetParam().Name != "sim" &&
      !GetParam().Options.Target.Relaxed)
    GTEST_SKIP() << "it is a long test here";
  checkGemm("gemm_mma", {1}, {128}, Type::F16, {128, 128, 104}, true);
}

TEST_P(MmaKernels, Attention) {
  constexpr int Queries = 64, Keys = 48, Width = 32;
  std::vector<double> Q = input(Type::F16, Queries * Width, 0x1p-5);
  std::vector<double> K = input(Type::F16, Keys * Width, 0x1p-5);
  std::vector<double> V = input(Type::F16, Keys * Width, 0x1p-7);
  Bytes Output = run("attention", {2}, {64}, Q.size(), {Keys});
  ASSERT_EQ(Output.size(), 4 * Q.size());
  for (int At : seq(Queries * Width)) {
    double Sum = 0, Total = 0;
    for (int Key : seq(Keys)) {
      double Score = 0;
      for (int I : seq(Width))
        Score += Q[At / Width * Width + I] * K[Key * Width + I];
      double Weight = std::exp(Score / std::sqrt(Width));
      Sum += Weight * V[Key * Width + At % Width];
      Total += Weight;
    }
    float Actual;
    std::memcpy(&Actual, &Output[At * sizeof(float)], sizeof(float));
    // The weights are rounded to halves, and no value is above 1.
    ASSERT_NEAR(Actual, Sum / Total, 0x1p-10) << "element " << At;
  }
}

TEST_P(TensorKernels, Pipeline) {
  if (mayHaveWave64(GetParam()))
    GTEST_SKIP() << "a producer and a consumer may be in one wave";
  constexpr int Blocks = 3, Rows = 9;
  std::vector<double> In = input(Type::S32, Blocks * Rows * 32);
  std::vector<double> Sums(size_t(Blocks) * 32);
  for (int At : seq(Blocks * 32))
    for (int Row : seq(Rows))
      Sums[At] = Sums[At] * 3 + In[(At / 32 * Rows + Row) * 32 + 31 - At % 32];
  EXPECT_TRUE(sameBytes(run("pipeline", {Blocks}, {64}, Sums.size(), {Rows}),
                        toBytes(Type::S32, Sums)));
}

std::vector<Configuration> chooseWith(std::vector<Configuration> Others) {
  llvm::append_range(Others, chooseConfigurations({"cpu", "cpu_thread", "sim",
                                                   "nvptx_sim", "amdgpu_emu"}));
  if (!isLongMode())
    llvm::append_range(Others, getNeutralConfigurations());
  return Others;
}

INSTANTIATE_FOR(TensorKernels, chooseWith({}));
INSTANTIATE_FOR(MmaKernels, chooseWith(getMatrixCoreConfigurations()));

} // namespace
