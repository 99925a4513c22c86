//===- Queue.h - The work of all streams, and the order it runs in --------===//
//
// One thread runs tasks as they become ready, since each kernel already uses
// every core. A task may be waiting for another stream, though, so when none
// has started for a while, those that are ready get a further thread.
//
// A kernel's output and its fault reach the host when it next waits, as from a
// GPU. What a program sees then doesn't depend on how fast the kernel was.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_QUEUE_H
#define PTX2IR_LIB_CUDARUNTIME_QUEUE_H

#include "Api.h"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <string>
#include <vector>

namespace ptx2ir::cuda {

struct Task;
using TaskRef = std::shared_ptr<Task>;
/// Returns a fault.
using TaskBody = std::function<cudaError_t()>;

struct Task {
  /// A task with no body only marks a point in its stream.
  TaskBody Body;
  std::vector<TaskRef> After;
  bool RunsAfterFault = false;
  bool Done = false;
  std::chrono::steady_clock::time_point FinishedAt;
};

struct Stream {
  unsigned Flags = cudaStreamDefault;
  int Priority = 0;
  /// Belongs to the Queue.
  TaskRef Last;
};
using StreamRef = std::shared_ptr<Stream>;

class Queue {
public:
  const StreamRef &legacy() const { return Legacy; }

  TaskRef submit(const StreamRef &S, Task Work);
  /// What must finish before the next task of \p S, or of any stream if null.
  std::vector<TaskRef> tails(const StreamRef &S);

  /// These return the fault, if there has been one.
  cudaError_t wait(const std::vector<TaskRef> &Tasks);
  cudaError_t poll(const std::vector<TaskRef> &Tasks);
  cudaError_t synchronize(const StreamRef &S);
  /// As the program exits, waits for all work, but not for ever.
  void finish();

  cudaError_t fault();
  void clearFault();
  /// Adds to what the host will write to standard error when it next waits.
  void explainFault(const std::string &Text);
  void flushOutput();
  /// Keeps what a kernel prints until the host next waits.
  void print(std::string_view Text);

private:
  std::vector<TaskRef> tailsLocked(const StreamRef &S) const;
  std::list<TaskRef>::iterator findReady();
  void runReady(std::unique_lock<std::mutex> &Lock);
  void serve();
  void watch();

  std::mutex Mutex;
  std::condition_variable Submitted, Finished;
  std::list<TaskRef> Pending, Running;
  uint64_t Starts = 0;
  bool HasThreads = false, Abandoned = false;
  cudaError_t Fault = cudaSuccess;

  StreamRef Legacy = std::make_shared<Stream>();
  /// The blocking streams that were given work since the legacy one was.
  std::vector<StreamRef> Blocking;

  std::mutex OutputMutex;
  std::string Output, Explanation;
};

using StreamUser = std::function<cudaError_t(const StreamRef &)>;

/// Runs \p Body with the stream that \p Handle names.
cudaError_t withStream(cudaStream_t Handle, const StreamUser &Body);

/// Says which stream the handle 0 names, on this thread.
void setDefaultStream(cudaStream_t Handle);

inline cudaError_t synchronizeDevice() {
  return global<Queue>().synchronize(nullptr);
}

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_QUEUE_H
