//===- Pointers.cpp - What is known of an address -------------------------===//

#include "Driver.h"
#include "Pool.h"
#include "VirtualMemory.h"

using namespace ptx2ir::cuda;

CUresult cuMemGetAddressRange(CUdeviceptr *Start, size_t *Size,
                              CUdeviceptr Address) {
  return inContext([&] {
    AllocationRef A = findAllocation(toPointer(Address));
    if (!A)
      return CUDA_ERROR_NOT_FOUND;
    give(Start, toAddress(A->Start));
    give(Size, A->Size);
    return CUDA_SUCCESS;
  });
}

namespace {
/// The attributes of an address. The defaults are those of an unknown one.
struct Facts {
  Context *Owner = nullptr;
  unsigned Type = 0, Access = 0, HandleTypes = 0;
  void *OnDevice = nullptr, *OnHost = nullptr;
  bool IsMapped = false, IsManaged = false, Syncs = false;
  int Device = CU_DEVICE_INVALID;
  uint64_t Id = 0;
  std::span<char> Range, Mapping;
  cudaMemPool_t Pool = nullptr;
};
} // namespace

static void addBlockFacts(Facts &F, const void *Address) {
  AddressSpace &Space = global<AddressSpace>();
  BlockHandle Block = 0;
  if (Space.retain(Block, Address))
    return;
  CUmemAllocationProp Properties = {};
  Space.getProperties(&Properties, Block);
  Space.release(Block);
  F.HandleTypes = Properties.requestedHandleTypes;
}

static Facts learn(void *Address) {
  Facts F = {.Range = global<AddressSpace>().findReservation(Address)};
  AllocationRef A = findAllocation(Address);
  if (!A)
    return F;
  F.Owner = A->From == Origin::Variable ? topContext() : ownerOf(A.get());
  F.Type =
      A->Type == cudaMemoryTypeHost ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
  F.Access = A->DeviceAccess;
  F.OnDevice = Address;
  F.OnHost = A->Type == cudaMemoryTypeDevice ? nullptr : Address;
  F.IsMapped = true;
  F.IsManaged = A->Type == cudaMemoryTypeManaged;
  F.Syncs = A->SyncsOperations;
  F.Device = 0;
  F.Id = A->Id;
  F.Mapping = {A->Start, A->Size};
  F.Pool = A->FromPool ? A->FromPool->handle() : nullptr;
  if (A->From == Origin::Mapping)
    addBlockFacts(F, Address);
  else
    F.Range = F.Mapping;
  return F;
}

static cudaError_t getAttribute(void *Result, CUpointer_attribute Wanted,
                                const Facts &F) {
  auto Give = [&]<typename T>(T Value) {
    return give(static_cast<T *>(Result), Value);
  };
  // The driver's booleans are ints.
  switch (Wanted) {
  case CU_POINTER_ATTRIBUTE_CONTEXT:
    return Give(handleOf(F.Owner));
  case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
    return Give(F.Type);
  case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
    return Give(toAddress(F.OnDevice));
  case CU_POINTER_ATTRIBUTE_HOST_POINTER:
    return Give(F.OnHost);
  case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
    return Give(int(F.Syncs));
  case CU_POINTER_ATTRIBUTE_BUFFER_ID:
  case CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID:
    return Give(F.Id);
  case CU_POINTER_ATTRIBUTE_IS_MANAGED:
    return Give(int(F.IsManaged));
  case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
    return Give(F.Device);
  case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
    return Give(toAddress(F.Range.empty() ? nullptr : F.Range.data()));
  case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
    return Give(F.Range.size());
  case CU_POINTER_ATTRIBUTE_MAPPED:
    return Give(int(F.IsMapped));
  case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    return Give(F.HandleTypes);
  case CU_POINTER_ATTRIBUTE_ACCESS_FLAGS:
    return Give(F.Access);
  case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
    return Give(F.Pool);
  case CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR:
    return Give(toAddress(F.Mapping.data()));
  case CU_POINTER_ATTRIBUTE_MAPPING_SIZE:
    return Give(F.Mapping.size());
  case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE:
  case CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
#if CUDA_VERSION >= 12080
  case CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE:
#endif
    return Give(0);
  default:
    return cudaErrorInvalidValue;
  }
}

CUresult cuPointerGetAttribute(void *Result, CUpointer_attribute Wanted,
                               CUdeviceptr Address) {
  return afterInit([&] {
    Facts F = learn(toPointer(Address));
    bool IsOfRange = Wanted == CU_POINTER_ATTRIBUTE_RANGE_START_ADDR ||
                     Wanted == CU_POINTER_ATTRIBUTE_RANGE_SIZE ||
                     Wanted == CU_POINTER_ATTRIBUTE_MAPPED;
    if ((IsOfRange ? F.Range : F.Mapping).empty() ||
        (Wanted == CU_POINTER_ATTRIBUTE_HOST_POINTER && !F.OnHost))
      return cudaErrorInvalidValue;
    return getAttribute(Result, Wanted, F);
  });
}

CUresult cuPointerGetAttributes(unsigned Count, CUpointer_attribute *Wanted,
                                void **Results, CUdeviceptr Address) {
  return afterInit([&] {
    // Unlike the call above, this one accepts any address.
    Facts F = learn(toPointer(Address));
    cudaError_t Error = require(Count && Wanted && Results);
    for (unsigned I = 0; I < Count && !Error; ++I)
      Error = getAttribute(Results[I], Wanted[I], F);
    return Error;
  });
}

CUresult cuPointerSetAttribute(const void *Value, CUpointer_attribute Attribute,
                               CUdeviceptr Address) {
  return afterInit([&] {
    AllocationRef A = findAllocation(toPointer(Address));
    if (!A || !Value || Attribute != CU_POINTER_ATTRIBUTE_SYNC_MEMOPS)
      return cudaErrorInvalidValue;
    return give(&A->SyncsOperations, *static_cast<const int *>(Value) != 0);
  });
}
