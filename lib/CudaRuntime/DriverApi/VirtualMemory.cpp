//===- VirtualMemory.cpp - Reserving addresses, and mapping memory --------===//

#include "VirtualMemory.h"
#include "Driver.h"
#include "Queue.h"

using namespace ptx2ir::cuda;

static char *toBytes(CUdeviceptr Address) {
  return static_cast<char *>(toPointer(Address));
}

/// Runs \p Body if the arguments that it doesn't check itself \p AreValid.
template <typename Function>
static CUresult withSpace(bool AreValid, Function Body) {
  return afterInit([&] {
    return AreValid ? Body(global<AddressSpace>()) : cudaErrorInvalidValue;
  });
}

CUresult cuMemGetAllocationGranularity(size_t *Result,
                                       const CUmemAllocationProp *Properties,
                                       CUmemAllocationGranularity_flags Which) {
  return withSpace(Which <= CU_MEM_ALLOC_GRANULARITY_RECOMMENDED,
                   [&](AddressSpace &) {
                     cudaError_t Error = checkBlockProperties(Properties);
                     return Error ? Error : give(Result, Granularity);
                   });
}

CUresult cuMemAddressReserve(CUdeviceptr *Result, size_t Size, size_t Alignment,
                             CUdeviceptr Hint, unsigned long long Flags) {
  return withSpace(Result && !Flags, [&](AddressSpace &Space) {
    char *Start = nullptr;
    cudaError_t Error = Space.reserve(Start, Size, Alignment, toBytes(Hint));
    return Error ? Error : give(Result, toAddress(Start));
  });
}

CUresult cuMemAddressFree(CUdeviceptr Start, size_t Size) {
  return afterInit(
      [&] { return global<AddressSpace>().unreserve(toBytes(Start), Size); });
}

CUresult cuMemCreate(BlockHandle *Result, size_t Size,
                     const CUmemAllocationProp *Properties,
                     unsigned long long Flags) {
  return withSpace(Result && !Flags, [&](AddressSpace &Space) {
    cudaError_t Error = checkBlockProperties(Properties);
    return Error ? Error : Space.create(*Result, Size, *Properties);
  });
}

CUresult cuMemRelease(BlockHandle Handle) {
  return afterInit([&] { return global<AddressSpace>().release(Handle); });
}

CUresult cuMemRetainAllocationHandle(BlockHandle *Result, void *Address) {
  return withSpace(Result, [&](AddressSpace &Space) {
    return Space.retain(*Result, Address);
  });
}

CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *Result,
                                                BlockHandle Handle) {
  return afterInit(
      [&] { return global<AddressSpace>().getProperties(Result, Handle); });
}

CUresult cuMemExportToShareableHandle(void *Result, BlockHandle Handle,
                                      CUmemAllocationHandleType Type,
                                      unsigned long long Flags) {
  return withSpace(Result && !Flags, [&](AddressSpace &Space) {
    return Type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
               ? Space.exportFile(*static_cast<int *>(Result), Handle)
               : cudaErrorNotSupported;
  });
}

CUresult cuMemImportFromShareableHandle(BlockHandle *Result, void *File,
                                        CUmemAllocationHandleType Type) {
  return withSpace(Result, [&](AddressSpace &Space) {
    // The descriptor itself is cast to a pointer.
    return Type == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
               ? Space.importFile(*Result, int(toAddress(File)))
               : cudaErrorNotSupported;
  });
}

CUresult cuMemMap(CUdeviceptr Start, size_t Size, size_t Offset,
                  BlockHandle Handle, unsigned long long Flags) {
  return withSpace(!Flags, [&](AddressSpace &Space) {
    return Space.map(toBytes(Start), Size, Offset, Handle);
  });
}

CUresult cuMemUnmap(CUdeviceptr Start, size_t Size) {
  return afterInit([&] {
    // A kernel's fault is no reason to keep the mapping.
    if (synchronizeDevice() == cudaErrorNotPermitted)
      return cudaErrorNotPermitted;
    return global<AddressSpace>().unmap(toBytes(Start), Size);
  });
}

CUresult cuMemSetAccess(CUdeviceptr Start, size_t Size,
                        const CUmemAccessDesc *List, size_t Count) {
  return withSpace(List && Count, [&](AddressSpace &Space) {
    for (auto [For, Flags] : std::span(List, Count))
      if (cudaError_t Error =
              Space.setAccess(toBytes(Start), Size,
                              {toRuntime(For), cudaMemAccessFlags(Flags)}))
        return Error;
    return cudaSuccess;
  });
}

CUresult cuMemGetAccess(unsigned long long *Flags, const CUmemLocation *From,
                        CUdeviceptr Address) {
  return afterInit([&] {
    AllocationRef A = findAllocation(toPointer(Address));
    if (!A || A->From != Origin::Mapping || !From || !From->type)
      return cudaErrorInvalidValue;
    if (From->type != CU_MEM_LOCATION_TYPE_DEVICE)
      return give(Flags, A->HostAccess);
    return From->id ? cudaErrorInvalidDevice : give(Flags, A->DeviceAccess);
  });
}
