//===- Streams.h - Streams, and the handles that name them ----------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_STREAMS_H
#define PTX2IR_LIB_CUDARUNTIME_STREAMS_H

#include "Api.h"

#include <functional>

namespace ptx2ir::cuda {

struct Task;
using TaskRef = std::shared_ptr<Task>;

/// The attributes of a stream or a kernel node that only tune a GPU. They are
/// kept so that they can be read back.
class Hints {
public:
  cudaLaunchAttributeValue get(cudaLaunchAttributeID ID) const;
  void set(cudaLaunchAttributeID ID, const cudaLaunchAttributeValue &Value) {
    Values.insert_or_assign(ID, Value);
  }
  int priority() const { return get(cudaLaunchAttributePriority).priority; }

private:
  std::map<cudaLaunchAttributeID, cudaLaunchAttributeValue> Values;
};

/// Priorities are hints, and tasks here start in the order that they came.
constexpr int LeastPriority = 0, GreatestPriority = -1;

class Stream {
public:
  explicit Stream(unsigned Flags = cudaStreamDefault);

  bool isBlocking() const { return !(Flags & cudaStreamNonBlocking); }

  Hints hints() const;
  void setHints(const Hints &All);
  void setHint(cudaLaunchAttributeID ID, cudaLaunchAttributeValue Value);

  const unsigned Flags;
  /// No other stream of the process ever has the same.
  const uint64_t Id;
  /// Belongs to the Queue.
  TaskRef Last;

private:
  Hints Tuning;
};
using StreamRef = std::shared_ptr<Stream>;
using StreamUser = std::function<cudaError_t(const StreamRef &)>;

/// Runs \p Body with the stream that \p Handle names.
cudaError_t withStream(cudaStream_t Handle, const StreamUser &Body);

/// Says which stream the handle 0 names, on this thread.
void setDefaultStream(cudaStream_t Handle);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_STREAMS_H
