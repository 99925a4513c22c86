//===- Queue.h - The work of all streams, and the order it runs in --------===//
//
// One thread runs tasks as they become ready, earliest first, since each kernel
// already uses every core. A task may be waiting for one that nothing orders it
// with, though, so when none has started for a while, a further thread takes
// over.
//
// A kernel's output and its fault reach the host when it next waits, as from a
// GPU. What a program sees then doesn't depend on how fast the kernel was.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_QUEUE_H
#define PTX2IR_LIB_CUDARUNTIME_QUEUE_H

#include "Checking/Timeline.h"
#include "Operation.h"

#include <chrono>
#include <condition_variable>
#include <list>
#include <queue>
#include <span>
#include <string>
#include <vector>

namespace ptx2ir::cuda {

/// All of it belongs to the Queue.
struct Task {
  /// A task with no work only marks a point, and then notes the time.
  OperationRef Work;
  std::chrono::steady_clock::time_point FinishedAt;
  std::vector<TaskRef> Dependents;
  size_t UnfinishedDependencies = 0;
  uint64_t Turn = 0;
  std::list<TaskRef>::iterator Place;
  TimelineRef Promised;
  bool Done = false, IsAwaited = false;
};

/// A null task counts as done.
using Tasks = std::span<const TaskRef>;

class Queue {
public:
  Queue();

  const StreamRef &legacy() const { return Legacy; }

  /// Adds a task that follows \p After. Unless \p S is null, it also takes its
  /// place in that stream.
  TaskRef submit(const StreamRef &S, OperationRef Work, Tasks After = {});
  /// Makes all later work of every stream wait for \p Earlier.
  void fence(const TaskRef &Earlier);
  /// For the work that is running on this thread: its task isn't done when it
  /// returns, but waits for \p After, and then goes on with \p Rest, if any.
  void resume(Tasks After, OperationRef Rest);
  /// What must finish before the next task of \p S, or of any stream if null.
  std::vector<TaskRef> tails(const StreamRef &S);
  /// Whether work given to \p S now would run at once.
  bool isIdle(const StreamRef &S);

  /// These return the fault, if there has been one. The checks take it that the
  /// host's later calls follow the work.
  cudaError_t wait(const std::vector<TaskRef> &Awaited);
  cudaError_t poll(const std::vector<TaskRef> &Awaited);
  cudaError_t synchronize(const StreamRef &S);
  /// Runs \p Work in \p S and waits for it. Unless \p IsPromised, a GPU might
  /// not have waited, so the checks don't count on it.
  cudaError_t complete(const StreamRef &S, OperationRef Work, bool IsPromised);
  /// As the program exits, waits for all work, but not for ever.
  void finish();

  cudaError_t fault();
  /// Keeps \p Result if it is the first fault. Kernels that are running may be
  /// waiting for work that will now never run, so they are halted.
  void noteFault(cudaError_t Result);
  void clearFault();
  /// Adds to what the host will write to standard error when it next waits.
  void explainFault(const std::string &Text);
  void flushOutput();
  /// Keeps what a kernel prints until the host next waits.
  void print(std::string_view Text);

private:
  struct IsLater {
    bool operator()(const Task *A, const Task *B) const {
      return A->Turn > B->Turn;
    }
  };

  template <typename Function>
  void forEachTail(const StreamRef &S, Function Body) const;
  void append(const StreamRef &S, const TaskRef &T);
  void advance(TaskRef T);
  void await(Tasks Awaited);
  void startThreads();
  void runReady(std::unique_lock<std::mutex> &Lock);
  void serve();
  void watch();

  std::mutex Mutex;
  std::condition_variable Submitted, Finished;
  std::list<TaskRef> Unfinished;
  std::priority_queue<Task *, std::vector<Task *>, IsLater> Ready;
  uint64_t Turns = 0, Starts = 0, Servers = 0;
  unsigned Running = 0;
  bool HasThreads = false, Abandoned = false;
  cudaError_t Fault = cudaSuccess;

  StreamRef Legacy = std::make_shared<Stream>();
  /// The blocking streams that were given work since the legacy one was.
  std::vector<StreamRef> Blocking;
  std::vector<TaskRef> Fences;
  /// For the checks, what was done and so has left those two lists, and what
  /// has left Unfinished. Each is a task that is done, or else null.
  TaskRef PastBlocking, PastFences, Past;

  std::mutex OutputMutex;
  std::string Output, Explanation;
};

inline cudaError_t synchronizeDevice() {
  return global<Queue>().synchronize(nullptr);
}

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_QUEUE_H
