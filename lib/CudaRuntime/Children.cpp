//===- Children.cpp - The work that a running kernel launches -------------===//

#include "Children.h"
#include "DeviceRuntime.h"
#include "Queue.h"

#include <algorithm>

using namespace ptx2ir;
using namespace ptx2ir::cuda;

constexpr std::chrono::milliseconds Patience(50);

static void runParent(const KernelLaunch &Launch, std::vector<Child> &Stack) {
  Children Launched;
  DeviceRuntime Runtime(Launch, Launched);
  // A child may be polling for its parent, so the fault can't wait for it.
  global<Queue>().noteFault(runGrid(Launch, Runtime));
  Launched.finish(Stack);
}

/// This doesn't recurse, since a chain of tail launches may be of any length.
static void runAll(std::vector<Child> &Stack) {
  while (!Stack.empty() && !global<Queue>().fault()) {
    Child Next = std::move(Stack.back());
    Stack.pop_back();
    RunningIn Scope(Next.Promised);
    auto *Launch = std::get_if<KernelLaunch>(&Next.Work);
    // Translating takes more stack than the thread that launched it had.
    cudaError_t Error = Launch ? complete(*Launch) : runOperation(Next.Work);
    global<Queue>().noteFault(Error);
    if (Launch && !Error)
      runParent(*Launch, Stack);
  }
}

cudaError_t cuda::run(const KernelLaunch &Launch) {
  std::vector<Child> Stack;
  runParent(Launch, Stack);
  runAll(Stack);
  return global<Queue>().fault();
}

static void push(std::vector<Child> &Work, std::vector<Child> &Stack) {
  std::move(Work.rbegin(), Work.rend(), std::back_inserter(Stack));
  Work.clear();
}

TimelineRef Children::timelineOf(uintptr_t Stream, BlockIndex By) {
  if (!Parent || UsesEvents || Stream == TailStream)
    return Parent;
  if (Stream == FireAndForgetStream)
    return Timeline::nested(Parent);
  // Each block has a default stream of its own.
  TimelineRef &Line =
      Stream <= PerThreadStream ? Streams[{0, By}] : Streams[{Stream, {}}];
  if (!Line)
    Line = Timeline::nested(Parent);
  return Line;
}

void Children::waitForEvent() {
  std::scoped_lock Lock(Mutex);
  UsesEvents = true;
}

void Children::add(Operation Work, cudaStream_t S, BlockIndex By) {
  bool IsTail = uintptr_t(S) == TailStream;
  std::scoped_lock Lock(Mutex);
  (IsTail ? Tail : Waiting)
      .push_back({std::move(Work), timelineOf(uintptr_t(S), By)});
  if (!IsTail && !Helper.joinable())
    Helper = std::thread(&Children::runBesideParent, this);
}

void Children::runBesideParent() {
  std::unique_lock Lock(Mutex);
  while (!Finished.wait_for(Lock, Patience, [&] { return ParentIsDone; })) {
    std::vector<Child> Stack;
    push(Waiting, Stack);
    Lock.unlock();
    runAll(Stack);
    Lock.lock();
  }
}

void Children::finish(std::vector<Child> &Stack) {
  if (Helper.joinable()) {
    std::unique_lock Lock(Mutex);
    ParentIsDone = true;
    Lock.unlock();
    Finished.notify_one();
    Helper.join();
  }
  push(Tail, Stack);
  push(Waiting, Stack);
}
