//===- Api.cpp - Putting work in a stream ---------------------------------===//

#include "Api.h"

#include <cuda_runtime_api.h>
#include <memory>

namespace ptx2ir::blas {

static void run(void *Body) {
  DefaultFloatEnvironment Environment;
  (*static_cast<Work *>(Body))();
}

static void runOnce(void *Body) {
  run(Body);
  delete static_cast<Work *>(Body);
}

static cudaError_t launch(cudaStream_t Stream, std::unique_ptr<Work> Body) {
  cudaStreamCaptureStatus Capture;
  if (cudaError_t Error = cudaStreamIsCapturing(Stream, &Capture))
    return Error;
  cudaError_t Error =
      cudaLaunchHostFunc(Stream, Capture ? run : runOnce, Body.get());
  if (!Error)
    Body.release();
  return Error;
}

Status submit(cudaStream_t Stream, Work Body) {
  return launch(Stream, std::make_unique<Work>(std::move(Body)))
             ? CUBLAS_STATUS_EXECUTION_FAILED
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
