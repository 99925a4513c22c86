//===- Streams.cpp - Streams, and the handles that name them --------------===//

#include "Streams.h"
#include "Queue.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

namespace ptx2ir::cuda {

namespace {
/// Not thread_local, which would be gone before the program's own globals are.
struct PerThreadStreams {
  std::mutex Mutex;
  std::map<std::thread::id, StreamRef> ByThread;
};

/// Guards the hints of every stream.
struct HintsMutex : std::mutex {};
} // namespace

static std::atomic<uint64_t> LastId;
static thread_local cudaStream_t DefaultStream = cudaStreamLegacy;

cudaLaunchAttributeValue Hints::get(cudaLaunchAttributeID ID) const {
  if (auto It = Values.find(ID); It != Values.end())
    return It->second;
  cudaLaunchAttributeValue Default = {};
  if (ID == cudaLaunchAttributeSynchronizationPolicy)
    Default.syncPolicy = cudaSyncPolicyAuto;
  return Default;
}

Stream::Stream(unsigned Flags) : Flags(Flags), Id(++LastId) {}

Hints Stream::hints() const {
  std::scoped_lock Lock(global<HintsMutex>());
  return Tuning;
}

void Stream::setHints(const Hints &All) {
  std::scoped_lock Lock(global<HintsMutex>());
  Tuning = All;
}

void Stream::setHint(cudaLaunchAttributeID ID, cudaLaunchAttributeValue Value) {
  if (ID == cudaLaunchAttributePriority)
    Value.priority =
        std::clamp(Value.priority, GreatestPriority, LeastPriority);
  std::scoped_lock Lock(global<HintsMutex>());
  Tuning.set(ID, Value);
}

void setDefaultStream(cudaStream_t Handle) { DefaultStream = Handle; }

static StreamRef findStream(cudaStream_t Handle) {
  if (Handle == cudaStreamLegacy)
    return global<Queue>().legacy();
  if (Handle != cudaStreamPerThread)
    return global<Handles<Stream>>().find(Handle);
  std::scoped_lock Lock(global<PerThreadStreams>().Mutex);
  StreamRef &Own =
      global<PerThreadStreams>().ByThread[std::this_thread::get_id()];
  // The entry may be that of an earlier thread, which had the same id.
  static thread_local bool HasOwn;
  if (!std::exchange(HasOwn, true))
    Own = std::make_shared<Stream>();
  return Own;
}

cudaError_t withStream(cudaStream_t Handle, const StreamUser &Body) {
  return unlessFaulted([&] {
    StreamRef S = findStream(Handle ? Handle : DefaultStream);
    return S ? Body(S) : cudaErrorInvalidResourceHandle;
  });
}

} // namespace ptx2ir::cuda
