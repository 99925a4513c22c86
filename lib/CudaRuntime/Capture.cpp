//===- Capture.cpp - Diverting a stream's work into a graph ---------------===//

#include "Capture.h"
#include "Rules.h"

#include <algorithm>

using namespace ptx2ir::cuda;

struct ptx2ir::cuda::Capture {
  StreamRef Origin;
  Graph Nodes;
  bool Invalidated = false;
};

namespace {
struct Captures {
  std::mutex Mutex;
  std::map<StreamRef, CapturePoint> Points;

  CapturePoint *find(const StreamRef &S) {
    auto It = Points.find(S);
    return It == Points.end() ? nullptr : &It->second;
  }
};
} // namespace

/// Runs \p Body with the place of \p S in its capture, or null, under the lock.
template <typename Function>
static auto withPoint(const StreamRef &S, Function Body) {
  std::scoped_lock Lock(global<Captures>().Mutex);
  return Body(global<Captures>().find(S));
}

static cudaError_t invalidate(CapturePoint &Point, cudaError_t Reason) {
  Point.In->Invalidated = true;
  return Reason;
}

/// Work in the legacy stream would have to wait for any blocking stream.
static cudaError_t checkNotImplicit(const StreamRef &S) {
  if (S == global<Queue>().legacy())
    for (auto &[Other, Point] : global<Captures>().Points)
      if (!(Other->Flags & cudaStreamNonBlocking))
        return invalidate(Point, cudaErrorStreamCaptureImplicit);
  return cudaSuccess;
}

namespace ptx2ir::cuda {

void resetCaptures() {
  std::scoped_lock Lock(global<Captures>().Mutex);
  global<Captures>().Points.clear();
}

cudaError_t beginCapture(const StreamRef &S) {
  if (S == global<Queue>().legacy())
    return cudaErrorStreamCaptureUnsupported;
  return withPoint(S, [&](CapturePoint *Own) {
    if (Own)
      return cudaErrorIllegalState;
    global<Captures>().Points[S].In = std::make_shared<Capture>(Capture{S});
    return cudaSuccess;
  });
}

cudaError_t endCapture(const StreamRef &S, Graph &Result) {
  return withPoint(S, [&](CapturePoint *Own) {
    if (!Own)
      return cudaErrorIllegalState;
    if (Own->In->Origin != S)
      return invalidate(*Own, cudaErrorStreamCaptureUnmatched);
    CapturePoint End = *Own;
    std::erase_if(global<Captures>().Points,
                  [&](const auto &Entry) { return Entry.second.In == End.In; });
    Result = std::move(End.In->Nodes);
    if (End.In->Invalidated)
      return cudaErrorStreamCaptureInvalidated;
    size_t Joined = 0;
    for (const auto &[Other, Count] : End.Follows)
      Joined += Count;
    return require(Joined == Result.size(), cudaErrorStreamCaptureUnjoined);
  });
}

bool isCapturing(const StreamRef &S) {
  return withPoint(S, [](CapturePoint *Own) { return Own != nullptr; });
}

CapturePoint capturePoint(const StreamRef &S) {
  return withPoint(
      S, [](CapturePoint *Own) { return Own ? *Own : CapturePoint(); });
}

cudaError_t joinCapture(const StreamRef &S, const CapturePoint &Point) {
  return withPoint(S, [&](CapturePoint *Own) {
    if (Own && Own->In != Point.In)
      return invalidate(*Own, Point.In ? cudaErrorStreamCaptureMerge
                                       : cudaErrorStreamCaptureIsolation);
    CapturePoint *Origin =
        Point.In ? global<Captures>().find(Point.In->Origin) : nullptr;
    if (!Origin || Origin->In != Point.In)
      return cudaErrorCapturedEvent;
    if (S == global<Queue>().legacy())
      return invalidate(*Origin, cudaErrorStreamCaptureImplicit);
    Own = &global<Captures>().Points[S];
    Own->In = Point.In;
    for (const auto &[Other, Count] : Point.Follows)
      Own->Follows[Other] = std::max(Own->Follows[Other], Count);
    return cudaSuccess;
  });
}

cudaError_t checkSafeDuringCapture(const char *) { return cudaSuccess; }

cudaError_t checkNoCapture(const char *Call) {
  std::scoped_lock Lock(global<Captures>().Mutex);
  return global<Captures>().Points.empty()
             ? cudaSuccess
             : breakRule(cudaErrorStreamCaptureUnsupported,
                         std::string(Call) + " is called during a capture");
}

cudaError_t enqueue(const StreamRef &S, Operation Work) {
  bool AfterFault = runsAfterFault(Work);
  const TaskBody *Closure = std::get_if<TaskBody>(&Work);
  TaskBody Body = Closure ? *Closure : [Work] { return runOperation(Work); };
  return withPoint(S, [&](CapturePoint *Own) {
    if (cudaError_t Error = checkNotImplicit(S))
      return Error;
    if (!Own) {
      global<Queue>().submit(S, {std::move(Body), {}, AfterFault});
      return cudaSuccess;
    }
    if (Own->In->Invalidated)
      return cudaErrorStreamCaptureInvalidated;
    Own->In->Nodes.push_back(std::make_shared<Node>(Node{std::move(Body)}));
    ++Own->Follows[S];
    return cudaSuccess;
  });
}

cudaError_t withRunningStream(cudaStream_t Handle, const StreamUser &Body) {
  return withStream(Handle, [&](const StreamRef &S) {
    cudaError_t Error = withPoint(S, [&](CapturePoint *Own) {
      return Own ? invalidate(*Own, cudaErrorStreamCaptureUnsupported)
                 : checkNotImplicit(S);
    });
    return Error ? Error : Body(S);
  });
}

} // namespace ptx2ir::cuda

cudaError_t cudaStreamBeginCapture(cudaStream_t Handle,
                                   cudaStreamCaptureMode Mode) {
  return Mode <= cudaStreamCaptureModeRelaxed ? withStream(Handle, beginCapture)
                                              : report(cudaErrorInvalidValue);
}

cudaError_t cudaStreamEndCapture(cudaStream_t Handle, cudaGraph_t *Result) {
  return withStream(Handle, [&](const StreamRef &S) {
    give(Result, nullptr);
    Graph Nodes;
    cudaError_t Error = endCapture(S, Nodes);
    return Error ? Error
                 : global<Handles<Graph>>().create(Result, std::move(Nodes));
  });
}

cudaError_t cudaStreamIsCapturing(cudaStream_t Handle,
                                  cudaStreamCaptureStatus *Status) {
  return withStream(Handle, [&](const StreamRef &S) {
    return withPoint(S, [&](CapturePoint *Own) {
      if (!Own)
        return give(Status, cudaStreamCaptureStatusNone);
      return give(Status, Own->In->Invalidated
                              ? cudaStreamCaptureStatusInvalidated
                              : cudaStreamCaptureStatusActive);
    });
  });
}
