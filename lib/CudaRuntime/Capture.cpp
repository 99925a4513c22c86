//===- Capture.cpp - Diverting a stream's work into a graph ---------------===//

#include "Capture.h"
#include "Rules.h"
#include "Schedule.h"

#include <algorithm>
#include <thread>
#include <unordered_set>

namespace ptx2ir::cuda {

struct Capture {
  uint64_t Id;
  cudaStreamCaptureMode Mode;
  std::thread::id Thread;
  /// Both are null once it has ended.
  StreamRef Origin;
  GraphRef Into;
  bool MadeGraph;
  bool Invalidated = false;
  /// The nodes that some stream ended with. Each must be joined to the origin.
  std::unordered_set<Node *> Ends;
};

namespace {
struct Member : CapturePoint {
  /// What describeCapture() last lent to the program.
  std::vector<cudaGraphNode_t> LentNodes;
  std::vector<cudaGraphEdgeData> LentData;
};

struct Captures {
  std::mutex Mutex;
  std::map<StreamRef, Member> Members;
  uint64_t LastId = 0;
};
} // namespace

static thread_local cudaStreamCaptureMode ThreadMode =
    cudaStreamCaptureModeGlobal;

static std::map<StreamRef, Member> &members() {
  return global<Captures>().Members;
}

std::unique_lock<std::mutex> lockStreams() {
  return std::unique_lock(global<Captures>().Mutex);
}

/// Runs \p Body with the place of \p S in its capture, or null, under the lock.
template <typename Function>
static auto withMember(const StreamRef &S, Function Body) {
  auto Lock = lockStreams();
  auto It = members().find(S);
  return Body(It == members().end() ? nullptr : &It->second);
}

static cudaError_t invalidate(Capture &C, cudaError_t Reason) {
  C.Invalidated |= Reason != cudaSuccess;
  return Reason;
}

/// Work in the legacy stream would have to wait for any blocking stream.
static Capture *implicitCapture(const StreamRef &S) {
  if (S == global<Queue>().legacy())
    for (auto &[Other, M] : members())
      if (Other->isBlocking())
        return M.In.get();
  return nullptr;
}

static cudaError_t checkNotImplicit(const StreamRef &S) {
  Capture *C = implicitCapture(S);
  return C ? invalidate(*C, cudaErrorStreamCaptureImplicit) : cudaSuccess;
}

cudaError_t enqueue(const StreamRef &S, Operation Work) {
  return withMember(S, [&](Member *Own) {
    if (!Own) {
      cudaError_t Error = checkNotImplicit(S);
      if (!Error)
        schedule(S, share(std::move(Work)));
      return Error;
    }
    Capture &C = *Own->In;
    if (C.Invalidated)
      return cudaErrorStreamCaptureInvalidated;
    Node *Added;
    if (cudaError_t Error = C.Into->add(std::move(Work), Own->Follows, Added))
      return invalidate(C, Error);
    if (Added->as<KernelLaunch>())
      Added->Tuning = S->hints();
    for (const Edge &E : std::exchange(Own->Follows, {{Added}}))
      C.Ends.erase(E.Other);
    C.Ends.insert(Added);
    return cudaSuccess;
  });
}

cudaError_t checkRunning(const StreamRef &S) {
  return withMember(S, [&](Member *Own) {
    return Own ? invalidate(*Own->In, cudaErrorStreamCaptureUnsupported)
               : checkNotImplicit(S);
  });
}

cudaError_t withRunningStream(cudaStream_t Handle, const StreamUser &Body) {
  return withStream(Handle, [&](const StreamRef &S) {
    cudaError_t Error = checkRunning(S);
    return Error ? Error : Body(S);
  });
}

/// Refuses \p Call if it conflicts with any capture, and invalidates those.
template <typename Predicate>
static cudaError_t checkConflicts(const char *Call, Predicate Conflicts) {
  auto Lock = lockStreams();
  cudaError_t Error = cudaSuccess;
  for (auto &[S, M] : members())
    if (Conflicts(*M.In))
      Error = invalidate(
          *M.In, breakRule(cudaErrorStreamCaptureUnsupported,
                           std::string(Call) + " is called during a capture"));
  return Error;
}

cudaError_t checkSafeDuringCapture(const char *Call) {
  if (ThreadMode == cudaStreamCaptureModeRelaxed)
    return cudaSuccess;
  return checkConflicts(Call, [](const Capture &C) {
    return C.Thread == std::this_thread::get_id()
               ? C.Mode != cudaStreamCaptureModeRelaxed
               : C.Mode == cudaStreamCaptureModeGlobal &&
                     ThreadMode == cudaStreamCaptureModeGlobal;
  });
}

cudaError_t checkOutsideGraph(const char *Call, const StreamRef &S) {
  cudaError_t Error = checkRunning(S);
  return Error ? Error : checkSafeDuringCapture(Call);
}

cudaError_t checkNotCapturing(const char *Call, const StreamRef &S) {
  return withMember(S, [&](Member *Own) {
    if (!Own)
      return cudaSuccess;
    return invalidate(
        *Own->In,
        breakRule(cudaErrorStreamCaptureUnsupported,
                  std::string(Call) + " is given a stream that is capturing"));
  });
}

cudaError_t withUncapturedStream(const char *Call, cudaStream_t Handle,
                                 const StreamUser &Body) {
  return withStream(Handle, [&](const StreamRef &S) {
    cudaError_t Error = checkNotCapturing(Call, S);
    return Error ? Error : Body(S);
  });
}

cudaError_t checkNoCapture(const char *Call) {
  return checkConflicts(Call, [](const Capture &) { return true; });
}

static cudaError_t breakLegacyRule() {
  return breakRule(cudaErrorStreamCaptureImplicit,
                   "the legacy stream is used while a blocking one captures");
}

cudaError_t checkEventInStream(const StreamRef &S) {
  auto Lock = lockStreams();
  Capture *C = implicitCapture(S);
  return C ? invalidate(*C, breakLegacyRule()) : cudaSuccess;
}

cudaStreamCaptureMode exchangeCaptureMode(cudaStreamCaptureMode Mode) {
  return std::exchange(ThreadMode, Mode);
}

static void follow(Member &M, const std::vector<Edge> &Further) {
  for (const Edge &E : Further) {
    auto Known = std::ranges::find(M.Follows, E.Other, &Edge::Other);
    if (Known == M.Follows.end())
      M.Follows.push_back(E);
    else if (Known->Data != E.Data)
      Known->Data = {}; // The plain edge implies every other kind.
  }
}

cudaError_t beginCapture(const StreamRef &S, cudaStreamCaptureMode Mode,
                         GraphRef Into, const std::vector<Edge> &After) {
  if (S == global<Queue>().legacy())
    return cudaErrorStreamCaptureUnsupported;
  return withMember(S, [&](Member *Own) {
    if (Own)
      return cudaErrorIllegalState;
    Own = &members()[S];
    Own->In = std::make_shared<Capture>(
        Capture{++global<Captures>().LastId, Mode, std::this_thread::get_id(),
                S, Into ? Into : std::make_shared<Graph>(), !Into});
    ++Own->In->Into->Captures;
    follow(*Own, After);
    return cudaSuccess;
  });
}

/// Returns all its streams to running their work.
static GraphRef dissolve(std::shared_ptr<Capture> C) {
  std::erase_if(members(),
                [&](const auto &Entry) { return Entry.second.In == C; });
  --C->Into->Captures;
  C->Origin = nullptr;
  return std::move(C->Into);
}

cudaError_t endCapture(const StreamRef &S, cudaGraph_t *Result) {
  give(Result, nullptr);
  return withMember(S, [&](Member *Own) {
    if (!Own)
      return cudaErrorIllegalState;
    std::shared_ptr<Capture> C = Own->In;
    if (C->Origin != S)
      return invalidate(*C, cudaErrorStreamCaptureUnmatched);
    if (C->Mode != cudaStreamCaptureModeRelaxed &&
        C->Thread != std::this_thread::get_id())
      if (cudaError_t Error = breakRule(
              cudaErrorStreamCaptureWrongThread,
              "a capture is ended by a thread that didn't begin it")) {
        dissolve(C);
        return Error;
      }

    for (const Edge &E : Own->Follows)
      C->Ends.erase(E.Other);
    GraphRef G = dissolve(C);
    if (C->Invalidated)
      return cudaErrorStreamCaptureInvalidated;
    // An end with a dependent was joined by an edge that the program added.
    if (std::ranges::any_of(C->Ends,
                            [](Node *N) { return N->Dependents.empty(); }))
      return cudaErrorStreamCaptureUnjoined;
    if (C->MadeGraph)
      return Result ? give(Result, G->giveToProgram()) : cudaErrorInvalidValue;
    give(Result, G->handle());
    return cudaSuccess;
  });
}

void leaveCapture(const StreamRef &S) {
  withMember(S, [&](Member *Own) {
    if (Own && Own->In->Origin == S)
      dissolve(Own->In);
    members().erase(S);
  });
}

void resetCaptures() {
  auto Lock = lockStreams();
  while (!members().empty())
    dissolve(members().begin()->second.In);
}

bool isCapturing(const StreamRef &S) {
  return withMember(S, [](Member *Own) { return Own != nullptr; });
}

CapturePoint capturePoint(const StreamRef &S) {
  return withMember(
      S, [](Member *Own) { return Own ? CapturePoint(*Own) : CapturePoint(); });
}

void spoilCapture(const CapturePoint &Point) {
  auto Lock = lockStreams();
  if (Point.In && Point.In->Origin)
    invalidate(*Point.In,
               breakRule(cudaErrorStreamCaptureInvalidated,
                         "a capture goes on after a call in it has failed"));
}

cudaError_t joinCapture(const StreamRef &S, const CapturePoint &Point) {
  return withMember(S, [&](Member *Own) {
    if (Own && Own->In != Point.In)
      return invalidate(*Own->In, Point.In ? cudaErrorStreamCaptureMerge
                                           : cudaErrorStreamCaptureIsolation);
    if (!Point.In || !Point.In->Origin)
      return cudaErrorCapturedEvent;
    if (S == global<Queue>().legacy())
      return invalidate(*Point.In, cudaErrorStreamCaptureImplicit);
    Own = &members()[S];
    Own->In = Point.In;
    follow(*Own, Point.Follows);
    return cudaSuccess;
  });
}

cudaError_t updateCapture(const StreamRef &S, const cudaGraphNode_t *Nodes,
                          const cudaGraphEdgeData *Data, size_t Count,
                          bool Replace) {
  return withMember(S, [&](Member *Own) {
    if (!Own)
      return cudaErrorIllegalState;
    Capture &C = *Own->In;
    if (C.Invalidated)
      return cudaErrorStreamCaptureInvalidated;
    std::vector<Edge> Further;
    if (cudaError_t Error = C.Into->findNodes(Nodes, Data, Count, Further))
      return Error;
    if (Replace)
      for (const Edge &E : std::exchange(Own->Follows, {}))
        C.Ends.erase(E.Other);
    for (const Edge &E : Further)
      C.Ends.insert(E.Other);
    follow(*Own, Further);
    return cudaSuccess;
  });
}

static cudaStreamCaptureStatus statusOf(const Member *M) {
  if (!M)
    return cudaStreamCaptureStatusNone;
  return M->In->Invalidated ? cudaStreamCaptureStatusInvalidated
                            : cudaStreamCaptureStatusActive;
}

cudaError_t captureStatus(const StreamRef &S, cudaStreamCaptureStatus &Result) {
  return withMember(S, [&](Member *Own) {
    Result = statusOf(Own);
    return implicitCapture(S) ? breakLegacyRule() : cudaSuccess;
  });
}

cudaError_t describeCapture(const StreamRef &S, CaptureInfo &Result) {
  return withMember(S, [&](Member *Own) {
    Result = {statusOf(Own)};
    if (Result.Status != cudaStreamCaptureStatusActive)
      return require(!implicitCapture(S), cudaErrorStreamCaptureImplicit);
    Own->LentNodes.clear();
    Own->LentData.clear();
    for (const Edge &E : Own->Follows) {
      Own->LentNodes.push_back(E.Other->handle());
      Own->LentData.push_back(E.Data);
    }
    Result = {Result.Status, Own->In->Id, Own->In->Into->handle(),
              Own->LentNodes, Own->LentData};
    return cudaSuccess;
  });
}

} // namespace ptx2ir::cuda
