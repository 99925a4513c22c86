//===- Timeline.cpp - The order that CUDA promises ------------------------===//

#include "Checking/Timeline.h"
#include "Checking/Backtrace.h"
#include "Checks.h"
#include "Queue.h"

#include <utility>

namespace ptx2ir::cuda {

/// A call of the host's, and the stream that it named.
struct Timeline::Request {
  Backtrace From;
  std::string StreamName;
};

namespace {
struct Timelines {
  /// Guards the clock of each.
  std::mutex Mutex;
  const TimelineRef Everything = std::make_shared<Timeline>(), None;
};
} // namespace

static thread_local const TimelineRef *Running;

Timeline::~Timeline() { checker()->destroy_clock(Known); }

const TimelineRef &Timeline::everything() {
  return global<Timelines>().Everything;
}

const TimelineRef &Timeline::running() {
  return Running ? *Running : global<Timelines>().None;
}

TimelineRef Timeline::submitted(const Stream *S, const TimelineRef &Whole) {
  auto Line = std::make_shared<Timeline>();
  // The body of a conditional node is submitted long after the host's call.
  if (running())
    Line->follow(*running());
  else
    checker()->follow_host(checker(), &Line->Known);
  if (S) {
    bool IsLegacy = S == global<Queue>().legacy().get();
    Line->Asked = std::make_shared<Request>(
        Request{Backtrace(), IsLegacy ? "the default stream"
                                      : "stream " + std::to_string(S->Id)});
  } else if (const TimelineRef &Within = Whole ? Whole : running()) {
    Line->Asked = Within->Asked;
    Line->IsInGraph = true;
  }
  return Line;
}

TimelineRef Timeline::nested(const TimelineRef &Parent) {
  // Each task takes a step for each level, and there may be no end of those.
  constexpr unsigned MaxDepth = 32;
  if (!Parent || Parent->Depth == MaxDepth)
    return Parent;
  auto Line = std::make_shared<Timeline>();
  Line->follow(*Parent);
  Line->Asked = Parent->Asked;
  Line->Outer = Parent;
  Line->Depth = Parent->Depth + 1;
  return Line;
}

void Timeline::follow(const Timeline &Earlier) {
  std::scoped_lock Lock(global<Timelines>().Mutex);
  checker()->join(&Known, Earlier.Known);
}

void Timeline::add(const ptx2ir_clock *Tasks) {
  for (Timeline *Line = this; Line; Line = Line->Outer.get())
    checker()->join(&Line->Known, Tasks);
}

ptx2ir_task *Timeline::begin(ptx2ir_task_info Info) {
  std::string Where;
  if (Asked) {
    Where = Asked->StreamName;
    Info.from = Asked->From;
  }
  if (Outer)
    Where = "a stream of its parent's";
  else if (IsInGraph)
    Where += ", in a graph";
  Info.stream = Where.c_str();

  std::scoped_lock Lock(global<Timelines>().Mutex);
  ptx2ir_task *Begun = checker()->begin_task(checker(), &Info, Known);
  const ptx2ir_clock *After = checker()->clock_after(Begun);
  add(After);
  everything()->add(After);
  return Begun;
}

void Timeline::end(ptx2ir_task *Begun) {
  Timeline Heard;
  checker()->end_task(Begun, &Heard.Known);
  std::scoped_lock Lock(global<Timelines>().Mutex);
  add(Heard.Known);
}

void Timeline::tellHost() const {
  std::scoped_lock Lock(global<Timelines>().Mutex);
  checker()->tell_host(checker(), Known);
}

RunningIn::RunningIn(const TimelineRef &Line)
    : Before(std::exchange(Running, &Line)) {}

RunningIn::~RunningIn() { Running = Before; }

void signalHost() {
  if (const TimelineRef &Own = Timeline::running())
    Own->tellHost();
}

void followEverything() {
  if (const TimelineRef &Own = Timeline::running())
    Own->follow(*Timeline::everything());
}

} // namespace ptx2ir::cuda
