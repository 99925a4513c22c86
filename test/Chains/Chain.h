//===- Chain.h - Short chains of instructions -----------------------------===//
//
// An instruction that is right by itself may be wrong beside another, once LLVM
// has combined the two or has learnt from one what the other's operand can be.
// A chain is a few instructions that feed each other, on edge values.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_TEST_CHAINS_CHAIN_H
#define PTX2IR_TEST_CHAINS_CHAIN_H

#include "ptx2ir/Harness/Backend.h"

namespace ptx2ir::chains {

/// A block is one warp. There are enough for a uniform operand to take most of
/// the edge values.
constexpr unsigned Blocks = 16, Threads = Blocks * WarpSize;

/// Each type has a pool of values. Thread or block N reads the Nth value after
/// some start, which is less than Threads.
constexpr unsigned PoolSize = 2 * Threads;

/// A value for each thread, or for each block.
struct Column {
  std::string Register;
  unsigned Bytes;
  /// Where it starts in the pools, or in its chain's part of the output.
  uint64_t Offset;
  bool IsUniform = false;
};

/// For N of 2, 4 and 8, Text reads values of N bytes at offsets from %varyingN
/// and %uniformN, and writes at offsets from %outN. %x is a scratch word.
struct Chain {
  uint64_t Seed;
  std::string Text;
  std::vector<Column> Inputs, Outputs;
  uint64_t OutputBytes = 0;
};

/// A chain depends on \p Seed alone, so it can be run without its neighbours.
Chain generateFloats(uint64_t Seed);
Chain generateIntegers(uint64_t Seed);
Chain generateMaze(uint64_t Seed);

/// The pools of all the types that chains read.
const Bytes &getPools();

/// Many chains in one kernel, as that is much quicker to compile and launch.
struct Kernel {
  std::vector<Chain> Chains;

  std::string text() const;
  KernelLaunch launch() const;
  /// A report on each chain whose outputs differ.
  std::vector<std::string> compare(const Bytes &Expected,
                                   const Bytes &Actual) const;
};

} // namespace ptx2ir::chains

#endif // PTX2IR_TEST_CHAINS_CHAIN_H
