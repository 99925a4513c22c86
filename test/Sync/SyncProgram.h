//===- SyncProgram.h - A random program whose threads synchronize ---------===//
//
// A program is a tree of loops and branches whose leaves are phases, such as a
// lock or a queue. Whatever order the threads take within a phase, its result
// is the same, so the host computes that directly and never schedules a thread.
// Every thread takes the phases in the same order and each has fresh memory, so
// the program ends under any fair schedule.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_TEST_SYNC_SYNCPROGRAM_H
#define PTX2IR_TEST_SYNC_SYNCPROGRAM_H

#include "ptx2ir/Harness/Backend.h"

#include "llvm/ADT/StringSet.h"

namespace ptx2ir::synchro {

/// The kernel takes the output, zeroed scratch memory, Key and 0.
struct Program {
  std::string Text;
  Dim3 Grid, Block;
  uint32_t Key = 0;
  unsigned ScratchBytes = 0;
  /// The output, and what each word of it stands for.
  std::vector<uint32_t> Expected;
  std::vector<std::string> Meanings;
  /// Those of getFeatures() that it uses.
  llvm::StringSet<> Features;
};

/// What ptx2ir promises and a GPU doesn't.
constexpr llvm::StringLiteral Lockstep = "lockstep", WeakPolls = "weak-polls",
                              ExitOrder = "exit-order";

/// Lanes meet at a barrier or collective from two sides of a branch.
constexpr llvm::StringLiteral BothSides = "both-sides";

/// Those four, and the names of the phases.
std::vector<llvm::StringRef> getFeatures();

/// The same arguments always give the same program.
Program generate(uint64_t Seed, const llvm::StringSet<> &Without);

} // namespace ptx2ir::synchro

#endif // PTX2IR_TEST_SYNC_SYNCPROGRAM_H
