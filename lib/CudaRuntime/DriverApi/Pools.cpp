//===- Pools.cpp - Stream-ordered allocation ------------------------------===//

#include "Driver.h"

using namespace ptx2ir::cuda;

CUresult cuMemAllocAsync(CUdeviceptr *Result, size_t Size, CUstream Stream) {
  return delegate(cudaMallocAsync, Result, Size, Stream);
}

CUresult cuMemAllocFromPoolAsync(CUdeviceptr *Result, size_t Size,
                                 CUmemoryPool Pool, CUstream Stream) {
  return delegate(cudaMallocFromPoolAsync, Result, Size, Pool, Stream);
}

CUresult cuMemFreeAsync(CUdeviceptr Start, CUstream Stream) {
  return delegate(cudaFreeAsync, Start, Stream);
}

CUresult cuMemPoolCreate(CUmemoryPool *Result,
                         const CUmemPoolProps *Properties) {
  return delegateAfterInit(cudaMemPoolCreate, Result, Properties);
}

CUresult cuMemPoolDestroy(CUmemoryPool Pool) {
  return delegateAfterInit(cudaMemPoolDestroy, Pool);
}

CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *Result, CUdevice Device) {
  return delegateAfterInit(cudaDeviceGetDefaultMemPool, Result, Device);
}

CUresult cuDeviceGetMemPool(CUmemoryPool *Result, CUdevice Device) {
  return delegateAfterInit(cudaDeviceGetMemPool, Result, Device);
}

CUresult cuDeviceSetMemPool(CUdevice Device, CUmemoryPool Pool) {
  return delegateAfterInit(cudaDeviceSetMemPool, Device, Pool);
}

#if CUDA_VERSION >= 13000
CUresult cuMemGetDefaultMemPool(CUmemoryPool *Result, CUmemLocation *Where,
                                CUmemAllocationType Type) {
  return delegateAfterInit(cudaMemGetDefaultMemPool, Result, Where, Type);
}

CUresult cuMemGetMemPool(CUmemoryPool *Result, CUmemLocation *Where,
                         CUmemAllocationType Type) {
  return delegateAfterInit(cudaMemGetMemPool, Result, Where, Type);
}

CUresult cuMemSetMemPool(CUmemLocation *Where, CUmemAllocationType Type,
                         CUmemoryPool Pool) {
  return delegateAfterInit(cudaMemSetMemPool, Where, Type, Pool);
}
#endif

CUresult cuMemPoolTrimTo(CUmemoryPool Pool, size_t Bytes) {
  return delegateAfterInit(cudaMemPoolTrimTo, Pool, Bytes);
}

CUresult cuMemPoolSetAttribute(CUmemoryPool Pool, CUmemPool_attribute Attribute,
                               void *Value) {
  return delegateAfterInit(cudaMemPoolSetAttribute, Pool, Attribute, Value);
}

CUresult cuMemPoolGetAttribute(CUmemoryPool Pool, CUmemPool_attribute Attribute,
                               void *Value) {
  return delegateAfterInit(cudaMemPoolGetAttribute, Pool, Attribute, Value);
}

CUresult cuMemPoolSetAccess(CUmemoryPool Pool, const CUmemAccessDesc *List,
                            size_t Count) {
  return delegateAfterInit(cudaMemPoolSetAccess, Pool, List, Count);
}

CUresult cuMemPoolGetAccess(CUmemAccess_flags *Flags, CUmemoryPool Pool,
                            CUmemLocation *From) {
  return delegateAfterInit(cudaMemPoolGetAccess, Flags, Pool, From);
}

CUresult cuMemPoolExportToShareableHandle(void *Result, CUmemoryPool Pool,
                                          CUmemAllocationHandleType Type,
                                          unsigned long long Flags) {
  return delegateAfterInit(cudaMemPoolExportToShareableHandle, Result, Pool,
                           Type, Flags);
}

CUresult cuMemPoolImportFromShareableHandle(CUmemoryPool *Result, void *Handle,
                                            CUmemAllocationHandleType Type,
                                            unsigned long long Flags) {
  return delegateAfterInit(cudaMemPoolImportFromShareableHandle, Result, Handle,
                           Type, Flags);
}

CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData *Result,
                                CUdeviceptr Start) {
  return delegateAfterInit(cudaMemPoolExportPointer, Result, Start);
}

CUresult cuMemPoolImportPointer(CUdeviceptr *Result, CUmemoryPool Pool,
                                CUmemPoolPtrExportData *Data) {
  return delegateAfterInit(cudaMemPoolImportPointer, Result, Pool, Data);
}
