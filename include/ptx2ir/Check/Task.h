//===- Task.h - A launch, a copy or a fill --------------------------------===//

#ifndef PTX2IR_CHECK_TASK_H
#define PTX2IR_CHECK_TASK_H

#include "ptx2ir/Check/Clock.h"
#include "ptx2ir/Check/Program.h"

#include <memory>

namespace ptx2ir::check {

/// Return addresses in the host's code, the innermost first.
using Backtrace = std::vector<uintptr_t>;

struct TaskInfo {
  /// For a launch, these two.
  std::shared_ptr<const Program> Code;
  const ptx::Function *Kernel = nullptr;
  /// For anything else, such as "a copy".
  std::string Name;
  Dim3 Grid, Block, Cluster;
  /// Such as "stream 2", or empty.
  std::string Stream;
  /// Where the host asked for it.
  Backtrace From;
};

struct Task : TaskInfo {
  /// The tasks that end before it starts; and those with this one.
  Clock Before, After;
  /// Its agent in those clocks, and its time there.
  uint32_t Chain = 0, Time = 0;
  /// The blocks of all tasks have numbers, a cluster's being consecutive.
  /// Anything but a launch counts as one block.
  uint32_t FirstBlock = 0, Blocks = 0;
  /// The blocks with lower numbers ended before this task starts; and before
  /// any that is still to run.
  uint32_t OrderedBelow = 0, SettledBelow = 0;

  bool isIn(const Clock &Known) const { return Known[Chain] > Time; }
  bool hasBlock(uint32_t Number) const { return Number - FirstBlock < Blocks; }
  /// %ctaid and %tid.
  Dim3 placeOfBlock(uint32_t Number) const;
  Dim3 placeOfThread(unsigned Index) const;
};
using TaskRef = std::shared_ptr<const Task>;

/// Who did something: a thread, or a whole task, or with no task the host.
struct Actor {
  TaskRef Work;
  std::optional<Dim3> Block, Thread;
  const ptx::Instruction *At = nullptr;
  /// The calls that led to At, the innermost first, if they are known.
  std::vector<const ptx::Instruction *> Callers;
  /// Only for the host.
  Backtrace From;
};

/// The rest is ignored unless \p Work is a launch.
Actor findActor(const TaskRef &Work, uint32_t Block, unsigned Thread,
                uint32_t Site);

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_TASK_H
