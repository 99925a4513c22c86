//===- BlockCase.h - Many cases in one launch, a warpgroup for each -------===//
//
// Translating is most of a test's time. So the cases of a test become the
// blocks of one kernel, and those with the same code share it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_TEST_TENSOR_BLOCKCASE_H
#define PTX2IR_TEST_TENSOR_BLOCKCASE_H

#include "Tensor.h"

#include <random>

namespace ptx2ir::test {

constexpr unsigned CaseThreads = 128;

using RandomBits = std::mt19937;
using Words = std::vector<uint32_t>;
using Table = std::vector<Words>;

Table makeTable(unsigned Rows, unsigned Columns,
                llvm::function_ref<uint32_t()> Next);
/// \p Codes of \p Bits each, one after another, the first lowest.
Words packBits(llvm::ArrayRef<uint32_t> Codes, unsigned Bits);

/// How a matrix lies in shared memory.
struct TileLayout {
  /// The bytes that are swizzled together, which are 16 if none are.
  unsigned Span = 16;
  bool IsTransposed = false;
  /// How many times 128 bytes the pattern starts after a multiple of 1,024.
  unsigned BaseOffset = 0;
  /// Whether its rows are in two parts, for an absolute leading address.
  bool IsSplit = false;

  /// Takes turns through the swizzles that suit rows of \p RowBytes.
  static TileLayout choose(unsigned Turn, bool IsTransposed, unsigned RowBytes);
};

struct BlockCase {
  /// Adds a matrix to Shared, amid rubbish, and returns its `wgmma` descriptor.
  /// \p Lines have codes of \p Bits, and \p PerChunk of them start each 16
  /// bytes. How far apart the parts lie is up to \p R.
  uint64_t addTile(const Table &Lines, unsigned Bits, unsigned PerChunk,
                   const TileLayout &Layout, RandomBits &R);

  std::string Name;
  /// It finds `%in` and `%out`, which point to the thread's rows, `%arguments`,
  /// `%thread`, `%tiles`, which is the address of Shared, and `%a` and `%b`,
  /// which are the first two arguments as descriptors for there. It may use
  /// `%x0` to `%x159`, `%wide` and `%p`.
  std::string Code;
  Bytes Shared;
  std::array<uint64_t, 14> Arguments = {};
  /// A row for each thread.
  Table In{CaseThreads}, Expected{CaseThreads};
  /// With tensor memory, so many words of each row, a multiple of 8, are its
  /// lane before and after Code. That then finds the first cell in `%cells`,
  /// and the thread's own in `%own`. The predicate `%leader` holds in the one
  /// thread whose asynchronous work is waited for.
  unsigned TensorColumns = 0;
};

/// The bit that makes a descriptor one for `tcgen05`.
constexpr uint64_t TensorDescriptor = uint64_t(1) << 46;

/// Such as "{%x4, %x5}".
std::string listRegisters(unsigned First, unsigned Count);
/// Code that loads `%x0` onward from the words of `%in` from \p First on, or
/// stores them to those of `%out`.
std::string loadRegisters(unsigned Count, unsigned First = 0);
std::string storeRegisters(unsigned Count, unsigned First = 0);

class BlockCaseTest : public BackendTest {
protected:
  /// Runs Cases for \p Target, in clusters of \p Group, and forgets them.
  void check(llvm::StringRef Target, unsigned Group = 1);
  /// The same, but what is expected of them is what the simulator gives.
  void compareWithSimulator(llvm::StringRef Target);
  /// The simulator does, and so do long tests.
  static bool takesEveryForm();
  /// The forms of \p Fam and \p Op, or else about \p Count small ones.
  static std::vector<ptx::Form> sampleForms(ptx::Family Fam, ptx::Opcode Op,
                                            size_t Count = SIZE_MAX);

  std::vector<BlockCase> Cases;
  RandomBits R;
};

#define INSTANTIATE_BLOCK_CASES(Suite)                                         \
  INSTANTIATE_FOR(                                                             \
      Suite, chooseConfigurations({"cpu", "cpu_thread", "sim", "nvptx_sim"}))

} // namespace ptx2ir::test

#endif // PTX2IR_TEST_TENSOR_BLOCKCASE_H
