//===- Api.cpp - Putting work in a stream ---------------------------------===//

#include "Api.h"
#include "OpenBlas.h"

#include "ptx2ir/Runtime/libraries.h"

#include <cuda_runtime_api.h>

namespace ptx2ir::blas {

static void run(void *Body) { perform(*static_cast<Work *>(Body)); }
static void discard(void *Body) { delete static_cast<Work *>(Body); }

static void runOnce(void *Body) {
  run(Body);
  discard(Body);
}

[[gnu::constructor]] static void introduceCalls() {
  for (auto *Function : {run, runOnce})
    ptx2ir_cuda_add_library_call(Function, "a call of cuBLAS");
}

/// Makes \p Body last as long as the graph and all that is made from it.
static cudaError_t giveToGraph(cudaGraph_t Graph, Work *Body) {
  cudaUserObject_t Owner;
  if (cudaError_t Error = cudaUserObjectCreate(&Owner, Body, discard, 1,
                                               cudaUserObjectNoDestructorSync))
    return Error;
  return cudaGraphRetainUserObject(Graph, Owner, 1, cudaGraphUserObjectMove);
}

static cudaError_t launch(cudaStream_t Stream, Work Body) {
  cudaStreamCaptureStatus Capture;
  cudaGraph_t Graph = nullptr;
  if (cudaError_t Error =
          cudaStreamGetCaptureInfo(Stream, &Capture, nullptr, &Graph))
    return Error;
  auto *Kept = new Work(std::move(Body));
  if (cudaError_t Error =
          cudaLaunchHostFunc(Stream, Capture ? run : runOnce, Kept)) {
    discard(Kept);
    return Error;
  }
  return Capture ? giveToGraph(Graph, Kept) : cudaSuccess;
}

Status submit(cudaStream_t Stream, Work Body) {
  return launch(Stream, std::move(Body)) ? CUBLAS_STATUS_EXECUTION_FAILED
                                         : Success;
}

Status submitForResult(cublasHandle_t Handle, Work Body) {
  Status Result = submit(Handle->Stream, std::move(Body));
  if (Result || Handle->PointerMode == CUBLAS_POINTER_MODE_DEVICE)
    return Result;
  return cudaStreamSynchronize(Handle->Stream) ? CUBLAS_STATUS_EXECUTION_FAILED
                                               : Success;
}

} // namespace ptx2ir::blas
