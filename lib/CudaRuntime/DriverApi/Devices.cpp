//===- Devices.cpp - What the device says of itself -----------------------===//

#include "Driver.h"
#include "Properties.h"

#include <cstdio>

using namespace ptx2ir::cuda;

template <typename Function>
static CUresult withDevice(CUdevice Device, Function Body) {
  return afterInit([&] { return Device ? cudaErrorInvalidDevice : Body(); });
}

CUresult cuDeviceGetCount(int *Count) {
  return afterInit([&] { return give(Count, 1); });
}

CUresult cuDeviceGet(CUdevice *Device, int Ordinal) {
  return afterInit(
      [&] { return Ordinal ? cudaErrorInvalidDevice : give(Device, 0); });
}

CUresult cuDeviceGetName(char *Name, int Size, CUdevice Device) {
  return afterInit([&] {
    if (!Name || Size <= 0)
      return cudaErrorInvalidValue;
    if (!Device)
      std::snprintf(Name, Size, "%s", deviceProperties().name);
    return checkDevice(Device);
  });
}

CUresult cuDeviceGetAttribute(int *Value, CUdevice_attribute Wanted,
                              CUdevice Device) {
  return afterInit([&] {
    return Device ? cudaErrorInvalidDevice : getDeviceAttribute(Value, Wanted);
  });
}

CUresult cuDeviceGetUuid_v2(CUuuid *Result, CUdevice Device) {
  return withDevice(Device,
                    [&] { return give(Result, deviceProperties().uuid); });
}

#if CUDA_VERSION < 13000
CUresult cuDeviceGetUuid(CUuuid *Result, CUdevice Device) {
  return cuDeviceGetUuid_v2(Result, Device);
}
#endif

CUresult cuDeviceTotalMem(size_t *Bytes, CUdevice Device) {
  return withDevice(
      Device, [&] { return give(Bytes, deviceProperties().totalGlobalMem); });
}

CUresult cuDeviceComputeCapability(int *Major, int *Minor, CUdevice Device) {
  return withDevice(Device, [&] {
    cudaDeviceProp P = deviceProperties();
    return require(!give(Major, P.major) && !give(Minor, P.minor));
  });
}

CUresult cuDeviceGetProperties(CUdevprop *Result, CUdevice Device) {
  return withDevice(Device, [&] {
    cudaDeviceProp P = deviceProperties();
    CUdevprop Old = {
        .maxThreadsPerBlock = P.maxThreadsPerBlock,
        .maxThreadsDim = {P.maxThreadsDim[0], P.maxThreadsDim[1],
                          P.maxThreadsDim[2]},
        .maxGridSize = {P.maxGridSize[0], P.maxGridSize[1], P.maxGridSize[2]},
        .sharedMemPerBlock = int(P.sharedMemPerBlock),
        .totalConstantMemory = int(P.totalConstMem),
        .SIMDWidth = P.warpSize,
        .memPitch = int(P.memPitch),
        .regsPerBlock = P.regsPerBlock,
        .textureAlign = int(P.textureAlignment)};
    getDeviceAttribute(&Old.clockRate, cudaDevAttrClockRate);
    return give(Result, Old);
  });
}

CUresult cuDeviceGetPCIBusId(char *Text, int Size, CUdevice Device) {
  return delegateAfterInit(cudaDeviceGetPCIBusId, Text, Size, Device);
}

CUresult cuDeviceGetByPCIBusId(CUdevice *Device, const char *Text) {
  return delegateAfterInit(cudaDeviceGetByPCIBusId, Device, Text);
}

CUresult cuDeviceGetExecAffinitySupport(int *IsSupported, CUexecAffinityType,
                                        CUdevice Device) {
  return withDevice(Device, [&] { return give(IsSupported, 0); });
}

CUresult cuDeviceCanAccessPeer(int *Can, CUdevice Device, CUdevice Peer) {
  return delegateAfterInit(cudaDeviceCanAccessPeer, Can, Device, Peer);
}

CUresult cuDeviceGetP2PAttribute(int *Value, CUdevice_P2PAttribute Wanted,
                                 CUdevice From, CUdevice To) {
  return delegateAfterInit(cudaDeviceGetP2PAttribute, Value, Wanted, From, To);
}
