//===- Capture.cpp - Capturing streams ------------------------------------===//

#include "Capture.h"
#include "EdgeData.h"

#include <algorithm>

using namespace ptx2ir::cuda;

static bool isValid(cudaStreamCaptureMode Mode) {
  return unsigned(Mode) <= cudaStreamCaptureModeRelaxed;
}

cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode *Mode) {
  return report(Mode && isValid(*Mode) ? give(Mode, exchangeCaptureMode(*Mode))
                                       : cudaErrorInvalidValue);
}

cudaError_t cudaStreamBeginCapture(cudaStream_t Handle,
                                   cudaStreamCaptureMode Mode) {
  return withStream(Handle, [&](const StreamRef &S) {
    return isValid(Mode) ? beginCapture(S, Mode, nullptr, {})
                         : cudaErrorInvalidValue;
  });
}

cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t Handle, cudaGraph_t Into,
                                          const cudaGraphNode_t *After,
                                          const cudaGraphEdgeData *Data,
                                          size_t Count,
                                          cudaStreamCaptureMode Mode) {
  return withStream(Handle, [&](const StreamRef &S) {
    GraphRef G = Graph::find(Into);
    std::vector<Edge> Edges;
    if (!G || !isValid(Mode) || G->findNodes(After, Data, Count, Edges))
      return cudaErrorInvalidValue;
    return beginCapture(S, Mode, G, Edges);
  });
}

cudaError_t cudaStreamEndCapture(cudaStream_t Handle, cudaGraph_t *Result) {
  return withStream(Handle,
                    [&](const StreamRef &S) { return endCapture(S, Result); });
}

cudaError_t cudaStreamIsCapturing(cudaStream_t Handle,
                                  cudaStreamCaptureStatus *Status) {
  return withStream(Handle, [&](const StreamRef &S) {
    return Status ? captureStatus(S, *Status) : cudaErrorInvalidValue;
  });
}

cudaError_t WITH_EDGE_DATA(cudaStreamGetCaptureInfo,
                           v3)(cudaStream_t Handle,
                               cudaStreamCaptureStatus *Status,
                               unsigned long long *Id, cudaGraph_t *Into,
                               const cudaGraphNode_t **Follows,
                               const cudaGraphEdgeData **Data, size_t *Count) {
  return withStream(Handle, [&](const StreamRef &S) {
    if (!Status || (Data && !Follows))
      return cudaErrorInvalidValue;
    CaptureInfo Info;
    if (cudaError_t Error = describeCapture(S, Info))
      return Error;
    if (Follows && !Data && std::ranges::any_of(Info.Data, isSet))
      return cudaErrorLossyQuery;
    give(Id, Info.Id);
    give(Into, Info.Into);
    give(Follows, Info.Follows.data());
    give(Data, Info.Data.data());
    give(Count, Info.Follows.size());
    return give(Status, Info.Status);
  });
}

cudaError_t WITH_EDGE_DATA(cudaStreamUpdateCaptureDependencies,
                           v2)(cudaStream_t Handle, cudaGraphNode_t *Nodes,
                               const cudaGraphEdgeData *Data, size_t Count,
                               unsigned Flags) {
  return withStream(Handle, [&](const StreamRef &S) {
    return Flags > cudaStreamSetCaptureDependencies
               ? cudaErrorInvalidValue
               : updateCapture(S, Nodes, Data, Count, /*Replace=*/Flags);
  });
}
