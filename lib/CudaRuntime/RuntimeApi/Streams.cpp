//===- Streams.cpp - Streams, events and host functions -------------------===//

#include "Events.h"

using namespace ptx2ir::cuda;

cudaError_t cudaDeviceGetStreamPriorityRange(int *Least, int *Greatest) {
  give(Least, LeastPriority);
  give(Greatest, GreatestPriority);
  return cudaSuccess;
}

static cudaError_t destroyStream(cudaStream_t Handle) {
  if (StreamRef S = global<Handles<Stream>>().find(Handle))
    leaveCapture(S);
  return global<Handles<Stream>>().destroy(Handle);
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t *Result, unsigned Flags,
                                         int Priority) {
  return unlessFaulted([&] {
    Stream Made(Flags);
    Made.setHint(cudaLaunchAttributePriority, {.priority = Priority});
    if (Flags & ~cudaStreamNonBlocking ||
        global<Handles<Stream>>().create(Result, std::move(Made)))
      return cudaErrorInvalidValue;
    own(*Result, [Handle = *Result] { destroyStream(Handle); });
    return cudaSuccess;
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *Result, unsigned Flags) {
  return cudaStreamCreateWithPriority(Result, Flags, LeastPriority);
}

cudaError_t cudaStreamCreate(cudaStream_t *Result) {
  return cudaStreamCreateWithFlags(Result, cudaStreamDefault);
}

cudaError_t cudaStreamDestroy(cudaStream_t Handle) {
  return unlessFaulted([&] { return destroyStream(Handle); });
}

cudaError_t cudaStreamGetFlags(cudaStream_t Handle, unsigned *Flags) {
  return withUncapturedStream(
      "cudaStreamGetFlags", Handle,
      [&](const StreamRef &S) { return give(Flags, S->Flags); });
}

cudaError_t cudaStreamGetPriority(cudaStream_t Handle, int *Priority) {
  return withStream(Handle, [&](const StreamRef &S) {
    return give(Priority, S->hints().priority());
  });
}

cudaError_t cudaStreamGetId(cudaStream_t Handle, unsigned long long *Id) {
  return withUncapturedStream(
      "cudaStreamGetId", Handle,
      [&](const StreamRef &S) { return give(Id, S->Id); });
}

#if CUDART_VERSION >= 12080
cudaError_t cudaStreamGetDevice(cudaStream_t Handle, int *Device) {
  return withUncapturedStream(
      "cudaStreamGetDevice", Handle,
      [&](const StreamRef &) { return give(Device, 0); });
}
#endif

static bool isStreamAttribute(cudaStreamAttrID ID) {
  return ID == cudaStreamAttributeAccessPolicyWindow ||
         ID == cudaStreamAttributeSynchronizationPolicy ||
         ID == cudaStreamAttributeMemSyncDomainMap ||
         ID == cudaStreamAttributeMemSyncDomain ||
         ID == cudaStreamAttributePriority;
}

cudaError_t cudaStreamGetAttribute(cudaStream_t Handle, cudaStreamAttrID ID,
                                   cudaStreamAttrValue *Value) {
  return withStream(Handle, [&](const StreamRef &S) {
    return isStreamAttribute(ID) ? give(Value, S->hints().get(ID))
                                 : cudaErrorInvalidValue;
  });
}

cudaError_t cudaStreamSetAttribute(cudaStream_t Handle, cudaStreamAttrID ID,
                                   const cudaStreamAttrValue *Value) {
  return withStream(Handle, [&](const StreamRef &S) {
    if (!Value || !isStreamAttribute(ID))
      return cudaErrorInvalidValue;
    S->setHint(ID, *Value);
    return cudaSuccess;
  });
}

cudaError_t cudaStreamCopyAttributes(cudaStream_t To, cudaStream_t From) {
  return withStream(To, [&](const StreamRef &Target) {
    return withStream(From, [&](const StreamRef &Source) {
      Target->setHints(Source->hints());
      return cudaSuccess;
    });
  });
}

cudaError_t cudaStreamSynchronize(cudaStream_t Handle) {
  return withStream(Handle, [](const StreamRef &S) {
    cudaError_t Error = checkOutsideGraph("cudaStreamSynchronize", S);
    return Error ? Error : global<Queue>().synchronize(S);
  });
}

cudaError_t cudaStreamQuery(cudaStream_t Handle) {
  return withStream(Handle, [](const StreamRef &S) {
    cudaError_t Error = checkOutsideGraph("cudaStreamQuery", S);
    return Error ? Error : global<Queue>().poll(global<Queue>().tails(S));
  });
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
    auto Call = [=](cudaError_t Fault) { Callback(Handle, Fault, Data); };
    return Callback && !Flags ? enqueue(S, StreamCallback{Call})
                              : cudaErrorInvalidValue;
  });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t *Result, unsigned Flags) {
  return unlessFaulted([&] {
    if (Flags & ~(cudaEventBlockingSync | cudaEventDisableTiming))
      return Flags & cudaEventInterprocess ? cudaErrorNotSupported
                                           : cudaErrorInvalidValue;
    return global<Handles<Event>>().createOwned(Result, Event(Flags));
  });
}

cudaError_t cudaEventCreate(cudaEvent_t *Result) {
  return cudaEventCreateWithFlags(Result, cudaEventDefault);
}

cudaError_t cudaEventDestroy(cudaEvent_t Handle) {
  return unlessFaulted(
      [&] { return global<Handles<Event>>().destroy(Handle); });
}

/// Records or waits. The one flag of each asks a capture for a node of \p Kind,
/// which acts on the event itself whenever the graph is launched.
template <typename Kind>
static cudaError_t useEvent(cudaStream_t In, cudaEvent_t Handle, unsigned Flags,
                            cudaError_t (*Plain)(const StreamRef &,
                                                 const EventRef &)) {
  static_assert(cudaEventRecordExternal == cudaEventWaitExternal);
  return withStream(In, [&](const StreamRef &S) {
    return withEvent(Handle, [&](const EventRef &E) {
      if (!Flags)
        return Plain(S, E);
      return Flags == cudaEventRecordExternal && isCapturing(S)
                 ? enqueue(S, Kind{E})
                 : cudaErrorInvalidValue;
    });
  });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t Handle, cudaStream_t In,
                                     unsigned Flags) {
  return useEvent<EventRecord>(In, Handle, Flags, recordEvent);
}

cudaError_t cudaEventRecord(cudaEvent_t Handle, cudaStream_t In) {
  return cudaEventRecordWithFlags(Handle, In, cudaEventRecordDefault);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t Handle, cudaEvent_t Awaited,
                                unsigned Flags) {
  return useEvent<EventWait>(Handle, Awaited, Flags, waitForEvent);
}

/// Runs \p Body with an event whose record isn't in a capture, and its task.
template <typename Function>
static cudaError_t withMark(cudaEvent_t Handle, Function Body) {
  return withEvent(Handle, [&](const EventRef &E) {
    auto [Mark, Point] = E->latest();
    return Point.In ? cudaErrorCapturedEvent : Body(*E, Mark);
  });
}

/// The same, for \p Call, which asks about work that a graph wouldn't wait for.
template <typename Function>
static cudaError_t askEvent(const char *Call, cudaEvent_t Handle,
                            Function Body) {
  return withEvent(Handle, [&](const EventRef &E) {
    auto [Mark, Point] = E->latest();
    if (Point.In) {
      spoilCapture(Point);
      return cudaErrorCapturedEvent;
    }
    cudaError_t Error = checkSafeDuringCapture(Call);
    return Error ? Error : Body(Mark);
  });
}

cudaError_t cudaEventQuery(cudaEvent_t Handle) {
  return askEvent("cudaEventQuery", Handle, [](const TaskRef &Mark) {
    return global<Queue>().poll({Mark});
  });
}

cudaError_t cudaEventSynchronize(cudaEvent_t Handle) {
  return askEvent("cudaEventSynchronize", Handle, [](const TaskRef &Mark) {
    return global<Queue>().wait({Mark});
  });
}

cudaError_t cudaEventElapsedTime(float *Milliseconds, cudaEvent_t Start,
                                 cudaEvent_t End) {
  return withMark(Start, [&](Event &First, const TaskRef &From) {
    return withMark(End, [&](Event &Second, const TaskRef &To) {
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
