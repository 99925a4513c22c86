//===- Arrays.h - CUDA arrays ---------------------------------------------===//

#ifndef PTX2IR_LIB_CUDARUNTIME_ARRAYS_H
#define PTX2IR_LIB_CUDARUNTIME_ARRAYS_H

#include "Api.h"

#include "ptx2ir/Runtime/image.h"

#include <algorithm>
#include <vector>

namespace ptx2ir::cuda {

struct Array {
  cudaChannelFormatDesc Format;
  /// As given, so 0 on an axis that it lacks.
  cudaExtent Extent;
  unsigned Flags;
  ptx2ir_image Image;
  std::shared_ptr<void> Data;
  /// A mipmap owns its levels.
  bool IsLevel = false;

  size_t texelBytes() const {
    return size_t(Image.channels) * Image.channel_bytes;
  }
  size_t rows() const { return std::max<size_t>(Extent.height, 1); }
  size_t slices() const { return std::max<size_t>(Extent.depth, 1); }
};

struct Mipmap {
  ptx2ir_image Base;
  std::vector<ptx2ir_image_level> Levels;
  std::vector<cudaArray_t> Arrays;
};

/// Sets the channel fields of \p Image.
cudaError_t describeChannels(const cudaChannelFormatDesc &Format,
                             ptx2ir_image &Image);

/// These go with the current context.
cudaError_t createArray(cudaArray_t *Result,
                        const cudaChannelFormatDesc &Format, cudaExtent Extent,
                        unsigned Flags);
cudaError_t createMipmap(cudaMipmappedArray_t *Result,
                         const cudaChannelFormatDesc &Format, cudaExtent Extent,
                         unsigned Count, unsigned Flags);

} // namespace ptx2ir::cuda

#endif // PTX2IR_LIB_CUDARUNTIME_ARRAYS_H
