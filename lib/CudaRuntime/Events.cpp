//===- Events.cpp - Events ------------------------------------------------===//

#include "Events.h"
#include "Schedule.h"

namespace ptx2ir::cuda {

cudaError_t
withEvent(cudaEvent_t Handle,
          const std::function<cudaError_t(const EventRef &)> &Body) {
  return unlessFaulted([&] {
    EventRef E = global<Handles<Event>>().find(Handle);
    return E ? Body(E) : cudaErrorInvalidResourceHandle;
  });
}

/// Submits a record or a wait to a stream that isn't capturing.
static cudaError_t submit(const StreamRef &S, Operation Work) {
  if (cudaError_t Error = checkEventInStream(S))
    return Error;
  auto Lock = lockStreams();
  schedule(S, share(std::move(Work)));
  return cudaSuccess;
}

cudaError_t recordEvent(const StreamRef &S, const EventRef &E) {
  CapturePoint Point = capturePoint(S);
  if (!Point.In)
    return submit(S, EventRecord{E});
  E->set({nullptr, std::move(Point)});
  return cudaSuccess;
}

cudaError_t waitForEvent(const StreamRef &S, const EventRef &E) {
  auto [Mark, Point] = E->latest();
  if (!Point.In && !isCapturing(S))
    return submit(S, EventWait{E});
  return Point.In || Mark ? joinCapture(S, Point) : cudaSuccess;
}

} // namespace ptx2ir::cuda
