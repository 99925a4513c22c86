//===- Memory.cpp - Allocating and registering memory ---------------------===//

#include "Capture.h"
#include "GraphMemory.h"
#include "Limits.h"
#include "Pool.h"

using namespace ptx2ir::cuda;

/// As outsideCapture(), once no work can be using the memory that \p Withdraw
/// gives up.
template <typename Function>
static cudaError_t release(const char *Call, cudaError_t IfUnknown,
                           Function Withdraw) {
  return outsideCapture(Call, [&] {
    cudaError_t Error = synchronizeDevice();
    return Error ? Error : require(bool(Withdraw()), IfUnknown);
  });
}

cudaError_t cudaMalloc(void **Result, size_t Size) {
  return outsideCapture("cudaMalloc", [&] {
    return allocate(Result, Size, cudaMemoryTypeDevice);
  });
}

cudaError_t cudaMallocManaged(void **Result, size_t Size, unsigned Flags) {
  return outsideCapture("cudaMallocManaged", [&] {
    if (Flags != cudaMemAttachGlobal && Flags != cudaMemAttachHost)
      return cudaErrorInvalidValue;
    return allocate(Result, Size, cudaMemoryTypeManaged);
  });
}

cudaError_t cudaHostAlloc(void **Result, size_t Size, unsigned Flags) {
  return outsideCapture("cudaHostAlloc", [&] {
    if (Flags & ~(cudaHostAllocPortable | cudaHostAllocMapped |
                  cudaHostAllocWriteCombined))
      return cudaErrorInvalidValue;
    return allocate(Result, Size, cudaMemoryTypeHost, Flags);
  });
}

cudaError_t cudaMallocHost(void **Result, size_t Size) {
  return cudaHostAlloc(Result, Size, cudaHostAllocDefault);
}

cudaError_t cudaMalloc3D(cudaPitchedPtr *Result, cudaExtent Extent) {
  size_t Pitch =
      (Extent.width + limits::Alignment - 1) & -size_t(limits::Alignment);
  if (cudaError_t Error = give(
          Result, cudaPitchedPtr{nullptr, Pitch, Extent.width, Extent.height}))
    return report(Error);
  size_t Size;
  if (Pitch < Extent.width ||
      __builtin_mul_overflow(Pitch, Extent.height, &Size) ||
      __builtin_mul_overflow(Size, Extent.depth, &Size))
    return report(cudaErrorMemoryAllocation);
  return cudaMalloc(&Result->ptr, Size);
}

cudaError_t cudaMallocPitch(void **Result, size_t *Pitch, size_t Width,
                            size_t Height) {
  if (!Result || !Pitch)
    return report(cudaErrorInvalidValue);
  cudaPitchedPtr Memory;
  cudaError_t Error = cudaMalloc3D(&Memory, {Width, Height, 1});
  *Result = Memory.ptr;
  *Pitch = Memory.pitch;
  return Error;
}

cudaError_t cudaFree(void *Start) {
  if (!Start)
    return outsideCapture("cudaFree", [] { return cudaSuccess; });
  if (GraphAllocationRef Memory = GraphAllocation::find(Start))
    return release("cudaFree", cudaErrorInvalidValue,
                   [&] { return !freeGraphAllocation(Memory, nullptr); });
  return release("cudaFree", cudaErrorInvalidValue,
                 [&] { return withdrawToFree(Start); });
}

cudaError_t cudaFreeHost(void *Start) {
  if (!Start)
    return outsideCapture("cudaFreeHost", [] { return cudaSuccess; });
  return release("cudaFreeHost", cudaErrorInvalidValue,
                 [&] { return withdraw(Start, {Origin::HostAlloc}); });
}

cudaError_t cudaHostRegister(void *Start, size_t Size, unsigned Flags) {
  constexpr unsigned Known = cudaHostRegisterPortable | cudaHostRegisterMapped |
                             cudaHostRegisterIoMemory |
                             cudaHostRegisterReadOnly;
  return outsideCapture("cudaHostRegister", [&] {
    if (!Start || !Size || Size > totalMemory() || Flags & ~Known)
      return cudaErrorInvalidValue;
    return registerHostMemory(Start, Size, Flags);
  });
}

cudaError_t cudaHostUnregister(void *Start) {
  return release("cudaHostUnregister", cudaErrorHostMemoryNotRegistered,
                 [&] { return withdraw(Start, {Origin::Registered}); });
}

static AllocationRef findOnHost(const void *Address) {
  AllocationRef A = findAllocation(Address);
  return A && A->Type == cudaMemoryTypeHost ? A : nullptr;
}

cudaError_t cudaHostGetDevicePointer(void **Result, void *Host,
                                     unsigned Flags) {
  return unlessFaulted([&] {
    return findOnHost(Host) && !Flags ? give(Result, Host)
                                      : cudaErrorInvalidValue;
  });
}

cudaError_t cudaHostGetFlags(unsigned *Flags, void *Host) {
  AllocationRef A = findOnHost(Host);
  return unlessFaulted(
      [&] { return A ? give(Flags, A->HostFlags) : cudaErrorInvalidValue; });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *Result,
                                     const void *Address) {
  cudaPointerAttributes Attributes = {};
  Attributes.device = cudaInvalidDeviceId;
  if (AllocationRef A = findAllocation(Address)) {
    Attributes.type = A->Type;
    Attributes.device = 0;
    Attributes.devicePointer = const_cast<void *>(Address);
  }
  if (Attributes.type != cudaMemoryTypeDevice)
    Attributes.hostPointer = const_cast<void *>(Address);
  return unlessFaulted([&] { return give(Result, Attributes); });
}

cudaError_t cudaMemGetInfo(size_t *Free, size_t *Total) {
  give(Free, freeMemory());
  give(Total, totalMemory());
  return report(enterContext());
}
