//===- CompilersTest.cpp - What real compilers and libraries write --------===//

#include "Runner.h"
#include "kernels/language.h"
#include "kernels/rows.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FileSystem.h"

#include <cmath>
#include <numeric>
#include <random>

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::test;

namespace {

using Words = std::vector<uint32_t>;

/// The host's version of a kernel. It gets the inputs of one block, and returns
/// one thread's word of each row.
using Reference = Words (*)(ArrayRef<uint32_t> In, unsigned T);

/// The inputs of the \p Size threads that \p T is among, or of those up to it.
ArrayRef<uint32_t> tile(ArrayRef<uint32_t> In, unsigned T, unsigned Size) {
  return In.slice(T - T % Size, Size);
}
ArrayRef<uint32_t> prefix(ArrayRef<uint32_t> In, unsigned T, unsigned Size) {
  return tile(In, T, Size).take_front(T % Size + 1);
}

uint32_t sum(ArrayRef<uint32_t> Values) { return sum_of(Values); }

/// Those of \p Values that leave the same remainder as \p X.
Words congruent(ArrayRef<uint32_t> Values, uint32_t X, uint32_t Modulus) {
  Words Found;
  copy_if(Values, std::back_inserter(Found),
          [&](uint32_t Y) { return Y % Modulus == X % Modulus; });
  return Found;
}

Words blockReduce(ArrayRef<uint32_t> In, unsigned T) {
  return T ? Words(2) : Words{sum(In), *max_element(In.take_front(77))};
}

Words blockScan(ArrayRef<uint32_t> In, unsigned T) {
  return {sum(In.take_front(T)), sum(In),
          uint32_t(sum_of(In.take_front(T + 1), uint64_t(0)) >> 32)};
}

Words blockSort(ArrayRef<uint32_t> In, unsigned T) {
  Words Places(In.size()), Descending = In;
  std::iota(Places.begin(), Places.end(), 0);
  sort(Places, [&](uint32_t A, uint32_t B) {
    return std::pair(In[A] & 0x3ff0, A) < std::pair(In[B] & 0x3ff0, B);
  });
  sort(Descending, std::greater());
  return {In[Places[T]], Places[T], Descending[T]};
}

Words blockHistogram(ArrayRef<uint32_t> In, unsigned T) {
  return {uint32_t(congruent(In, T, BlockSize).size()),
          T == 0 || In[T - 1] % 2 != In[T] % 2};
}

Words warpPrimitives(ArrayRef<uint32_t> In, unsigned T) {
  auto IsHead = [&](unsigned U) { return U % 32 == 0 || In[U] % 4 == 0; };
  uint32_t Segment = In[T];
  for (unsigned U = T + 1; !IsHead(U); ++U)
    Segment += In[U];
  return {T % 8 ? 0 : sum(tile(In, T, 8)), *max_element(prefix(In, T, 16)),
          T % 32 < 21 ? sum(prefix(In, T, 32)) : 0, IsHead(T) ? Segment : 0};
}

Words tiles(ArrayRef<uint32_t> In, unsigned T) {
  uint32_t Odd = 0;
  for (auto [Lane, X] : enumerate(tile(In, T, 8)))
    Odd |= X % 2 << Lane;
  return {sum(tile(In, T, 8)), sum(prefix(In, T, 8)), In[T ^ 3], Odd};
}

Words largeTiles(ArrayRef<uint32_t> In, unsigned T) {
  return {sum(tile(In, T, 64))};
}

Words partitions(ArrayRef<uint32_t> In, unsigned T) {
  Words Third = congruent(tile(In, T, 32), In[T], 3);
  return {sum(congruent(prefix(In, T, 32), In[T], 2)), uint32_t(Third.size()),
          Third.front()};
}

Words aggregatedTickets(ArrayRef<uint32_t> In, unsigned T) {
  return {T < congruent(In, 0, 3).size()};
}

Words splitBarrier(ArrayRef<uint32_t> In, unsigned T) {
  return {In[BlockSize - 1 - (T % 2 ? T : (T + 3 * 34) % BlockSize)]};
}

Words unifiedPipeline(ArrayRef<uint32_t> In, unsigned T) {
  uint32_t Sum = 0;
  for (unsigned Step : seq(4))
    Sum = Sum * 3 + In[T ^ 65 ^ 32 * Step];
  return {Sum};
}

Words oneProducer(ArrayRef<uint32_t> In, unsigned T) {
  uint32_t Sum = 0;
  for (unsigned First = 0; First != BlockSize; First += 32)
    Sum = Sum * 3 + sum(tile(In, First, 32));
  return {T < 32 ? 0 : Sum};
}

Words rolesByLane(ArrayRef<uint32_t> In, unsigned T) {
  return T % 2 ? unifiedPipeline(In, (T - 1) ^ 65) : Words{0};
}

Words languageFeatures(ArrayRef<uint32_t> In, unsigned T) {
#define CALL(Function) language::Function(In[T]),
  return {LANGUAGE_FUNCTIONS(CALL)};
#undef CALL
}

Words collatz(ArrayRef<uint32_t> In, unsigned T) {
  uint32_t Cost = 0;
  for (uint32_t N = In[T] % 256; N > 1; N = N % 2 ? 3 * N + 1 : N / 2)
    Cost += N % 2 ? 1000 : 1;
  return {Cost};
}

class Compilers : public BackendTest {
protected:
  /// The PTX files of those \p Builds that were made. Debug builds take long to
  /// compile, so only the long mode gives them to every back end.
  static std::vector<std::string> find(StringRef Name,
                                       ArrayRef<StringRef> Builds) {
    bool WithDebug = isLongMode() ||
                     is_contained({"cpu", "sim"}, StringRef(GetParam().Name));
    std::vector<std::string> Paths;
    for (StringRef Build : Builds) {
      std::string Path =
          (PTX2IR_BINARY_DIR "/test/Compilers/" + Build + "/" + Name + ".ptx")
              .str();
      if (sys::fs::exists(Path) &&
          (WithDebug || !Build.ends_with_insensitive("-g")))
        Paths.push_back(Path);
    }
    return Paths;
  }

  Bytes run(const std::string &Path, StringRef Kernel, const Bytes &Input,
            size_t OutputSize) {
    Runner R(GetParam(), Path, Kernel);
    KernelLaunch Launch{.Grid = {Blocks}, .Block = {BlockSize}};
    Launch.Arguments = {{KernelArgument::Input, Input},
                        {KernelArgument::Output, Bytes(OutputSize)}};
    Outcome Ending = R.run(Launch);
    EXPECT_EQ(Ending, Outcome::Done) << R.Messages;
    return Ending == Outcome::Done ? R.Result.Outputs[1] : Bytes(OutputSize);
  }

  void check(ArrayRef<std::string> Paths, StringRef Kernel, Reference Host) {
    if (Paths.empty())
      return skipWithoutNvcc();
    Words In(Threads), Expected;
    std::generate(In.begin(), In.end(), std::ref(Random));
    for (unsigned T : seq<unsigned>(Threads)) {
      Words Column = Host(tile(In, T, BlockSize), T % BlockSize);
      Expected.resize(Column.size() * Threads);
      for (auto [Row, Word] : enumerate(Column))
        Expected[Row * Threads + T] = Word;
    }
    for (const std::string &Path : Paths) {
      SCOPED_TRACE(Path + ": " + Kernel.str());
      EXPECT_TRUE(sameBytes(run(Path, Kernel, toBytes(In), 4 * Expected.size()),
                            toBytes(Expected)));
    }
  }

  template <typename T> void checkMath(const std::string &Path, StringRef Name);

  std::mt19937 Random;
};

struct MathFunction {
  const char *Name;
  int Ulps;
  long double (*Exact)(long double, long double);
};

// NOLINTBEGIN(readability-identifier-naming): the table is CUDA's too.
using std::sin, std::cos, std::tan, std::atan2, std::exp, std::log, std::pow,
    std::tanh, std::erf, std::cbrt, std::hypot, std::sqrt, std::fmod, std::rint;
constexpr MathFunction MathFunctions[] = {
#define FUNCTION(Name, Ulps, Expression)                                       \
  {#Name, Ulps,                                                                \
   []([[maybe_unused]] long double x, [[maybe_unused]] long double y) {        \
     return Expression;                                                        \
   }},
#include "kernels/math.def"
};
// NOLINTEND(readability-identifier-naming)

template <typename T>
void Compilers::checkMath(const std::string &Path, StringRef Name) {
  SCOPED_TRACE(Path + ": " + Name.str());
  std::vector<T> In, Out(std::size(MathFunctions) * Threads);
  for (int Count = Threads; Count; --Count)
    In.insert(In.end(), {T(int32_t(Random()) / 268435459.0),
                         T((Random() + 1.0) / 536870923.0)});
  Bytes Result = run(Path, Name, toBytes(In), Out.size() * sizeof(T));
  std::memcpy(Out.data(), Result.data(), Result.size());

  using Bits = std::conditional_t<sizeof(T) == 4, int32_t, int64_t>;
  for (auto [Index, Actual] : enumerate(Out)) {
    const MathFunction &F = MathFunctions[Index / Threads];
    T X = In[Index % Threads * 2], Y = In[Index % Threads * 2 + 1];
    T Rounded = F.Exact(X, Y);
    ASSERT_LE(AbsoluteDifference(bit_cast<std::make_unsigned_t<Bits>>(Actual),
                                 bit_cast<std::make_unsigned_t<Bits>>(Rounded)),
              unsigned(F.Ulps))
        << F.Name << " of " << X << ", " << Y << " is " << Actual;
  }
}

TEST_P(Compilers, Cub) {
  std::vector<std::string> Paths = find("cub", {"nvcc", "nvcc-G"});
  check(Paths, "block_reduce", blockReduce);
  check(Paths, "block_scan", blockScan);
  check(Paths, "block_sort", blockSort);
  check(Paths, "block_histogram", blockHistogram);
  check(Paths, "warp_primitives", warpPrimitives);
}

TEST_P(Compilers, CooperativeGroups) {
  std::vector<std::string> Paths = find("groups", {"nvcc-lineinfo", "nvcc-G"});
  check(Paths, "tiles", tiles);
  // One lane of a large tile spins while the others wait, which AMDGPU refuses.
  if (!is_contained({"amdgpu-emu", "hip"}, GetParam().Info->Name))
    check(Paths, "large_tiles", largeTiles);
  check(Paths, "partitions", partitions);
  check(Paths, "aggregated_tickets", aggregatedTickets);
}

TEST_P(Compilers, BarriersAndPipelines) {
  std::vector<std::string> Paths = find("barriers", {"nvcc", "nvcc-G"});
  check(Paths, "split_barrier", splitBarrier);
  check(Paths, "unified_pipeline", unifiedPipeline);
  check(Paths, "roles_by_lane", rolesByLane);
  if (!mayHaveWave64(GetParam()))
    check(Paths, "one_producer", oneProducer);
}

TEST_P(Compilers, MathLibrary) {
  std::vector<std::string> Paths = find("math", {"nvcc", "nvcc-G"});
  if (Paths.empty())
    return skipWithoutNvcc();
  for (const std::string &Path : Paths) {
    checkMath<float>(Path, "math_f32");
    checkMath<double>(Path, "math_f64");
  }
}

TEST_P(Compilers, LanguageFromNvcc) {
  check(find("language", {"nvcc", "nvcc-G"}), "language_features",
        languageFeatures);
}

TEST_P(Compilers, LanguageFromClang) {
  check(find("language", {"clang-O0", "clang-O2", "clang-g"}),
        "language_features", languageFeatures);
}

TEST_P(Compilers, Rust) {
  check(std::string(PTX2IR_SOURCE_DIR "/test/Compilers/kernels/rust.ptx"),
        "collatz", collatz);
}

INSTANTIATE_FOR_BACKENDS(Compilers);

} // namespace
