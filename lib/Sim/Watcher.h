//===- Watcher.h - Tells the checks what a launch does --------------------===//
//
// The checks are those of lib/Check, which compiled code has too. Their
// findings don't end the launch. This class has the launch, its global memory
// and the accesses. Barriers and the like go straight to the block's
// check::Block.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SIM_WATCHER_H
#define PTX2IR_LIB_SIM_WATCHER_H

#include "Memory.h"

#include "ptx2ir/Check/Block.h"
#include "ptx2ir/Check/Report.h"

namespace ptx2ir::sim {

class Block;
class Grid;
class Thread;
struct Options;

class Watcher final : check::FindingSink {
public:
  static bool isWanted(const Options &Opts);
  explicit Watcher(Grid &Parent);

  check::Launch &launch() { return *Running; }
  /// All blocks have their shared variables where \p Any has.
  void learnLayout(const Block &Any);

  uint32_t siteOf(const Thread &T) const;
  /// \p A is made by the current instruction of \p T.
  check::Access describe(const Thread &T, const Access &A) const;
  /// \p A is about to be made, to the global or shared bytes at \p Memory.
  void noteAccess(const Thread &T, const Access &A, const uint8_t *Memory);
  void noteAllocation(const Thread &T, uint64_t Address, uint64_t Size);
  void noteFree(const Thread &T, uint64_t Address);
  /// \p By is null if no one thread has faulted.
  void noteFault(llvm::StringRef Message, const Thread *By);

  /// Ends the launch's checks, and returns whether they have found nothing.
  bool finish();

private:
  void add(const check::Finding &F) override;
  check::Actor actorOf(const Thread &T) const;

  Grid &Parent;
  /// Unless the options name another.
  check::Report OwnReport, &Findings;
  check::Checker Device;
  check::TaskRef Work;
  std::optional<check::Launch> Running;
  /// The thread whose access is being checked.
  const Thread *Accessor = nullptr;
  bool HasFound = false;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_WATCHER_H
