//===- Events.h - Events --------------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_EVENTS_H
#define PTX2IR_LIB_CUDARUNTIME_EVENTS_H

#include "Capture.h"

namespace ptx2ir::cuda {

/// Several host threads may record and read one event.
class Event {
public:
  /// The latest record. It is either a task or a point in a capture.
  struct Record {
    TaskRef Mark;
    CapturePoint Point;
  };

  explicit Event(unsigned Flags) : Flags(Flags) {}
  Event(Event &&Other) : Flags(Other.Flags) {}

  cudaEvent_t handle() { return reinterpret_cast<cudaEvent_t>(this); }
  bool isTimed() const { return !(Flags & cudaEventDisableTiming); }

  Record latest() {
    std::scoped_lock Lock(Mutex);
    return Latest;
  }
  void set(Record R) {
    std::scoped_lock Lock(Mutex);
    Latest = std::move(R);
  }

private:
  unsigned Flags;
  std::mutex Mutex;
  Record Latest;
};

cudaError_t withEvent(cudaEvent_t Handle,
                      const std::function<cudaError_t(const EventRef &)> &Body);

/// During a capture, these make edges, and not nodes.
cudaError_t recordEvent(const StreamRef &S, const EventRef &E);
cudaError_t waitForEvent(const StreamRef &S, const EventRef &E);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_EVENTS_H
