//===- Streams.cpp - The driver's streams, events and captures ------------===//

#include "Driver.h"
#include "Events.h"
#include "RuntimeApi/EdgeData.h"

using namespace ptx2ir::cuda;

CUresult cuCtxGetStreamPriorityRange(int *Least, int *Greatest) {
  return delegate(cudaDeviceGetStreamPriorityRange, Least, Greatest);
}

CUresult cuStreamCreate(CUstream *Result, unsigned Flags) {
  return delegate(cudaStreamCreateWithFlags, Result, Flags);
}

CUresult cuStreamCreateWithPriority(CUstream *Result, unsigned Flags,
                                    int Priority) {
  return delegate(cudaStreamCreateWithPriority, Result, Flags, Priority);
}

CUresult cuStreamDestroy(CUstream Handle) {
  return delegate(cudaStreamDestroy, Handle);
}

CUresult cuStreamGetFlags(CUstream Handle, unsigned *Flags) {
  return delegate(cudaStreamGetFlags, Handle, Flags);
}

CUresult cuStreamGetPriority(CUstream Handle, int *Priority) {
  return delegate(cudaStreamGetPriority, Handle, Priority);
}

CUresult cuStreamGetId(CUstream Handle, unsigned long long *Id) {
  return delegate(cudaStreamGetId, Handle, Id);
}

CUresult cuStreamGetAttribute(CUstream Handle, CUstreamAttrID ID,
                              CUstreamAttrValue *Value) {
  return delegate(cudaStreamGetAttribute, Handle, ID, Value);
}

CUresult cuStreamSetAttribute(CUstream Handle, CUstreamAttrID ID,
                              const CUstreamAttrValue *Value) {
  return delegate(cudaStreamSetAttribute, Handle, ID, Value);
}

CUresult cuStreamCopyAttributes(CUstream To, CUstream From) {
  return delegate(cudaStreamCopyAttributes, To, From);
}

CUresult cuStreamQuery(CUstream Handle) {
  return delegate(cudaStreamQuery, Handle);
}

CUresult cuStreamSynchronize(CUstream Handle) {
  return delegate(cudaStreamSynchronize, Handle);
}

CUresult cuStreamWaitEvent(CUstream Handle, CUevent Awaited, unsigned Flags) {
  return delegate(cudaStreamWaitEvent, Handle, Awaited, Flags);
}

CUresult cuStreamGetCtx(CUstream Handle, CUcontext *Result) {
  return inContext([&] {
    return withStream(Handle, [&](const StreamRef &S) {
      // No context owns the default streams, which stand for the current one's.
      Context *Owner = ownerOf(S.get());
      return give(Result, handleOf(Owner ? Owner : &currentContext()));
    });
  });
}

#if CUDA_VERSION >= 12080
CUresult cuStreamGetCtx_v2(CUstream Handle, CUcontext *Result,
                           CUgreenCtx *Green) {
  give(Green, nullptr);
  return cuStreamGetCtx(Handle, Result);
}

CUresult cuStreamGetDevice(CUstream Handle, CUdevice *Device) {
  return delegate(cudaStreamGetDevice, Handle, Device);
}
#endif

CUresult cuLaunchHostFunc(CUstream Handle, CUhostFn Function, void *Data) {
  return delegate(cudaLaunchHostFunc, Handle, Function, Data);
}

CUresult cuStreamAddCallback(CUstream Handle, CUstreamCallback Callback,
                             void *Data, unsigned Flags) {
  auto Call = [=](cudaError_t Fault) {
    Callback(Handle, toDriver(Fault), Data);
  };
  return inContext([&] {
    return withRunningStream(Handle, [&](const StreamRef &S) {
      return Callback && !Flags ? enqueue(S, StreamCallback{Call})
                                : cudaErrorInvalidValue;
    });
  });
}

CUresult cuStreamBatchMemOp(CUstream Handle, unsigned Count,
                            CUstreamBatchMemOpParams *Steps, unsigned Flags) {
  return inContext([&] {
    return withStream(Handle, [&](const StreamRef &S) {
      ValueAccesses Accesses;
      cudaError_t Error = Flags ? cudaErrorInvalidValue
                                : makeValueAccesses(Steps, Count, Accesses);
      return Error ? Error : enqueue(S, std::move(Accesses));
    });
  });
}

static CUresult access(CUstream Handle, CUstreamBatchMemOpType Kind,
                       CUdeviceptr Address, uint64_t Value, unsigned Flags) {
  CUstreamBatchMemOpParams Step = describeAccess(Kind, Address, Value, Flags);
  return cuStreamBatchMemOp(Handle, 1, &Step, 0);
}

CUresult cuStreamWaitValue32(CUstream Handle, CUdeviceptr Address,
                             cuuint32_t Value, unsigned Flags) {
  return access(Handle, CU_STREAM_MEM_OP_WAIT_VALUE_32, Address, Value, Flags);
}

CUresult cuStreamWaitValue64(CUstream Handle, CUdeviceptr Address,
                             cuuint64_t Value, unsigned Flags) {
  return access(Handle, CU_STREAM_MEM_OP_WAIT_VALUE_64, Address, Value, Flags);
}

CUresult cuStreamWriteValue32(CUstream Handle, CUdeviceptr Address,
                              cuuint32_t Value, unsigned Flags) {
  return access(Handle, CU_STREAM_MEM_OP_WRITE_VALUE_32, Address, Value, Flags);
}

CUresult cuStreamWriteValue64(CUstream Handle, CUdeviceptr Address,
                              cuuint64_t Value, unsigned Flags) {
  return access(Handle, CU_STREAM_MEM_OP_WRITE_VALUE_64, Address, Value, Flags);
}

CUresult cuEventCreate(CUevent *Result, unsigned Flags) {
  return delegate(cudaEventCreateWithFlags, Result, Flags);
}

CUresult cuEventDestroy(CUevent Handle) {
  return delegate(cudaEventDestroy, Handle);
}

CUresult cuEventRecord(CUevent Handle, CUstream In) {
  return delegate(cudaEventRecord, Handle, In);
}

CUresult cuEventRecordWithFlags(CUevent Handle, CUstream In, unsigned Flags) {
  return delegate(cudaEventRecordWithFlags, Handle, In, Flags);
}

CUresult cuEventQuery(CUevent Handle) {
  return delegate(cudaEventQuery, Handle);
}

CUresult cuEventSynchronize(CUevent Handle) {
  return delegate(cudaEventSynchronize, Handle);
}

CUresult cuEventElapsedTime(float *Milliseconds, CUevent Start, CUevent End) {
  return delegate(cudaEventElapsedTime, Milliseconds, Start, End);
}

#if CUDA_VERSION >= 12050
/// All contexts share one queue, so these concern the work of them all.
template <typename Function>
static CUresult withContextAndEvent(const char *Call, CUcontext In,
                                    CUevent Handle, Function Body) {
  return afterInit([&] {
    WithoutContext Scope;
    if (Context *C = In ? findContext(In) : topContext(); !C || !C->IsActive)
      return cudaErrorDeviceUninitialized;
    cudaError_t Error = checkNoCapture(Call);
    return Error ? Error : withEvent(Handle, Body);
  });
}

CUresult cuCtxRecordEvent(CUcontext In, CUevent Handle) {
  return withContextAndEvent(
      "cuCtxRecordEvent", In, Handle, [](const EventRef &E) {
        Queue &Q = global<Queue>();
        E->set({Q.submit(nullptr, nullptr, Q.tails(nullptr))});
        return cudaSuccess;
      });
}

CUresult cuCtxWaitEvent(CUcontext In, CUevent Handle) {
  return withContextAndEvent("cuCtxWaitEvent", In, Handle,
                             [](const EventRef &E) {
                               auto [Mark, Point] = E->latest();
                               if (Point.In)
                                 return cudaErrorStreamCaptureUnsupported;
                               global<Queue>().fence(Mark);
                               return cudaSuccess;
                             });
}
#endif

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *Mode) {
  return delegateAfterInit(cudaThreadExchangeStreamCaptureMode, Mode);
}

CUresult cuStreamBeginCapture(CUstream Handle, CUstreamCaptureMode Mode) {
  return delegate(cudaStreamBeginCapture, Handle, Mode);
}

CUresult cuStreamBeginCaptureToGraph(CUstream Handle, CUgraph Into,
                                     const CUgraphNode *After,
                                     const CUgraphEdgeData *Data, size_t Count,
                                     CUstreamCaptureMode Mode) {
  return delegate(cudaStreamBeginCaptureToGraph, Handle, Into, After, Data,
                  Count, Mode);
}

CUresult cuStreamEndCapture(CUstream Handle, CUgraph *Result) {
  return delegate(cudaStreamEndCapture, Handle, Result);
}

CUresult cuStreamIsCapturing(CUstream Handle, CUstreamCaptureStatus *Status) {
  return delegate(cudaStreamIsCapturing, Handle, Status);
}

CUresult cuStreamGetCaptureInfo_v3(CUstream Handle,
                                   CUstreamCaptureStatus *Status,
                                   cuuint64_t *Id, CUgraph *Into,
                                   const CUgraphNode **Follows,
                                   const CUgraphEdgeData **Data,
                                   size_t *Count) {
  return delegate(WITH_EDGE_DATA(cudaStreamGetCaptureInfo, v3), Handle, Status,
                  Id, Into, Follows, Data, Count);
}

CUresult cuStreamUpdateCaptureDependencies_v2(CUstream Handle,
                                              CUgraphNode *Nodes,
                                              const CUgraphEdgeData *Data,
                                              size_t Count, unsigned Flags) {
  return delegate(WITH_EDGE_DATA(cudaStreamUpdateCaptureDependencies, v2),
                  Handle, Nodes, Data, Count, Flags);
}
