//===- Executable.cpp - Instantiated graphs -------------------------------===//
//
// Several threads may launch one executable, so what a launch reads is guarded
// by lockStreams().
//
//===----------------------------------------------------------------------===//

#include "Executable.h"
#include "Capture.h"
#include "GraphMemory.h"
#include "GraphUpdate.h"
#include "Rules.h"
#include "Schedule.h"

#include <algorithm>

namespace ptx2ir::cuda {

/// Sorts \p G and the graphs embedded in it, or returns what Graph::sort()
/// does.
static Node *sortAll(Graph &G) {
  Node *Culprit = nullptr;
  G.forEachGraph([&](Graph &Part) {
    if (!Culprit)
      Culprit = Part.sort();
  });
  return Culprit;
}

static cudaError_t checkKernels(Graph &G) {
  cudaError_t Error = cudaSuccess;
  G.forEachGraph([&](Graph &Part) {
    for (const NodeRef &N : Part.nodes())
      if (const auto *Launch = N->as<KernelLaunch>(); Launch && !Error)
        Error = checkResources(*Launch);
  });
  return Error;
}

cudaError_t Executable::instantiate(Graph &Source, uint64_t Flags,
                                    cudaGraphExec_t *Result, Node *&Culprit) {
  if (cudaError_t Error = checkSafeDuringCapture("cudaGraphInstantiate"))
    return Error;
  Culprit = sortAll(Source);
  if (Culprit)
    return cudaErrorInvalidValue;
  if (Flags & ~uint64_t(cudaGraphInstantiateFlagAutoFreeOnLaunch |
                        cudaGraphInstantiateFlagUseNodePriority) ||
      !Source.Instance.expired() || (Source.parent() && Source.isUnique()))
    return cudaErrorNotSupported;
  if (cudaError_t Error = checkKernels(Source))
    return Error;
  Executable E;
  E.Flags = Flags;
  E.Own = Source.copy(&E.Nodes);
  E.claim(Source);
  E.summarize();
  return global<Handles<Executable>>().createOwned(Result, std::move(E));
}

cudaError_t
Executable::with(cudaGraphExec_t Handle,
                 const std::function<cudaError_t(Executable &)> &Body) {
  return unlessFaulted([&] {
    auto E = global<Handles<Executable>>().find(Handle);
    return E ? Body(*E) : cudaErrorInvalidValue;
  });
}

void Executable::claim(Graph &Source) {
  Claim = Source.isUnique() ? std::make_shared<Empty>() : nullptr;
  Source.Instance = Claim;
}

namespace {
/// Work that does nothing, and keeps these alive until it has run.
struct Keeper {
  Operation Work;
  std::vector<Belongings> Kept;
};
} // namespace

void Executable::summarize() {
  sortAll(*Own);
  Allocated.clear();
  Freed.clear();
  ValueAccesses Defaults;
  auto Last = std::make_shared<Keeper>();
  Own->forEachGraph([&](Graph &G) {
    if (!G.Kept.Conditions.empty() || !G.Kept.Objects.empty())
      Last->Kept.push_back(G.Kept);
    for (const std::shared_ptr<Condition> &C : G.Kept.Conditions)
      if (C->Default)
        Defaults.Steps.push_back(describeAccess(CU_STREAM_MEM_OP_WRITE_VALUE_32,
                                                C->handle(), *C->Default));
    for (const NodeRef &N : G.nodes())
      if (const auto *Allocate = N->as<GraphAllocate>())
        Allocated.insert(Allocate->Memory);
      else if (const auto *Free = N->as<GraphFree>())
        Freed.insert(Free->Memory);
  });
  for (const GraphAllocationRef &Memory : Allocated)
    Freed.erase(Memory);
  SetDefaults = Defaults.Steps.empty() ? nullptr : share(std::move(Defaults));
  Finish = Last->Kept.empty() ? nullptr : OperationRef(Last, &Last->Work);
}

cudaError_t Executable::launch(const StreamRef &S) {
  if (isCapturing(S) && !Claim) {
    if (cudaError_t Error = checkNotCapturing("cudaGraphLaunch", S))
      return Error;
    auto Lock = lockStreams();
    ChildGraph Child = {Own->copy()};
    Lock.unlock();
    return enqueue(S, std::move(Child));
  }
  if (cudaError_t Error = checkRunning(S))
    return Error;
  auto Lock = lockStreams();
  if (!std::ranges::all_of(Freed, &GraphAllocation::isLive) ||
      (!(Flags & cudaGraphInstantiateFlagAutoFreeOnLaunch) &&
       std::ranges::any_of(Allocated, &GraphAllocation::isLive)))
    return cudaErrorInvalidValue;
  Queue &Q = global<Queue>();
  TaskRef Start = Q.submit(S, SetDefaults, {&LastLaunch, 1});
  LastLaunch = Q.submit(S, Finish, scheduleNodes(*Own, Start));
  return cudaSuccess;
}

cudaError_t Executable::find(cudaGraphNode_t Original, Node *&Result) const {
  Result = Nodes.find(Original);
  if (!Result)
    return cudaErrorInvalidValue;
  return Node::find(Original)
             ? cudaSuccess
             : breakRule(cudaErrorInvalidValue,
                         "an executable graph's node is named by one that has "
                         "been destroyed");
}

cudaError_t Executable::change(Node &N, Operation Work) {
  if (const auto *Launch = std::get_if<KernelLaunch>(&Work))
    if (cudaError_t Error = checkResources(*Launch))
      return Error;
  auto Lock = lockStreams();
  const auto *Old = N.as<ChildGraph>(), *New = std::get_if<ChildGraph>(&Work);
  if (!Old || !New)
    return updateNode(N, std::move(Work));
  cudaGraphExecUpdateResultInfo Info;
  if (New->Body->isUnique() || sortAll(*New->Body) ||
      updateGraph(*Old->Body, *New->Body, Flags, Info))
    return cudaErrorInvalidValue;
  summarize();
  return cudaSuccess;
}

cudaError_t Executable::update(Graph &From,
                               cudaGraphExecUpdateResultInfo &Info) {
  auto Lock = lockStreams();
  if (sortAll(From))
    return cudaErrorInvalidValue;
  if (auto Instance = From.Instance.lock(); Instance && Instance != Claim) {
    Info = {cudaGraphExecUpdateErrorNotSupported};
    return cudaErrorGraphExecUpdateFailure;
  }
  if (cudaError_t Error = updateGraph(*Own, From, Flags, Info))
    return Error;
  claim(From);
  summarize();
  return cudaSuccess;
}

} // namespace ptx2ir::cuda
