//===- Device.cpp - Choosing, configuring and resetting the one device ----===//

#include "Queue.h"

using namespace ptx2ir::cuda;

cudaError_t cudaGetDeviceCount(int *Count) { return report(give(Count, 1)); }
cudaError_t cudaGetDevice(int *Device) { return report(give(Device, 0)); }

cudaError_t cudaSetDevice(int Device) {
  if (!Device)
    bindPrimaryContext();
  return report(checkDevice(Device));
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

cudaError_t cudaDeviceEnablePeerAccess(int, unsigned) {
  return report(cudaErrorInvalidDevice);
}
cudaError_t cudaDeviceDisablePeerAccess(int) {
  return report(cudaErrorInvalidDevice);
}

cudaError_t cudaDeviceSynchronize() { return unlessFaulted(synchronizeDevice); }

cudaError_t cudaDeviceReset() {
  if (cudaError_t Error = destroyContext(primaryContext()))
    return report(Error);
  return lastError() = cudaSuccess;
}

// CUDA 13 no longer declares these older names.
extern "C" cudaError_t cudaThreadSynchronize() {
  return cudaDeviceSynchronize();
}
extern "C" cudaError_t cudaThreadExit() { return cudaDeviceReset(); }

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

cudaError_t cudaDeviceGetLimit(size_t *Value, cudaLimit Limit) {
  return report(currentContext().getLimit(Limit, Value));
}

cudaError_t cudaDeviceSetLimit(cudaLimit Limit, size_t Value) {
  return report(currentContext().setLimit(Limit, Value));
}

// With no profiler attached, these do nothing on a GPU either.
extern "C" cudaError_t cudaProfilerStart() { return cudaSuccess; }
extern "C" cudaError_t cudaProfilerStop() { return cudaSuccess; }
