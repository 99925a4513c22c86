//===- Timeline.h - The order that CUDA promises --------------------------===//
//
// The queue runs one task at a time, and a task is often done before the next
// is submitted. Neither orders anything on a GPU. So each task also keeps the
// set of those that it is *promised* to follow, which outlives them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CHECKING_TIMELINE_H
#define PTX2IR_LIB_CUDARUNTIME_CHECKING_TIMELINE_H

#include "Streams.h"

struct ptx2ir_clock;
struct ptx2ir_task;
struct ptx2ir_task_info;

namespace ptx2ir::cuda {

class Timeline;
/// Null unless isChecking().
using TimelineRef = std::shared_ptr<Timeline>;

/// The tasks that come before some point: a task of the queue, or the next work
/// in a stream of a kernel's. Any thread may use it.
class Timeline {
public:
  Timeline() = default;
  Timeline(const Timeline &) = delete;
  ~Timeline();

  /// Has every task that has begun.
  static const TimelineRef &everything();
  /// That of the work which this thread is running, if any.
  static const TimelineRef &running();

  /// For work that this thread submits: to \p S, or if that is null, as a
  /// further part of \p Whole, which may be null too.
  static TimelineRef submitted(const Stream *S, const TimelineRef &Whole);
  /// For a stream of the kernel that \p Parent is running. Whatever follows
  /// that kernel follows the stream's work too.
  static TimelineRef nested(const TimelineRef &Parent);

  void follow(const Timeline &Earlier);
  /// Begins a task here, after filling in who asked for it.
  ptx2ir_task *begin(ptx2ir_task_info Info);
  void end(ptx2ir_task *Begun);
  /// Has the host's later calls follow it. That goes for all of its threads, as
  /// their locks can't be seen.
  void tellHost() const;

private:
  struct Request;
  void add(const ptx2ir_clock *Tasks);

  ptx2ir_clock *Known = nullptr;
  std::shared_ptr<const Request> Asked;
  TimelineRef Outer;
  unsigned Depth = 0;
  bool IsInGraph = false;
};

/// While it lasts, this thread runs the work of a timeline.
class RunningIn {
public:
  explicit RunningIn(const TimelineRef &Line);
  RunningIn(const RunningIn &) = delete;
  ~RunningIn();

private:
  const TimelineRef *Before;
};

/// For running work that the host may be waiting for in ways of its own, with a
/// flag or a lock. The host is taken to know that its turn has come.
void signalHost();
/// For running work that has seen a signal, which may have come from any task
/// that has begun.
void followEverything();

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CHECKING_TIMELINE_H
