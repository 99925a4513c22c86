//===- CompiledLaunch.h - The checks, driven by compiled code -------------===//

#ifndef PTX2IR_CHECK_COMPILEDLAUNCH_H
#define PTX2IR_CHECK_COMPILEDLAUNCH_H

#include "ptx2ir/Check/Launch.h"
#include "ptx2ir/Runtime/observer.h"

namespace ptx2ir::check {

class CompiledBlock;
struct CompiledCluster;
class RepeatedReads;

/// The observer of one launch of an instrumented kernel. Findings come from the
/// stacks of the kernel's threads, which are small.
class CompiledLaunch : public ptx2ir_observer {
public:
  CompiledLaunch(Checker &Device, TaskRef Work, const ptx2ir_kernel &Code,
                 bool IsWatched = true);
  /// If the launch has faulted, that is a finding too.
  ~CompiledLaunch();

  Clock heard() const { return Run.heard(); }

private:
  friend class CompiledBlock;

  static uint64_t dispatch(ptx2ir_observer *Self, const ptx2ir_block *Running,
                           uint32_t Thread, uint32_t What,
                           const uint64_t *Operands);
  CompiledBlock &start(const ptx2ir_block &Running);
  void finish(CompiledBlock &B);
  void addWorkspace(const ptx2ir_block &Running);
  void noteFault(const ptx2ir_block &Running, unsigned Thread,
                 const uint64_t *Operands);
  void reportFault();

  Launch Run;
  const ptx2ir_kernel &Code;
  std::unique_ptr<RepeatedReads> Repeats;

  std::mutex Mutex;
  std::vector<std::unique_ptr<CompiledCluster>> Clusters;
  llvm::SmallVector<CompiledCluster *> Spare;
  llvm::DenseMap<uint64_t, CompiledCluster *> Open;
  RegionRef Workspace;

  /// Filling this in allocates nothing, as a signal handler may do it.
  struct {
    std::atomic<int> Status = PTX2IR_SUCCESS;
    char Message[256];
    uint32_t Block, Site;
    std::optional<unsigned> Thread;
  } Fault;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_COMPILEDLAUNCH_H
