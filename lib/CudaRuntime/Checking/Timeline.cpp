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
  const TimelineRef Host = std::make_shared<Timeline>(),
                    Everything = std::make_shared<Timeline>(), None;
};
} // namespace

static thread_local const TimelineRef *Running;

Timeline::~Timeline() { checker()->destroy_clock(Known); }

const TimelineRef &Timeline::host() { return global<Timelines>().Host; }

const TimelineRef &Timeline::everything() {
  return global<Timelines>().Everything;
}

const TimelineRef &Timeline::running() {
  return Running ? *Running : global<Timelines>().None;
}

TimelineRef Timeline::submitted(const Stream *S, const TimelineRef &Whole) {
  auto Line = std::make_shared<Timeline>();
  // The body of a conditional node is submitted long after the host's call.
  const TimelineRef &Submitter = running() ? running() : host();
  Line->follow(*Submitter);
  if (S) {
    bool IsLegacy = S == global<Queue>().legacy().get();
    Line->Asked = std::make_shared<Request>(
        Request{Backtrace(), IsLegacy ? "the default stream"
                                      : "stream " + std::to_string(S->Id)});
  } else {
    Line->Asked = (Whole ? Whole : Submitter)->Asked;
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
  for (Timeline *Line = this; Line; Line = Line->Outer.get())
    checker()->join(&Line->Known, After);
  checker()->join(&everything()->Known, After);
  return Begun;
}

void Timeline::settle() const {
  std::scoped_lock Lock(global<Timelines>().Mutex);
  checker()->settle(checker(), Known);
}

RunningIn::RunningIn(const TimelineRef &Line)
    : Before(std::exchange(Running, &Line)) {}

RunningIn::~RunningIn() { Running = Before; }

void signalHost() {
  if (const TimelineRef &Own = Timeline::running())
    Timeline::host()->follow(*Own);
}

void followEverything() {
  if (const TimelineRef &Own = Timeline::running())
    Own->follow(*Timeline::everything());
}

} // namespace ptx2ir::cuda
