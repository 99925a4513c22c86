//===- Interprocess.cpp - Sharing allocations, pools and events -----------===//
//
// They come from the C library's heap, which no other process can map. The
// device's attributes say so, and programs that ask link these all the same.
//
//===----------------------------------------------------------------------===//

#include "Api.h"

using namespace ptx2ir::cuda;

static cudaError_t refuse() { return report(cudaErrorNotSupported); }

cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *, void *) {
  return refuse();
}
cudaError_t cudaIpcOpenMemHandle(void **, cudaIpcMemHandle_t, unsigned) {
  return refuse();
}
cudaError_t cudaIpcCloseMemHandle(void *) { return refuse(); }
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *, cudaEvent_t) {
  return refuse();
}
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *, cudaIpcEventHandle_t) {
  return refuse();
}

cudaError_t cudaMemPoolExportToShareableHandle(void *, cudaMemPool_t,
                                               cudaMemAllocationHandleType,
                                               unsigned) {
  return refuse();
}
cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t *, void *,
                                                 cudaMemAllocationHandleType,
                                                 unsigned) {
  return refuse();
}
cudaError_t cudaMemPoolExportPointer(cudaMemPoolPtrExportData *, void *) {
  return refuse();
}
cudaError_t cudaMemPoolImportPointer(void **, cudaMemPool_t,
                                     cudaMemPoolPtrExportData *) {
  return refuse();
}
