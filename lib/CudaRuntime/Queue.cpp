//===- Queue.cpp - The work of all streams, and the order it runs in ------===//

#include "Queue.h"
#include "Capture.h"
#include "Checking/HostGuard.h"
#include "Checks.h"
#include "Signals.h"

#include "ptx2ir/Runtime/halting.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <pthread.h>
#include <thread>
#include <utility>

namespace ptx2ir::cuda {

constexpr std::chrono::milliseconds Patience(50), PatienceAtExit(3000);
constexpr size_t MaxHeldOutput = 1 << 20;

/// The task that this thread is running.
static thread_local Task *Current;
/// A child process has none of the threads that would run its work.
static bool IsForked;

static bool isDone(const TaskRef &T) { return !T || T->Done; }

/// If \p Earlier is done, tells the checks that \p Later follows it.
static bool passOn(const TaskRef &Earlier, const TaskRef &Later) {
  if (Earlier && Earlier->Done && Earlier->Promised)
    Later->Promised->follow(*Earlier->Promised);
  return isDone(Earlier);
}

static void order(const TaskRef &Earlier, const TaskRef &Later) {
  if (passOn(Earlier, Later))
    return;
  Earlier->Dependents.push_back(Later);
  ++Later->UnfinishedDependencies;
}

static TaskRef standFor(TimelineRef Line) {
  return std::make_shared<Task>(
      Task{.Promised = std::move(Line), .Done = true});
}

Queue::Queue() {
  if (!isChecking())
    return;
  PastBlocking = standFor(std::make_shared<Timeline>());
  PastFences = standFor(std::make_shared<Timeline>());
  Past = standFor(Timeline::everything());
}

template <typename Function>
void Queue::forEachTail(const StreamRef &S, Function Body) const {
  Body(S->Last);
  std::ranges::for_each(Fences, Body);
  if (S == Legacy)
    for (const StreamRef &Other : Blocking)
      Body(Other->Last);
  else if (S->isBlocking())
    Body(Legacy->Last);
  if (PastFences)
    Body(PastFences);
  if (PastBlocking && S == Legacy)
    Body(PastBlocking);
}

std::vector<TaskRef> Queue::tails(const StreamRef &S) {
  std::vector<TaskRef> Tails;
  std::scoped_lock Lock(Mutex);
  if (S)
    forEachTail(S, [&](const TaskRef &T) { Tails.push_back(T); });
  else
    std::ranges::copy_if(
        Unfinished, std::back_inserter(Tails),
        [](const TaskRef &T) { return T->Dependents.empty(); });
  if (Past && !S)
    Tails.push_back(Past);
  return Tails;
}

bool Queue::isIdle(const StreamRef &S) {
  std::scoped_lock Lock(Mutex);
  bool IsIdle = !Fault;
  forEachTail(S, [&](const TaskRef &T) { IsIdle &= isDone(T); });
  return IsIdle;
}

void Queue::append(const StreamRef &S, const TaskRef &T) {
  forEachTail(S, [&](const TaskRef &Tail) { order(Tail, T); });
  S->Last = T;
  std::erase_if(Blocking, [&](const StreamRef &Other) {
    return S == Legacy || S == Other || passOn(Other->Last, PastBlocking);
  });
  if (S != Legacy && S->isBlocking())
    Blocking.push_back(S);
}

TaskRef Queue::submit(const StreamRef &S, OperationRef Work, Tasks After) {
  auto T = std::make_shared<Task>();
  T->Work = std::move(Work);
  if (isChecking())
    T->Promised = Timeline::submitted(
        S.get(), !After.empty() && After[0] ? After[0]->Promised : nullptr);
  std::list<TaskRef> Entry = {T};
  T->Place = Entry.begin();

  std::scoped_lock Lock(Mutex);
  T->Turn = Turns++;
  Unfinished.splice(Unfinished.end(), Entry);
  for (const TaskRef &Earlier : After)
    order(Earlier, T);
  if (S)
    append(S, T);
  if (T->UnfinishedDependencies)
    return T;
  advance(T);
  if (T->Work) {
    startThreads();
    Submitted.notify_one();
  }
  return T;
}

void Queue::fence(const TaskRef &Earlier) {
  std::scoped_lock Lock(Mutex);
  std::erase_if(Fences,
                [&](const TaskRef &T) { return passOn(T, PastFences); });
  Fences.push_back(Earlier);
}

void Queue::resume(Tasks After, OperationRef Rest) {
  std::scoped_lock Lock(Mutex);
  Current->Work = std::move(Rest);
  // A task that repeats until another has run must not keep ahead of it.
  Current->Turn = Turns++;
  for (const TaskRef &Earlier : After)
    order(Earlier, *Current->Place);
}

/// For a task that waits for no other: makes it ready, or done if it has no
/// work left. A chain of marks may be long, so this doesn't recurse.
void Queue::advance(TaskRef T) {
  for (std::vector<TaskRef> Freed;; Freed.pop_back()) {
    if (T->Work) {
      Ready.push(T.get());
    } else {
      T->Done = true;
      T->FinishedAt = std::chrono::steady_clock::now();
      Unfinished.erase(T->Place);
      if (T->IsAwaited || Unfinished.empty())
        Finished.notify_all();
      std::vector<TaskRef> Dependents = std::move(T->Dependents);
      std::erase_if(Dependents, [&](const TaskRef &Later) {
        passOn(T, Later);
        return --Later->UnfinishedDependencies;
      });
      if (Freed.empty())
        Freed = std::move(Dependents);
      else
        Freed.insert(Freed.end(), Dependents.begin(), Dependents.end());
    }
    if (Freed.empty())
      return;
    T = std::move(Freed.back());
  }
}

void Queue::startThreads() {
  if (std::exchange(HasThreads, true))
    return;
  pthread_atfork(nullptr, nullptr, [] {
    IsForked = true;
    setStickyError(cudaErrorInitializationError);
  });
  // Modules wait before they go, but a program may have none.
  std::atexit([] { global<Queue>().finish(); });
  // This starts OpenMP, which takes the dynamic loader's lock. If the caller is
  // a library's constructor, no other thread could.
  ptx2ir_get_threads();
  startThread([this] { serve(); });
  startThread([this] { watch(); });
}

static cudaError_t run(const Operation &Work, const Task &Of) {
  RunningIn Scope(Of.Promised);
  return runOperation(Work);
}

void Queue::runReady(std::unique_lock<std::mutex> &Lock) {
  while (!Ready.empty()) {
    Current = Ready.top();
    Ready.pop();
    ++Starts;
    ++Running;
    // Held so that the task isn't ready again before this run of it has ended.
    ++Current->UnfinishedDependencies;
    OperationRef Work = std::move(Current->Work);
    bool Runs = !Fault || runsAfterFault(*Work);
    Lock.unlock();
    cudaError_t Result = Runs ? run(*Work, *Current) : cudaSuccess;
    // What the work kept alive may submit a task as it is destroyed.
    Work = nullptr;
    noteFault(Result);
    Lock.lock();
    --Running;
    if (!--Current->UnfinishedDependencies)
      advance(*Current->Place);
  }
}

void Queue::serve() {
  std::unique_lock Lock(Mutex);
  uint64_t Own = ++Servers;
  // A thread that was relieved, as its task took long, ends once it is idle.
  for (runReady(Lock); Own == Servers; runReady(Lock))
    Submitted.wait(Lock);
}

void Queue::watch() {
  for (uint64_t Seen = 0;;) {
    std::this_thread::sleep_for(Patience);
    std::scoped_lock Lock(Mutex);
    if (std::exchange(Seen, Starts) == Starts && Running && !Ready.empty())
      startThread([this] { serve(); });
  }
}

void Queue::await(Tasks Awaited) {
  std::unique_lock Lock(Mutex);
  for (const TaskRef &T : Awaited)
    while (!isDone(T)) {
      T->IsAwaited = true;
      Finished.wait(Lock);
    }
}

cudaError_t Queue::wait(const std::vector<TaskRef> &Awaited) {
  // A host function would be waiting for itself.
  if (Current)
    return cudaErrorNotPermitted;
  await(Awaited);
  return poll(Awaited);
}

cudaError_t Queue::complete(const StreamRef &S, OperationRef Work,
                            bool IsPromised) {
  if (Current)
    return cudaErrorNotPermitted;
  auto Lock = lockStreams();
  std::vector<TaskRef> Own = {submit(S, std::move(Work))};
  Lock.unlock();
  await(Own);
  return poll(IsPromised ? Own : std::vector<TaskRef>());
}

cudaError_t Queue::poll(const std::vector<TaskRef> &Awaited) {
  {
    std::scoped_lock Lock(Mutex);
    if (!std::ranges::all_of(Awaited, isDone))
      return cudaErrorNotReady;
    setStickyError(Fault);
    for (const TaskRef &T : Awaited)
      if (T && T->Promised)
        T->Promised->tellHost();
    if (isChecking() && Unfinished.empty())
      checker()->settle(checker());
  }
  renewGuard();
  flushOutput();
  return stickyError();
}

cudaError_t Queue::synchronize(const StreamRef &S) {
  return IsForked ? stickyError() : wait(tails(S));
}

void Queue::finish() {
  if (IsForked)
    return;
  // A kernel may be waiting for the host, which a GPU would let exit.
  std::unique_lock Lock(Mutex);
  if (!Current && !Abandoned && !Finished.wait_for(Lock, PatienceAtExit, [&] {
        return Unfinished.empty();
      })) {
    Abandoned = true;
    explainFault("ptx2ir: the program exits with its CUDA work unfinished\n");
  }
  Lock.unlock();
  flushOutput();
}

cudaError_t Queue::fault() {
  std::scoped_lock Lock(Mutex);
  return Fault;
}

void Queue::noteFault(cudaError_t Result) {
  if (!Result)
    return;
  std::scoped_lock Lock(Mutex);
  if (!Fault)
    Fault = Result;
  ptx2ir_halt_served_launches(true);
}

void Queue::clearFault() {
  std::scoped_lock Lock(Mutex);
  ptx2ir_halt_served_launches(false);
  setStickyError(Fault = cudaSuccess);
}

void Queue::explainFault(const std::string &Text) {
  std::scoped_lock Lock(OutputMutex);
  Explanation += Text;
}

void Queue::print(std::string_view Text) {
  std::unique_lock Lock(OutputMutex);
  if (Output.append(Text).size() < MaxHeldOutput)
    return;
  Lock.unlock();
  flushOutput();
}

void Queue::flushOutput() {
  std::scoped_lock Lock(OutputMutex);
  for (auto [Text, File] :
       {std::pair(&Output, stdout), {&Explanation, stderr}}) {
    if (Text->empty())
      continue;
    std::fwrite(Text->data(), 1, Text->size(), File);
    std::fflush(File);
    Text->clear();
  }
}

} // namespace ptx2ir::cuda
