//===- Graphics.cpp - Sharing memory with OpenGL --------------------------===//
//
// No OpenGL context is on this device, so nothing can be registered. Programs
// that can also run without a window link these all the same.
//
//===----------------------------------------------------------------------===//

#include "Api.h"
#include "Undeclared.h"

using namespace ptx2ir::cuda;

cudaError_t cudaGLGetDevices(unsigned *Count, int *, unsigned, int) {
  give(Count, 0);
  return report(cudaErrorNoDevice);
}

cudaError_t cudaGraphicsGLRegisterBuffer(cudaGraphicsResource_t *, unsigned,
                                         unsigned) {
  return report(cudaErrorNotSupported);
}

cudaError_t cudaGraphicsGLRegisterImage(cudaGraphicsResource_t *, unsigned,
                                        unsigned, unsigned) {
  return report(cudaErrorNotSupported);
}

static cudaError_t noSuchResource() {
  return report(cudaErrorInvalidResourceHandle);
}

cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t) {
  return noSuchResource();
}

cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t, unsigned) {
  return noSuchResource();
}

cudaError_t cudaGraphicsMapResources(int, cudaGraphicsResource_t *,
                                     cudaStream_t) {
  return noSuchResource();
}

cudaError_t cudaGraphicsUnmapResources(int, cudaGraphicsResource_t *,
                                       cudaStream_t) {
  return noSuchResource();
}

cudaError_t cudaGraphicsResourceGetMappedPointer(void **, size_t *,
                                                 cudaGraphicsResource_t) {
  return noSuchResource();
}

cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t *,
                                                  cudaGraphicsResource_t,
                                                  unsigned, unsigned) {
  return noSuchResource();
}
