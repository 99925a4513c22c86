//===- Simulation.h - Runs a fragment of PTX in the simulator -------------===//

#ifndef PTX2IR_TEST_SIM_SIMULATION_H
#define PTX2IR_TEST_SIM_SIMULATION_H

#include "ptx2ir/Sim/Device.h"

#include "gmock/gmock.h"

namespace ptx2ir::sim {

struct Outcome {
  bool Loaded = false, Finished = false;
  /// The last value of `result` in each thread that reached the end.
  std::vector<uint32_t> Results;
  /// The words of the buffer that `global` points to.
  std::vector<uint32_t> Global;
  std::string Messages, Printed;
};

/// The body finds these declared: registers p0-p4, c0-c4, h0-h4, r0-r4 and
/// d0-d4 of 1, 8, 16, 32 and 64 bits; `tid`, `block` and `result`; `global`,
/// which points to 1,024 bytes; and the array `words`, of 64 shared words, in
/// which `own` points to element `tid`. Its first line is line 2 of "test.ptx".
struct Simulation {
  std::string Body;
  unsigned Threads = 1, Blocks = 1;
  Options Opts;
  /// What precedes the kernel, on one line.
  std::string Declarations;
  uint32_t DynamicSharedBytes = 0;
  std::optional<Dim3> Cluster;

  /// The kernel `test`, which takes the results and `global`.
  std::string text() const;
  Outcome run() const;
};

// NOLINTBEGIN(readability-identifier-naming): these are GoogleTest's style.
MATCHER(Finishes, "") {
  *result_listener << arg.Messages;
  return arg.Finished && arg.Messages.empty();
}

MATCHER_P(FaultsWith, Pattern, "") {
  *result_listener << arg.Messages;
  return arg.Loaded && !arg.Finished &&
         testing::Value(arg.Messages, testing::ContainsRegex(Pattern));
}

inline void PrintTo(const Outcome &O, std::ostream *OS) {
  *OS << (O.Finished ? "finished" : "failed");
}

// NOLINTEND(readability-identifier-naming)

} // namespace ptx2ir::sim

#endif // PTX2IR_TEST_SIM_SIMULATION_H
