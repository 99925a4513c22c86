//===- Device.cpp - Choosing, configuring and resetting the one device ----===//

#include "Arrays.h"
#include "Capture.h"
#include "Limits.h"
#include "Properties.h"
#include "Undeclared.h"

#include <cctype>
#include <cstdio>
#include <string_view>

using namespace ptx2ir::cuda;

cudaError_t cudaGetDeviceCount(int *Count) { return report(give(Count, 1)); }
cudaError_t cudaGetDevice(int *Device) { return report(give(Device, 0)); }

cudaError_t cudaSetDevice(int Device) {
  if (!Device)
    bindPrimaryContext();
  return report(checkDevice(Device));
}

cudaError_t cudaInitDevice(int Device, unsigned DeviceFlags, unsigned Flags) {
  if (Device || Flags & ~cudaInitDeviceFlagsAreValid)
    return report(Device ? cudaErrorInvalidDevice : cudaErrorInvalidValue);
  activatePrimaryContext();
  return Flags ? report(primaryContext().setFlags(DeviceFlags)) : cudaSuccess;
}

cudaError_t cudaSetValidDevices(int *Devices, int Count) {
  cudaError_t Error = require(Count >= 0 && (Devices || !Count));
  for (int I = 0; I < Count && !Error; ++I)
    Error = checkDevice(Devices[I]);
  return report(Error);
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp *Result, int Device) {
  return report(Device ? cudaErrorInvalidDevice
                       : give(Result, deviceProperties()));
}

cudaError_t cudaDeviceGetAttribute(int *Result, cudaDeviceAttr Wanted,
                                   int Device) {
  return report(Device ? cudaErrorInvalidDevice
                       : getDeviceAttribute(Result, Wanted));
}

cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(
    size_t *Result, const cudaChannelFormatDesc *Format, int Device) {
  ptx2ir_image Image = {};
  if (Device || !Format)
    return report(Device ? cudaErrorInvalidDevice : cudaErrorInvalidValue);
  cudaError_t Error = describeChannels(*Format, Image);
  return report(Error ? Error : give(Result, limits::linearTexels()));
}

// The device's place on the bus is all zeros, as its properties say.

cudaError_t cudaDeviceGetPCIBusId(char *Text, int Size, int Device) {
  if (Device || !Text || Size <= 0)
    return report(Device ? cudaErrorInvalidDevice : cudaErrorInvalidValue);
  std::snprintf(Text, Size, "0000:00:00.0");
  return report(cudaSuccess);
}

cudaError_t cudaDeviceGetByPCIBusId(int *Device, const char *Text) {
  // Either the domain or the function may be left out.
  std::string Separators;
  std::string_view Id = Text ? Text : "";
  for (char C : Id)
    if (!std::isxdigit(static_cast<unsigned char>(C)))
      Separators += C;
  if (Separators != "::." && Separators != "::" && Separators != ":.")
    return report(cudaErrorInvalidValue);
  return report(Id.find_first_not_of("0:.") == std::string_view::npos
                    ? give(Device, 0)
                    : cudaErrorInvalidDevice);
}

cudaError_t cudaChooseDevice(int *Device, const cudaDeviceProp *Wanted) {
  return report(Wanted ? give(Device, 0) : cudaErrorInvalidValue);
}

cudaError_t cudaDriverGetVersion(int *Version) {
  return report(give(Version, CUDART_VERSION));
}
cudaError_t cudaRuntimeGetVersion(int *Version) {
  return cudaDriverGetVersion(Version);
}

cudaError_t cudaDeviceCanAccessPeer(int *Can, int Device, int Peer) {
  return report(Device || Peer ? cudaErrorInvalidDevice : give(Can, 0));
}

// These need a second device.

cudaError_t cudaDeviceGetP2PAttribute(int *, cudaDeviceP2PAttr, int, int) {
  return report(cudaErrorInvalidDevice);
}
cudaError_t cudaDeviceEnablePeerAccess(int, unsigned) {
  return report(cudaErrorInvalidDevice);
}
cudaError_t cudaDeviceDisablePeerAccess(int) {
  return report(cudaErrorInvalidDevice);
}

cudaError_t cudaDeviceSynchronize() {
  return unlessFaulted([] {
    cudaError_t Error = checkNoCapture("cudaDeviceSynchronize");
    return Error ? Error : synchronizeDevice();
  });
}

cudaError_t cudaDeviceReset() {
  // A context that the program made is its own to destroy.
  if (const Context *C = topContext(); C && C->IsActive && !C->isPrimary())
    return cudaSuccess;
  if (cudaError_t Error = destroyContext(primaryContext()))
    return report(Error);
  return lastError() = cudaSuccess;
}

cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }
cudaError_t cudaThreadExit() { return cudaDeviceReset(); }

cudaError_t cudaSetDeviceFlags(unsigned Flags) {
  return report(currentContext().setFlags(Flags));
}

cudaError_t cudaGetDeviceFlags(unsigned *Flags) {
  return report(give(Flags, currentContext().flags() | cudaDeviceMapHost));
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache Preference) {
  return report(Preference <= cudaFuncCachePreferEqual
                    ? give(&currentContext().Cache, Preference)
                    : cudaErrorInvalidValue);
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache *Preference) {
  return report(give(Preference, currentContext().Cache));
}

cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig BankSize) {
  // As on any GPU of today, the banks stay as they are.
  return report(require(BankSize <= cudaSharedMemBankSizeEightByte));
}

cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *BankSize) {
  return report(give(BankSize, cudaSharedMemBankSizeFourByte));
}

cudaError_t cudaCtxResetPersistingL2Cache() { return report(enterContext()); }

cudaError_t cudaDeviceGetLimit(size_t *Value, cudaLimit Limit) {
  return report(currentContext().getLimit(Limit, Value));
}

cudaError_t cudaDeviceSetLimit(cudaLimit Limit, size_t Value) {
  cudaError_t Error = checkSafeDuringCapture("cudaDeviceSetLimit");
  return report(Error ? Error : currentContext().setLimit(Limit, Value));
}

// With no profiler attached, these do nothing on a GPU either.
cudaError_t cudaProfilerStart() { return cudaSuccess; }
cudaError_t cudaProfilerStop() { return cudaSuccess; }
