//===- Textures.cpp - Texture and surface objects -------------------------===//

#include "Textures.h"
#include "Queue.h"

using namespace ptx2ir::cuda;

cudaError_t cudaCreateTextureObject(cudaTextureObject_t *Result,
                                    const cudaResourceDesc *Resource,
                                    const cudaTextureDesc *Sampling,
                                    const cudaResourceViewDesc *View) {
  return unlessFaulted([&] {
    if (!Resource || !Sampling)
      return cudaErrorInvalidValue;
    if (View)
      return cudaErrorNotSupported;
    return createTexture(Result, *Resource, *Sampling);
  });
}

cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *Result,
                                    const cudaResourceDesc *Resource) {
  return unlessFaulted([&] {
    if (!Resource || Resource->resType != cudaResourceTypeArray)
      return cudaErrorInvalidValue;
    return createSurface(Result, *Resource);
  });
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t Handle) {
  return unlessFaulted([&] {
    cudaError_t Error = synchronizeDevice();
    return Error || !Handle
               ? Error
               : require(!global<Handles<ImageObject>>().destroy(Handle));
  });
}

cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t Handle) {
  return cudaDestroyTextureObject(Handle);
}

template <typename T>
static cudaError_t describe(T *Result, cudaTextureObject_t Handle,
                            T ImageObject::*Field) {
  std::shared_ptr<ImageObject> Object =
      global<Handles<ImageObject>>().find(Handle);
  return report(Object ? give(Result, *Object.*Field) : cudaErrorInvalidValue);
}

cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc *Result,
                                             cudaTextureObject_t Handle) {
  return describe(Result, Handle, &ImageObject::Resource);
}

cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc *Result,
                                             cudaSurfaceObject_t Handle) {
  return cudaGetTextureObjectResourceDesc(Result, Handle);
}

cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc *Result,
                                            cudaTextureObject_t Handle) {
  return describe(Result, Handle, &ImageObject::Sampling);
}
