//===- Arrays.cpp - CUDA arrays -------------------------------------------===//

#include "Arrays.h"
#include "Checking/Regions.h"
#include "Limits.h"
#include "Rules.h"

#include <bit>

using namespace ptx2ir::cuda;

cudaError_t ptx2ir::cuda::describeChannels(const cudaChannelFormatDesc &Format,
                                           ptx2ir_image &Image) {
  auto [X, Y, Z, W, Kind] = Format;
  if (Kind > cudaChannelFormatKindNone)
    return cudaErrorNotSupported;
  bool IsFloat = Kind == cudaChannelFormatKindFloat;
  if (Kind == cudaChannelFormatKindNone ||
      (X != 16 && X != 32 && (X != 8 || IsFloat)) || (Y && Y != X) || Z != W ||
      (Z && Z != Y))
    return cudaErrorInvalidChannelDescriptor;
  Image.channels = Z ? 4 : Y ? 2 : 1;
  Image.channel_bytes = X / 8;
  Image.channel_kind = IsFloat ? PTX2IR_CHANNEL_FLOAT
                       : Kind == cudaChannelFormatKindSigned
                           ? PTX2IR_CHANNEL_SIGNED
                           : PTX2IR_CHANNEL_UNSIGNED;
  return cudaSuccess;
}

static bool isValidVolume(cudaExtent Extent) {
  size_t Side = limits::volumeSide(),
         Across = std::max(Extent.width, Extent.height);
  return Extent.height && Across <= Side &&
         Extent.depth <= (Across <= Side / 2 ? limits::layerSide() : Side);
}

static bool isValidShape(cudaExtent Extent, unsigned Flags) {
  auto [Width, Height, Depth] = Extent;
  bool Layered = Flags & cudaArrayLayered;
  if (!Width)
    return false;
  if (Flags & cudaArrayCubemap) {
    if (Width != Height || Depth % 6 || (!Layered && Depth != 6))
      return false;
  } else if (!Layered) {
    return Depth
               ? isValidVolume(Extent)
               : Width <= limits::imageWidth() && Height <= limits::ImageHeight;
  }
  return Depth && std::max(Width, Height) <= limits::layerSide() &&
         Depth <= limits::Layers;
}

/// Some uses of an array allow it fewer shapes.
static cudaError_t checkUse(cudaExtent Extent, unsigned Flags, bool IsMipmap) {
  auto [Width, Height, Depth] = Extent;
  bool Gathers = Flags & cudaArrayTextureGather,
       IsSurface = Flags & cudaArraySurfaceLoadStore;
  bool IsLong = std::max(Width, Height) > limits::layerSide();
  if ((IsLong && (IsMipmap || Gathers || (IsSurface && !Height))) ||
      (Gathers && !Height) || (IsSurface && Depth > limits::volumeSide()))
    return breakRule(
        cudaErrorInvalidValue,
        "an array's shape doesn't suit a mipmap, a gather or a surface");
  return cudaSuccess;
}

static cudaError_t allocateTexels(Array &A) {
  if (A.Flags & ~(cudaArrayLayered | cudaArrayCubemap |
                  cudaArraySurfaceLoadStore | cudaArrayTextureGather))
    return cudaErrorNotSupported;
  if (!isValidShape(A.Extent, A.Flags))
    return cudaErrorInvalidValue;
  if (cudaError_t Error = describeChannels(A.Format, A.Image))
    return Error;
  size_t Size = A.Extent.width * A.texelBytes() * A.rows() * A.slices();
  A.Data = shareBytes(Size, cudaMemoryTypeDevice);
  if (!A.Data)
    return cudaErrorMemoryAllocation;
  // The checks don't see what is stored through a surface.
  noteAllocated({A.Data.get(), Size, "a CUDA array",
                 PTX2IR_REGION_STARTS_WRITTEN | PTX2IR_REGION_MUST_BE_FREED});
  A.Image.data = reinterpret_cast<uintptr_t>(A.Data.get());
  A.Image.row_bytes = A.Extent.width * A.texelBytes();
  A.Image.extent[0] = A.Extent.width;
  A.Image.extent[1] = A.rows();
  A.Image.extent[2] =
      A.Flags & (cudaArrayLayered | cudaArrayCubemap) ? 1 : A.slices();
  A.Image.faces = A.Flags & cudaArrayCubemap ? 6 : 1;
  if (A.Flags & cudaArrayLayered)
    A.Image.layers = A.slices() / A.Image.faces;
  return cudaSuccess;
}

cudaError_t ptx2ir::cuda::createArray(cudaArray_t *Result,
                                      const cudaChannelFormatDesc &Format,
                                      cudaExtent Extent, unsigned Flags) {
  if (cudaError_t Error = checkUse(Extent, Flags, /*IsMipmap=*/false))
    return Error;
  Array A = {Format, Extent, Flags};
  if (cudaError_t Error = allocateTexels(A))
    return Error;
  return global<Handles<Array>>().createOwned(Result, std::move(A));
}

/// Layers and faces are in every level.
static cudaExtent extentOfLevel(const Array &Base, unsigned Level) {
  auto Reduce = [&](size_t N) {
    return N ? std::max<size_t>(N >> Level, 1) : 0;
  };
  auto [Width, Height, Depth] = Base.Extent;
  bool IsVolume = !(Base.Flags & (cudaArrayLayered | cudaArrayCubemap));
  return {Reduce(Width), Reduce(Height), IsVolume ? Reduce(Depth) : Depth};
}

cudaError_t ptx2ir::cuda::createMipmap(cudaMipmappedArray_t *Result,
                                       const cudaChannelFormatDesc &Format,
                                       cudaExtent Extent, unsigned Count,
                                       unsigned Flags) {
  if (cudaError_t Error = checkUse(Extent, Flags, /*IsMipmap=*/true))
    return Error;
  std::vector<Array> Levels;
  Levels.push_back({Format, Extent, Flags});
  if (cudaError_t Error = allocateTexels(Levels[0]))
    return Error;
  Mipmap Whole = {Levels[0].Image};
  Count = std::min<unsigned>(
      Count, std::bit_width(std::ranges::max(Whole.Base.extent)));
  for (unsigned Level = 1; Level < Count; ++Level) {
    Levels.push_back({Format, extentOfLevel(Levels[0], Level), Flags});
    if (cudaError_t Error = allocateTexels(Levels.back()))
      return Error;
  }
  for (Array &A : Levels) {
    A.IsLevel = true;
    Whole.Levels.push_back({A.Image.data, A.Image.row_bytes});
    global<Handles<Array>>().createOwned(&Whole.Arrays.emplace_back(),
                                         std::move(A));
  }
  return global<Handles<Mipmap>>().createOwned(Result, std::move(Whole));
}
