//===- Queue.cpp - The work of all streams, and the order it runs in ------===//

#include "Queue.h"
#include "Signals.h"

#include <algorithm>
#include <cstdio>
#include <pthread.h>
#include <thread>
#include <utility>

namespace ptx2ir::cuda {

constexpr std::chrono::milliseconds Patience(50), PatienceAtExit(3000);
constexpr size_t MaxHeldOutput = 1 << 20;

static thread_local bool IsInTask;
/// A child process has none of the threads that would run its work.
static bool IsForked;

static bool allDone(const std::vector<TaskRef> &Tasks) {
  return std::all_of(Tasks.begin(), Tasks.end(),
                     [](const TaskRef &T) { return !T || T->Done; });
}

static void markDone(Task &T) {
  T.After.clear();
  T.FinishedAt = std::chrono::steady_clock::now();
  T.Done = true;
}

std::vector<TaskRef> Queue::tailsLocked(const StreamRef &S) const {
  std::vector<TaskRef> Tails;
  if (!S) {
    Tails.assign(Pending.begin(), Pending.end());
    Tails.insert(Tails.end(), Running.begin(), Running.end());
    return Tails;
  }
  Tails.push_back(S->Last);
  if (S == Legacy)
    for (const StreamRef &Other : Blocking)
      Tails.push_back(Other->Last);
  else if (!(S->Flags & cudaStreamNonBlocking))
    Tails.push_back(Legacy->Last);
  return Tails;
}

std::vector<TaskRef> Queue::tails(const StreamRef &S) {
  std::scoped_lock Lock(Mutex);
  return tailsLocked(S);
}

TaskRef Queue::submit(const StreamRef &S, Task Work) {
  auto T = std::make_shared<Task>(std::move(Work));
  std::scoped_lock Lock(Mutex);
  for (TaskRef &Tail : tailsLocked(S))
    T->After.push_back(std::move(Tail));
  S->Last = T;
  std::erase_if(Blocking, [&](const StreamRef &Other) {
    return S == Legacy || S == Other || Other->Last->Done;
  });
  if (S != Legacy && !(S->Flags & cudaStreamNonBlocking))
    Blocking.push_back(S);

  if (!T->Body && allDone(T->After)) {
    markDone(*T);
    return T;
  }
  Pending.push_back(T);
  if (!std::exchange(HasThreads, true)) {
    pthread_atfork(nullptr, nullptr, [] {
      IsForked = true;
      setStickyError(cudaErrorInitializationError);
    });
    startThread([this] { serve(); });
    startThread([this] { watch(); });
  }
  Submitted.notify_one();
  return T;
}

std::list<TaskRef>::iterator Queue::findReady() {
  return std::find_if(Pending.begin(), Pending.end(),
                      [](const TaskRef &T) { return allDone(T->After); });
}

void Queue::runReady(std::unique_lock<std::mutex> &Lock) {
  IsInTask = true;
  for (auto It = findReady(); It != Pending.end(); It = findReady()) {
    Running.splice(Running.end(), Pending, It);
    ++Starts;
    Task &T = **It;
    bool Runs = T.Body && (!Fault || T.RunsAfterFault);
    Lock.unlock();
    cudaError_t Result = Runs ? T.Body() : cudaSuccess;
    T.Body = nullptr;
    Lock.lock();
    if (!Fault)
      Fault = Result;
    markDone(T);
    Running.erase(It);
    Finished.notify_all();
  }
}

void Queue::serve() {
  for (std::unique_lock Lock(Mutex);; Submitted.wait(Lock))
    runReady(Lock);
}

void Queue::watch() {
  for (uint64_t Seen = 0;;) {
    std::this_thread::sleep_for(Patience);
    std::scoped_lock Lock(Mutex);
    if (std::exchange(Seen, Starts) == Starts && !Running.empty() &&
        findReady() != Pending.end())
      startThread([this] {
        std::unique_lock Own(Mutex);
        runReady(Own);
      });
  }
}

cudaError_t Queue::wait(const std::vector<TaskRef> &Tasks) {
  // A host function would be waiting for itself.
  if (IsInTask)
    return cudaErrorNotPermitted;
  {
    std::unique_lock Lock(Mutex);
    for (const TaskRef &T : Tasks)
      Finished.wait(Lock, [&] { return !T || T->Done; });
  }
  return poll(Tasks);
}

cudaError_t Queue::poll(const std::vector<TaskRef> &Tasks) {
  {
    std::scoped_lock Lock(Mutex);
    if (!allDone(Tasks))
      return cudaErrorNotReady;
    setStickyError(Fault);
  }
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
  if (!IsInTask && !Abandoned && !Finished.wait_for(Lock, PatienceAtExit, [&] {
        return Pending.empty() && Running.empty();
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

void Queue::clearFault() {
  std::scoped_lock Lock(Mutex);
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
