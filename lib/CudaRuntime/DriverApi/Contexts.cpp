//===- Contexts.cpp - Contexts, their stack and their settings ------------===//

#include "Driver.h"
#include "Undeclared.h"

using namespace ptx2ir::cuda;

template <typename Function>
static CUresult withPrimary(CUdevice Device, Function Body) {
  return afterInit(
      [&] { return Device ? cudaErrorInvalidDevice : Body(primaryContext()); });
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *Result, CUdevice Device) {
  return withPrimary(Device, [&](Context &C) {
    if (Result)
      retainPrimaryContext();
    return give(Result, handleOf(&C));
  });
}

CUresult cuDevicePrimaryCtxRelease(CUdevice Device) {
  return withPrimary(Device, [](Context &) { return releasePrimaryContext(); });
}

CUresult cuDevicePrimaryCtxReset(CUdevice Device) {
  return withPrimary(Device, destroyContext);
}

CUresult cuDevicePrimaryCtxSetFlags(CUdevice Device, unsigned Flags) {
  return withPrimary(Device, [&](Context &C) { return C.setFlags(Flags); });
}

CUresult cuDevicePrimaryCtxGetState(CUdevice Device, unsigned *Flags,
                                    int *IsActive) {
  return withPrimary(Device, [&](Context &C) {
    return require(!give(Flags, C.flags()) && !give(IsActive, C.IsActive));
  });
}

CUresult cuCtxCreate_v2(CUcontext *Result, unsigned Flags, CUdevice Device) {
  return afterInit([&] {
    if (Device)
      return cudaErrorInvalidDevice;
    if (!Result || !Context::areFlags(Flags))
      return cudaErrorInvalidValue;
    Context &C = createContext();
    C.setFlags(Flags);
    pushContext(C);
    return give(Result, handleOf(&C));
  });
}

CUresult cuCtxCreate_v3(CUcontext *Result, CUexecAffinityParam *Affinities,
                        int Count, unsigned Flags, CUdevice Device) {
  return Affinities && Count ? CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY
                             : cuCtxCreate_v2(Result, Flags, Device);
}

#if CUDA_VERSION >= 12050
CUresult cuCtxCreate_v4(CUcontext *Result, CUctxCreateParams *P, unsigned Flags,
                        CUdevice Device) {
  if (!P)
    return cuCtxCreate_v2(Result, Flags, Device);
  return P->cigParams ? CUDA_ERROR_NOT_SUPPORTED
                      : cuCtxCreate_v3(Result, P->execAffinityParams,
                                       P->numExecAffinityParams, Flags, Device);
}
#endif

/// Runs \p Body with the context that \p Handle names, or else the current one.
template <typename Function>
static CUresult withContext(CUcontext Handle, Function Body) {
  return afterInit([&] {
    Context *C = Handle ? findContext(Handle) : topContext();
    if (!C)
      return CUDA_ERROR_INVALID_CONTEXT;
    // The primary context's handle stays valid when it is reset.
    if (!C->IsActive && !C->isPrimary())
      return Handle ? CUDA_ERROR_INVALID_CONTEXT
                    : CUDA_ERROR_CONTEXT_IS_DESTROYED;
    return toDriver(Body(*C));
  });
}

CUresult cuCtxDestroy(CUcontext Handle) {
  if (!Handle)
    return afterInit([] { return cudaErrorInvalidValue; });
  return withContext(Handle, [](Context &C) {
    if (C.isPrimary())
      return cudaErrorDeviceUninitialized;
    cudaError_t Error = destroyContext(C);
    if (!Error && topContext() == &C)
      popContext();
    return Error;
  });
}

CUresult cuCtxPushCurrent(CUcontext Handle) {
  if (!Handle)
    return afterInit([] { return cudaErrorInvalidValue; });
  return withContext(Handle, [](Context &C) {
    pushContext(C);
    return cudaSuccess;
  });
}

CUresult cuCtxPopCurrent(CUcontext *Result) {
  return afterInit([&] {
    if (!topContext())
      return CUDA_ERROR_INVALID_CONTEXT;
    give(Result, handleOf(topContext()));
    popContext();
    return CUDA_SUCCESS;
  });
}

CUresult cuCtxSetCurrent(CUcontext Handle) {
  if (!Handle)
    return afterInit([] {
      popContext();
      return cudaSuccess;
    });
  return withContext(Handle, [](Context &C) {
    popContext();
    pushContext(C);
    return cudaSuccess;
  });
}

CUresult cuCtxGetCurrent(CUcontext *Result) {
  return afterInit([&] { return give(Result, handleOf(topContext())); });
}

CUresult cuCtxGetDevice(CUdevice *Device) {
  return withContext(nullptr, [&](Context &) { return give(Device, 0); });
}

CUresult cuCtxSynchronize() { return delegate(cudaDeviceSynchronize); }

#if CUDA_VERSION >= 13000
CUresult cuCtxGetDevice_v2(CUdevice *Device, CUcontext Handle) {
  return withContext(Handle, [&](Context &) { return give(Device, 0); });
}

CUresult cuCtxSynchronize_v2(CUcontext Handle) {
  return withContext(Handle, [](Context &) {
    WithoutContext Scope;
    return cudaDeviceSynchronize();
  });
}
#endif

CUresult cuCtxGetId(CUcontext Handle, unsigned long long *Id) {
  return withContext(Handle, [&](Context &C) { return give(Id, C.Id); });
}

CUresult cuCtxGetApiVersion(CUcontext Handle, unsigned *Version) {
  // Contexts last changed incompatibly in CUDA 3.2.
  return withContext(Handle, [&](Context &) { return give(Version, 3020); });
}

CUresult cuCtxGetFlags(unsigned *Flags) {
  return withContext(nullptr,
                     [&](Context &C) { return give(Flags, C.flags()); });
}

CUresult cuCtxSetFlags(unsigned Flags) {
  return withContext(nullptr, [&](Context &C) { return C.setFlags(Flags); });
}

CUresult cuCtxGetLimit(size_t *Value, CUlimit Limit) {
  return delegate(cudaDeviceGetLimit, Value, Limit);
}

CUresult cuCtxSetLimit(CUlimit Limit, size_t Value) {
  return delegate(cudaDeviceSetLimit, Limit, Value);
}

CUresult cuCtxGetCacheConfig(CUfunc_cache *Preference) {
  return delegate(cudaDeviceGetCacheConfig, Preference);
}

CUresult cuCtxSetCacheConfig(CUfunc_cache Preference) {
  return delegate(cudaDeviceSetCacheConfig, Preference);
}

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

CUresult cuCtxGetSharedMemConfig(CUsharedconfig *BankSize) {
  return delegate(cudaDeviceGetSharedMemConfig, BankSize);
}

CUresult cuCtxSetSharedMemConfig(CUsharedconfig BankSize) {
  return delegate(cudaDeviceSetSharedMemConfig, BankSize);
}

CUresult cuCtxResetPersistingL2Cache() {
  return delegate(cudaCtxResetPersistingL2Cache);
}

/// A device is not its own peer, and there is no other.
static CUresult refusePeer(CUcontext Peer, CUresult Reason) {
  return inContext([&] {
    Context *C = findContext(Peer);
    return C && C != topContext() ? Reason : CUDA_ERROR_INVALID_CONTEXT;
  });
}

CUresult cuCtxEnablePeerAccess(CUcontext Peer, unsigned Flags) {
  return refusePeer(Peer, Flags ? CUDA_ERROR_INVALID_VALUE
                                : CUDA_ERROR_PEER_ACCESS_UNSUPPORTED);
}

CUresult cuCtxDisablePeerAccess(CUcontext Peer) {
  return refusePeer(Peer, CUDA_ERROR_PEER_ACCESS_NOT_ENABLED);
}

CUresult cuProfilerStart() { return delegate(cudaProfilerStart); }
CUresult cuProfilerStop() { return delegate(cudaProfilerStop); }
