//===- Children.cpp - The work that a running kernel launches -------------===//

#include "Children.h"
#include "DeviceRuntime.h"

#include <algorithm>

using namespace ptx2ir;
using namespace ptx2ir::cuda;

constexpr std::chrono::milliseconds Patience(50);

static cudaError_t runParent(const KernelLaunch &Launch,
                             std::vector<Operation> &Stack) {
  Children Launched;
  DeviceRuntime Runtime(Launch, Launched);
  cudaError_t Own = runGrid(Launch, Runtime);
  cudaError_t Theirs = Launched.finish(Stack);
  return Own ? Own : Theirs;
}

/// This doesn't recurse, since a chain of tail launches may be of any length.
static cudaError_t runAll(std::vector<Operation> &Stack) {
  cudaError_t Error = cudaSuccess;
  while (!Error && !Stack.empty()) {
    Operation Next = std::move(Stack.back());
    Stack.pop_back();
    auto *Launch = std::get_if<KernelLaunch>(&Next);
    // Translating takes more stack than the thread that launched it had.
    Error = Launch ? complete(*Launch) : runOperation(Next);
    if (Launch && !Error)
      Error = runParent(*Launch, Stack);
  }
  return Error;
}

cudaError_t cuda::run(const KernelLaunch &Launch) {
  std::vector<Operation> Stack;
  cudaError_t Error = runParent(Launch, Stack);
  return Error ? Error : runAll(Stack);
}

static void push(std::vector<Operation> &Work, std::vector<Operation> &Stack) {
  std::move(Work.rbegin(), Work.rend(), std::back_inserter(Stack));
  Work.clear();
}

void Children::add(Operation Work, bool IsTail) {
  std::scoped_lock Lock(Mutex);
  (IsTail ? Tail : Waiting).push_back(std::move(Work));
  if (!IsTail && !Helper.joinable())
    Helper = std::thread(&Children::runBesideParent, this);
}

void Children::runBesideParent() {
  std::unique_lock Lock(Mutex);
  while (!Fault &&
         !Finished.wait_for(Lock, Patience, [&] { return ParentIsDone; })) {
    std::vector<Operation> Stack;
    push(Waiting, Stack);
    Lock.unlock();
    Fault = runAll(Stack);
    Lock.lock();
  }
}

cudaError_t Children::finish(std::vector<Operation> &Stack) {
  if (Helper.joinable()) {
    std::unique_lock Lock(Mutex);
    ParentIsDone = true;
    Lock.unlock();
    Finished.notify_one();
    Helper.join();
  }
  push(Tail, Stack);
  push(Waiting, Stack);
  return Fault;
}
