//===- Capture.h - Diverting a stream's work into a graph -----------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_CAPTURE_H
#define PTX2IR_LIB_CUDARUNTIME_CAPTURE_H

#include "Operation.h"
#include "Queue.h"

namespace ptx2ir::cuda {

/// A node's address is its handle. An empty node has no body.
struct Node {
  TaskBody Body;
};

/// Nodes depend only on earlier ones, so this is an order to run them in.
using Graph = std::vector<std::shared_ptr<Node>>;

struct Capture;

/// How far a stream has come in a capture, if it is in one.
struct CapturePoint {
  std::shared_ptr<Capture> In;
  /// For each stream, how many of its captured nodes come before this point.
  std::map<StreamRef, size_t> Follows;
};

cudaError_t beginCapture(const StreamRef &S);
cudaError_t endCapture(const StreamRef &S, Graph &Result);
bool isCapturing(const StreamRef &S);
CapturePoint capturePoint(const StreamRef &S);
/// Makes \p S wait for \p Point, which brings it into that capture.
cudaError_t joinCapture(const StreamRef &S, const CapturePoint &Point);

/// Runs \p Work later in \p S, or adds it to the graph that \p S is capturing.
cudaError_t enqueue(const StreamRef &S, Operation Work);

/// For \p Call, which a graph couldn't repeat, and which is therefore forbidden
/// during a capture unless that or this thread is in the relaxed mode.
cudaError_t checkSafeDuringCapture(const char *Call);
/// For \p Call, which waits for all streams, those that are capturing too.
cudaError_t checkNoCapture(const char *Call);

/// As withStream(), for what can't be captured, and so invalidates a capture.
cudaError_t withRunningStream(cudaStream_t Handle, const StreamUser &Body);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_CAPTURE_H
