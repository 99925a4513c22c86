//===- Schedule.cpp - Turning operations and graphs into tasks ------------===//

#include "Schedule.h"
#include "Checks.h"
#include "Events.h"
#include "GraphMemory.h"

namespace ptx2ir::cuda {

std::vector<TaskRef> scheduleNodes(const Graph &G, const TaskRef &Start) {
  std::vector<TaskRef> ByIndex, After, Ends = {Start};
  ByIndex.reserve(G.order().size());
  for (const Node *N : G.order()) {
    After.clear();
    for (const Edge &E : N->Dependencies)
      After.push_back(ByIndex[E.Other->Index]);
    if (After.empty())
      After.push_back(Start);
    ByIndex.push_back(N->IsEnabled
                          ? schedule(nullptr, N->Work, After)
                          : global<Queue>().submit(nullptr, nullptr, After));
    if (N->Dependents.empty())
      Ends.push_back(ByIndex.back());
  }
  return Ends;
}

/// A body is read only when its turn comes, by when the executable may have
/// been updated for a later launch.
static Conditional snapshot(Conditional Choice) {
  for (GraphRef &Body : Choice.Bodies) {
    Body = Body->copy();
    Body->forEachGraph(&Graph::sort);
  }
  return Choice;
}

TaskRef schedule(const StreamRef &S, const OperationRef &Work, Tasks After) {
  auto Submit = [&](OperationRef Part, Tasks Earlier) {
    return global<Queue>().submit(S, std::move(Part), Earlier);
  };
  auto SubmitAfter = [&](OperationRef Part, TaskRef Further) {
    std::vector<TaskRef> All(After.begin(), After.end());
    All.push_back(std::move(Further));
    return Submit(std::move(Part), All);
  };

  if (std::holds_alternative<Empty>(*Work))
    return Submit(nullptr, After);
  if (const auto *Child = std::get_if<ChildGraph>(Work.get()))
    return Submit(nullptr, scheduleNodes(*Child->Body, Submit(nullptr, After)));
  if (const auto *Choice = std::get_if<Conditional>(Work.get()))
    return Submit(share(snapshot(*Choice)), After);
  if (const auto *Wait = std::get_if<EventWait>(Work.get()))
    return SubmitAfter(nullptr, Wait->Of->latest().Mark);
  if (const auto *Record = std::get_if<EventRecord>(Work.get())) {
    TaskRef Mark = Submit(nullptr, After);
    Record->Of->set({Mark});
    return Mark;
  }
  if (const auto *Allocate = std::get_if<GraphAllocate>(Work.get()))
    return SubmitAfter(isChecking() ? Work : nullptr,
                       Allocate->Memory->begin());
  TaskRef T = Submit(Work, After);
  if (const auto *Free = std::get_if<GraphFree>(Work.get()))
    Free->Memory->end(T);
  return T;
}

cudaError_t run(const Conditional &Choice) {
  uint32_t Value = Choice.On->Value.load(std::memory_order_relaxed);
  size_t Chosen = Choice.Form == Conditional::Switch ? Value : !Value;
  if (Chosen < Choice.Bodies.size())
    global<Queue>().resume(scheduleNodes(*Choice.Bodies[Chosen], nullptr),
                           Choice.Form == Conditional::While ? share(Choice)
                                                             : nullptr);
  return cudaSuccess;
}

} // namespace ptx2ir::cuda
