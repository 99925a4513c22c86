//===- Batch.h - A generated kernel that tries many forms -----------------===//
//
// A trial is a few lines of PTX around one instruction. The trials of a batch
// share their inputs, which the kernel loads once, and each stores its results
// in columns of the output buffer that are its own.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_TEST_FORMS_BATCH_H
#define PTX2IR_TEST_FORMS_BATCH_H

#include "Values.h"

#include "ptx2ir/Harness/Backend.h"
#include "ptx2ir/Sema/Forms.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

namespace ptx2ir::forms {

/// Where the instructions under test stand.
enum class Placement {
  Straight, ///< Every thread runs them.
  Branch,   ///< Some lanes branch round them.
  Guard,    ///< They have a guard, which is false in some lanes.
};

struct BatchOptions {
  Placement Where = Placement::Straight;
  /// Whether operands take their less plain shapes: immediates, wider
  /// registers, negations, sinks.
  bool Varied = false;
  unsigned Threads = 2 * EdgeThreads;
  uint64_t Seed = 0;
  /// Whether the lanes of a warp all take part, or none does.
  bool WholeWarps = false;
  /// Whether to wait for what a GPU does in the background. Other back ends
  /// have done it by the time that an mbarrier is tested.
  bool Waits = false;
  /// Whether each block is launched as a cluster. Without that, a GPU faults at
  /// `st.async` and its kin.
  bool InClusters = false;
  /// Whether integer operands are shifted right first, so that a compiler knows
  /// their range.
  bool Bounded = false;
  /// Whether each block has one thread, so that no value differs by lane.
  bool Uniform = false;
  llvm::StringRef Target = "sm_100a";
  llvm::StringRef Version = "9.1";
};

/// The kernel has these registers: %t, the thread's index in its block, and
/// %on, which is true in the threads that run the trials. `blob` is a parameter
/// and `table` a constant array, each of BlobBytes random bytes.
class Batch {
public:
  static constexpr unsigned BlockThreads = 128;
  static constexpr unsigned BlobBytes = 256;

  explicit Batch(const BatchOptions &Options);

  const BatchOptions Options;
  Random Chance;
  bool oneIn(unsigned N) { return Chance() % N == 0; }
  /// Whether \p Thread runs the trials. In alternate blocks, groups of 8 lanes
  /// agree on that.
  bool isOn(unsigned Thread) const { return On[Thread]; }

  /// A register of \p Bits that holds Value(thread). \p Key names the values,
  /// so that trials can share them.
  std::string input(const llvm::Twine &Key, unsigned Bits,
                    llvm::function_ref<uint64_t(unsigned)> Value);
  /// The same for the values of makeColumn().
  std::string input(ptx::Type Ty, unsigned Position, unsigned Bits = 0);
  /// Where in the input buffer each thread has \p Bytes random bytes.
  uint64_t noise(unsigned Bytes);
  /// A register that holds a known value, for a guard may leave it unwritten.
  std::string fresh(unsigned Bits);
  /// Adds \p Text once, at module scope or before the trials.
  void declare(llvm::StringRef Text);
  void prepare(llvm::StringRef Text);

  void beginTrial(llvm::StringRef Name);
  template <typename... Ts> void emit(const char *Format, Ts &&...Values) {
    Trials.back().Text +=
        "  " + llvm::formatv(false, Format, std::forward<Ts>(Values)...).str() +
        "\n";
  }
  /// Adds the instruction under test.
  void test(llvm::StringRef Instruction);
  /// The global address of this thread's place in a new column, as
  /// `reg+offset`.
  std::string cell(unsigned Bytes);
  /// Stores a register that input() or fresh() made.
  void output(llvm::StringRef Register);

  std::string text() const;
  KernelLaunch launch() const;
  /// A report on each trial whose columns differ.
  std::vector<std::string> compare(const Bytes &Expected,
                                   const Bytes &Actual) const;

private:
  struct Output {
    uint64_t Offset;
    unsigned Bytes;
  };
  struct Trial {
    std::string Text;
    std::vector<Output> Outputs;
  };

  unsigned blockThreads() const { return Options.Uniform ? 1 : BlockThreads; }
  std::string declareRegister(unsigned Bits);
  std::string describeInputs(const Trial &T, unsigned Thread) const;

  Column On;
  Bytes Blob, Input;
  uint64_t OutputBytes = 0;
  std::string Declarations, Prologue;
  llvm::StringMap<unsigned> RegisterBits;
  /// From a key to its register, and from that to its values.
  llvm::StringMap<std::string> Inputs;
  llvm::StringMap<Column> Columns;
  /// From a size to what noise() returns for it.
  std::map<unsigned, uint64_t> Noise;
  std::vector<Trial> Trials;
};

} // namespace ptx2ir::forms

#endif // PTX2IR_TEST_FORMS_BATCH_H
