//===- Textures.h - Texture and surface objects ---------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_TEXTURES_H
#define PTX2IR_LIB_CUDARUNTIME_TEXTURES_H

#include "Api.h"

#include "ptx2ir/Runtime/image.h"

namespace ptx2ir::cuda {

struct ImageObject {
  /// First, since this is what a kernel expects at the handle.
  ptx2ir_extended_image Whole;
  cudaResourceDesc Resource;
  cudaTextureDesc Sampling;
};

/// These go with the current context.
cudaError_t createTexture(cudaTextureObject_t *Result,
                          const cudaResourceDesc &Resource,
                          const cudaTextureDesc &Sampling);
cudaError_t createSurface(cudaSurfaceObject_t *Result,
                          const cudaResourceDesc &Resource);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_TEXTURES_H
