//===- Streams.cpp - Streams, events and host functions -------------------===//

#include "Capture.h"

#include <algorithm>
#include <thread>

using namespace ptx2ir::cuda;

namespace {
/// Several host threads may record and read one event.
class Event {
public:
  explicit Event(unsigned Flags) : Flags(Flags) {}
  Event(Event &&Other) : Flags(Other.Flags) {}

  bool isTimed() const { return !(Flags & cudaEventDisableTiming); }
  /// The latest record, or null.
  TaskRef mark() {
    std::scoped_lock Lock(Mutex);
    return Mark;
  }
  /// Where the latest record is, if it was captured.
  CapturePoint point() {
    std::scoped_lock Lock(Mutex);
    return Point;
  }
  void record(const StreamRef &S) {
    std::scoped_lock Lock(Mutex);
    Point = capturePoint(S);
    Mark = Point.In ? nullptr : global<Queue>().submit(S, {});
  }

private:
  unsigned Flags;
  std::mutex Mutex;
  TaskRef Mark;
  CapturePoint Point;
};

/// Not thread_local, which would be gone before the program's own globals are.
struct PerThreadStreams {
  std::mutex Mutex;
  std::map<std::thread::id, StreamRef> ByThread;
};
} // namespace

/// Priorities are hints, and tasks here start in the order that they came.
constexpr int LeastPriority = 0, GreatestPriority = -1;

void ptx2ir::cuda::resetStreams() {
  global<Handles<Stream>>().clear();
  global<Handles<Event>>().clear();
}

static thread_local cudaStream_t DefaultStream = cudaStreamLegacy;

void ptx2ir::cuda::setDefaultStream(cudaStream_t Handle) {
  DefaultStream = Handle;
}

static StreamRef findStream(cudaStream_t Handle) {
  if (Handle == cudaStreamLegacy)
    return global<Queue>().legacy();
  if (Handle != cudaStreamPerThread)
    return global<Handles<Stream>>().find(Handle);
  std::scoped_lock Lock(global<PerThreadStreams>().Mutex);
  StreamRef &Own =
      global<PerThreadStreams>().ByThread[std::this_thread::get_id()];
  if (!Own)
    Own = std::make_shared<Stream>();
  return Own;
}

cudaError_t ptx2ir::cuda::withStream(cudaStream_t Handle,
                                     const StreamUser &Body) {
  return unlessFaulted([&] {
    StreamRef S = findStream(Handle ? Handle : DefaultStream);
    return S ? Body(S) : cudaErrorInvalidResourceHandle;
  });
}

static cudaError_t withEvent(cudaEvent_t Handle,
                             const std::function<cudaError_t(Event &)> &Body) {
  return unlessFaulted([&] {
    std::shared_ptr<Event> E = global<Handles<Event>>().find(Handle);
    return E ? Body(*E) : cudaErrorInvalidResourceHandle;
  });
}

/// Runs \p Body with an event whose record isn't in a graph.
static cudaError_t
withRunningEvent(cudaEvent_t Handle,
                 const std::function<cudaError_t(Event &)> &Body) {
  return withEvent(Handle, [&](Event &E) {
    return E.point().In ? cudaErrorCapturedEvent : Body(E);
  });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int *Least, int *Greatest) {
  give(Least, LeastPriority);
  give(Greatest, GreatestPriority);
  return cudaSuccess;
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t *Result, unsigned Flags,
                                         int Priority) {
  return unlessFaulted([&] {
    if (Flags & ~cudaStreamNonBlocking)
      return cudaErrorInvalidValue;
    return global<Handles<Stream>>().create(
        Result, {Flags, std::clamp(Priority, GreatestPriority, LeastPriority)});
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *Result, unsigned Flags) {
  return cudaStreamCreateWithPriority(Result, Flags, LeastPriority);
}

cudaError_t cudaStreamCreate(cudaStream_t *Result) {
  return cudaStreamCreateWithFlags(Result, cudaStreamDefault);
}

cudaError_t cudaStreamDestroy(cudaStream_t Handle) {
  return unlessFaulted(
      [&] { return global<Handles<Stream>>().destroy(Handle); });
}

cudaError_t cudaStreamGetFlags(cudaStream_t Handle, unsigned *Flags) {
  return withStream(Handle,
                    [&](const StreamRef &S) { return give(Flags, S->Flags); });
}

cudaError_t cudaStreamGetPriority(cudaStream_t Handle, int *Priority) {
  return withStream(
      Handle, [&](const StreamRef &S) { return give(Priority, S->Priority); });
}

cudaError_t cudaStreamSynchronize(cudaStream_t Handle) {
  return withRunningStream(Handle, [](const StreamRef &S) {
    return global<Queue>().synchronize(S);
  });
}

cudaError_t cudaStreamQuery(cudaStream_t Handle) {
  return withRunningStream(Handle, [](const StreamRef &S) {
    return global<Queue>().poll(global<Queue>().tails(S));
  });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t Handle, cudaEvent_t Awaited,
                                unsigned Flags) {
  return withStream(Handle, [&](const StreamRef &S) {
    return withEvent(Awaited, [&](Event &E) {
      if (Flags)
        return cudaErrorInvalidValue;
      if (CapturePoint Point = E.point(); Point.In || isCapturing(S))
        return Point.In || E.mark() ? joinCapture(S, Point) : cudaSuccess;
      global<Queue>().submit(S, {.After = {E.mark()}});
      return cudaSuccess;
    });
  });
}

static TaskBody callOnHost(const std::function<void()> &Function) {
  return [Function] {
    global<Queue>().flushOutput();
    Function();
    return cudaSuccess;
  };
}

cudaError_t cudaLaunchHostFunc(cudaStream_t Handle, cudaHostFn_t Function,
                               void *Data) {
  return withStream(Handle, [&](const StreamRef &S) {
    return Function ? enqueue(S, HostCall{Function, Data})
                    : cudaErrorInvalidValue;
  });
}

cudaError_t cudaStreamAddCallback(cudaStream_t Handle,
                                  cudaStreamCallback_t Callback, void *Data,
                                  unsigned Flags) {
  return withRunningStream(Handle, [&](const StreamRef &S) {
    if (!Callback || Flags)
      return cudaErrorInvalidValue;
    TaskBody Body =
        callOnHost([=] { Callback(Handle, global<Queue>().fault(), Data); });
    global<Queue>().submit(S, {.Body = Body, .RunsAfterFault = true});
    return cudaSuccess;
  });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *Result, unsigned Flags) {
  return unlessFaulted([&] {
    if (Flags & ~(cudaEventBlockingSync | cudaEventDisableTiming))
      return Flags & cudaEventInterprocess ? cudaErrorNotSupported
                                           : cudaErrorInvalidValue;
    return global<Handles<Event>>().create(Result, Event(Flags));
  });
}

cudaError_t cudaEventCreate(cudaEvent_t *Result) {
  return cudaEventCreateWithFlags(Result, cudaEventDefault);
}

cudaError_t cudaEventDestroy(cudaEvent_t Handle) {
  return unlessFaulted(
      [&] { return global<Handles<Event>>().destroy(Handle); });
}

cudaError_t cudaEventRecord(cudaEvent_t Handle, cudaStream_t In) {
  return withStream(In, [&](const StreamRef &S) {
    return withEvent(Handle, [&](Event &E) {
      E.record(S);
      return cudaSuccess;
    });
  });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t Handle, cudaStream_t In,
                                     unsigned Flags) {
  return Flags ? report(cudaErrorInvalidValue) : cudaEventRecord(Handle, In);
}

cudaError_t cudaEventQuery(cudaEvent_t Handle) {
  return withRunningEvent(
      Handle, [](Event &E) { return global<Queue>().poll({E.mark()}); });
}

cudaError_t cudaEventSynchronize(cudaEvent_t Handle) {
  return withRunningEvent(
      Handle, [](Event &E) { return global<Queue>().wait({E.mark()}); });
}

cudaError_t cudaEventElapsedTime(float *Milliseconds, cudaEvent_t Start,
                                 cudaEvent_t End) {
  return withRunningEvent(Start, [&](Event &First) {
    return withRunningEvent(End, [&](Event &Second) {
      TaskRef From = First.mark(), To = Second.mark();
      if (!From || !To || !First.isTimed() || !Second.isTimed())
        return cudaErrorInvalidResourceHandle;
      if (cudaError_t Error = global<Queue>().poll({From, To}))
        return Error;
      std::chrono::duration<float, std::milli> Elapsed =
          To->FinishedAt - From->FinishedAt;
      return give(Milliseconds, Elapsed.count());
    });
  });
}
