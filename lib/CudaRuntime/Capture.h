//===- Capture.h - Diverting a stream's work into a graph -----------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CAPTURE_H
#define PTX2IR_LIB_CUDARUNTIME_CAPTURE_H

#include "Graph.h"
#include "Queue.h"

namespace ptx2ir::cuda {

/// Runs \p Work later in \p S, or adds it to the graph that \p S is capturing.
cudaError_t enqueue(const StreamRef &S, Operation Work);

/// As withStream(), for what can't be captured, and so invalidates a capture.
cudaError_t withRunningStream(cudaStream_t Handle, const StreamUser &Body);
cudaError_t checkRunning(const StreamRef &S);

/// For \p Call, which a graph couldn't repeat, and which is therefore forbidden
/// during a capture unless that or this thread is in the relaxed mode.
cudaError_t checkSafeDuringCapture(const char *Call);
/// The same and checkRunning(), for such a call that has a stream.
cudaError_t checkOutsideGraph(const char *Call, const StreamRef &S);
/// Runs the \p Body of such a call, as unlessFaulted() does.
template <typename Function>
cudaError_t outsideCapture(const char *Call, Function Body) {
  return unlessFaulted([&] {
    cudaError_t Error = checkSafeDuringCapture(Call);
    return Error ? Error : Body();
  });
}
/// For \p Call, which a GPU refuses in a stream that is capturing, though it
/// would do no harm here.
cudaError_t checkNotCapturing(const char *Call, const StreamRef &S);
/// As withStream(), with that check.
cudaError_t withUncapturedStream(const char *Call, cudaStream_t Handle,
                                 const StreamUser &Body);
/// For \p Call, which waits for all streams, those that are capturing too.
cudaError_t checkNoCapture(const char *Call);
/// For recording an event, or waiting for one, in a stream that isn't
/// capturing.
cudaError_t checkEventInStream(const StreamRef &S);

/// While this is held, no other thread adds to a stream, so the several tasks
/// of one launch keep their place together.
std::unique_lock<std::mutex> lockStreams();

struct Capture;

/// How far a stream has come in a capture, if it is in one.
struct CapturePoint {
  std::shared_ptr<Capture> In;
  /// The dependencies of its next node. They are valid until the capture ends.
  std::vector<Edge> Follows;
};

/// Captures into \p Into, or into a new graph if that is null.
cudaError_t beginCapture(const StreamRef &S, cudaStreamCaptureMode Mode,
                         GraphRef Into, const std::vector<Edge> &After);
/// \p Result may be null if the graph was given.
cudaError_t endCapture(const StreamRef &S, cudaGraph_t *Result);
/// For a stream that is being destroyed.
void leaveCapture(const StreamRef &S);

bool isCapturing(const StreamRef &S);
CapturePoint capturePoint(const StreamRef &S);
/// For a call that has failed in \p Point's capture, if that is going on. On a
/// GPU the capture fails with it.
void spoilCapture(const CapturePoint &Point);
/// Makes \p S wait for \p Point, which brings it into that capture.
cudaError_t joinCapture(const StreamRef &S, const CapturePoint &Point);
/// Adds to the dependencies of the next node of \p S, or replaces them.
cudaError_t updateCapture(const StreamRef &S, const cudaGraphNode_t *Nodes,
                          const cudaGraphEdgeData *Data, size_t Count,
                          bool Replace);

/// All but the status are known only of an active capture. The arrays are valid
/// until the stream is next asked.
struct CaptureInfo {
  cudaStreamCaptureStatus Status = cudaStreamCaptureStatusNone;
  uint64_t Id = 0;
  cudaGraph_t Into = nullptr;
  std::span<const cudaGraphNode_t> Follows;
  std::span<const cudaGraphEdgeData> Data;
};
cudaError_t describeCapture(const StreamRef &S, CaptureInfo &Result);
cudaError_t captureStatus(const StreamRef &S, cudaStreamCaptureStatus &Result);

/// Sets how strictly captures bind this thread, and returns the earlier mode.
cudaStreamCaptureMode exchangeCaptureMode(cudaStreamCaptureMode Mode);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CAPTURE_H
