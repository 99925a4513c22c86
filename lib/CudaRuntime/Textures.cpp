//===- Textures.cpp - Texture and surface objects -------------------------===//

#include "Textures.h"
#include "Arrays.h"
#include "Limits.h"
#include "Memory.h"
#include "Rules.h"

#include <bit>
#include <cmath>

using namespace ptx2ir::cuda;

static cudaError_t describeLinear(void *Start, size_t Width, size_t Height,
                                  size_t Pitch, ptx2ir_image &Image) {
  size_t TexelBytes = size_t(Image.channels) * Image.channel_bytes;
  Image.data = reinterpret_cast<uintptr_t>(Start);
  Image.row_bytes = Pitch;
  Image.extent[0] = Width;
  Image.extent[1] = Height;
  Image.extent[2] = Image.faces = 1;
  return require(Width && Width <= limits::linearTexels() && Height &&
                 Height <= limits::ImageHeight &&
                 Image.data % TexelBytes == 0 && Pitch >= Width * TexelBytes &&
                 Pitch <= totalMemory() &&
                 bytesFrom(Start) >= (Height - 1) * Pitch + Width * TexelBytes);
}

static cudaError_t describeResource(const cudaResourceDesc &Resource,
                                    ptx2ir_extended_image &Whole) {
  ptx2ir_image &Image = Whole.image;
  switch (Resource.resType) {
  case cudaResourceTypeMipmappedArray: {
    std::shared_ptr<Mipmap> M =
        global<Handles<Mipmap>>().find(Resource.res.mipmap.mipmap);
    if (!M)
      return cudaErrorInvalidResourceHandle;
    Whole.levels = reinterpret_cast<uintptr_t>(M->Levels.data());
    Whole.level_count = M->Levels.size();
    return give(&Image, M->Base);
  }
  case cudaResourceTypeArray: {
    std::shared_ptr<Array> A =
        global<Handles<Array>>().find(Resource.res.array.array);
    return A ? give(&Image, A->Image) : cudaErrorInvalidResourceHandle;
  }
  case cudaResourceTypeLinear: {
    auto [Start, Format, Size] = Resource.res.linear;
    if (cudaError_t Error = describeChannels(Format, Image))
      return Error;
    return describeLinear(Start, Size / Image.channels / Image.channel_bytes, 1,
                          Size, Image);
  }
  case cudaResourceTypePitch2D: {
    auto [Start, Format, Width, Height, Pitch] = Resource.res.pitch2D;
    if (cudaError_t Error = describeChannels(Format, Image))
      return Error;
    if (Width > limits::imageWidth() || Height > limits::PitchedHeight ||
        Pitch > limits::pitchedRowBytes())
      if (cudaError_t Error = breakRule(
              cudaErrorInvalidValue,
              "a texture in pitched memory is larger than the device allows"))
        return Error;
    return Pitch % limits::PitchAlignment
               ? cudaErrorInvalidValue
               : describeLinear(Start, Width, Height, Pitch, Image);
  }
  default:
    return cudaErrorInvalidValue;
  }
}

static ptx2ir_address_mode toAddressMode(cudaTextureAddressMode Mode,
                                         bool Normalized) {
  if (Mode == cudaAddressModeBorder)
    return PTX2IR_ADDRESS_BORDER;
  // Only normalized coordinates can repeat.
  if (Mode == cudaAddressModeClamp || !Normalized)
    return PTX2IR_ADDRESS_CLAMP;
  return Mode == cudaAddressModeWrap ? PTX2IR_ADDRESS_WRAP
                                     : PTX2IR_ADDRESS_MIRROR;
}

/// \p X is not a NaN.
static float truncateToHalf(float X) {
  if (X == 0 || std::isinf(X))
    return X;
  int Last = std::max(std::ilogb(X), -14) - 10;
  return std::clamp(std::ldexp(std::trunc(std::ldexp(X, -Last)), Last),
                    -65504.0F, 65504.0F);
}

/// The hardware cuts \p X to four bits more than a code has, and then rounds.
static float snapToCode(float X, int Bits) {
  auto Fixed = uint64_t(std::ldexp(std::abs(X), Bits + 4));
  uint64_t Most = (1U << Bits) - 1;
  auto Code = int((Fixed * Most + (8U << Bits) - 1) >> (Bits + 4));
  return float(X < 0 ? -Code : Code) / float(Most);
}

static float snapToSRGB(double X) {
  double Encoded =
      X <= 0.0031308 ? 12.92 * X : 1.055 * std::pow(X, 1 / 2.4) - 0.055;
  // The hardware rounds up from a fraction of 0.4989.
  return float(std::floor(255 * Encoded + 0.5011)) / 255;
}

/// A border has the format of the texels.
static uint32_t convertBorder(float X, const ptx2ir_image &Image,
                              unsigned Channel) {
  auto ToBits = [](float Value) { return std::bit_cast<uint32_t>(Value); };
  int Bits = 8 * int(Image.channel_bytes), Spare = 32 - Bits;
  auto Within = [&](float Least) {
    return std::isnan(X) ? 0 : std::clamp(X, Least, 1.0F);
  };
  switch (Image.channel_kind) {
  case PTX2IR_CHANNEL_UNSIGNED:
    return ToBits(X) << Spare >> Spare;
  case PTX2IR_CHANNEL_SIGNED:
    return int32_t(ToBits(X) << Spare) >> Spare;
  case PTX2IR_CHANNEL_FLOAT:
    if (Bits == 32)
      return ToBits(X);
    if (!std::isnan(X))
      return ToBits(truncateToHalf(X));
    return (ToBits(X) & ~0x1fffU) | (ToBits(X) & 0x7fe000 ? 0 : 0x400000);
  case PTX2IR_CHANNEL_SNORM:
    return ToBits(snapToCode(Within(-1), Bits - 1));
  default:
    bool IsSRGB = Image.channel_kind == PTX2IR_CHANNEL_SRGB &&
                  Channel < (Image.channels == 4 ? 3 : 1);
    return ToBits(IsSRGB ? snapToSRGB(Within(0)) : snapToCode(Within(0), Bits));
  }
}

static cudaError_t describeSampling(const cudaTextureDesc &Sampling,
                                    bool IsLinearMemory, ptx2ir_image &Image) {
  if (Sampling.seamlessCubemap)
    return cudaErrorNotSupported;
  bool IsInteger = Image.channel_kind != PTX2IR_CHANNEL_FLOAT;
  if (IsInteger && Sampling.readMode == cudaReadModeNormalizedFloat) {
    if (Image.channel_bytes == 4)
      return cudaErrorInvalidNormSetting;
    Image.channel_kind =
        Image.channel_kind == PTX2IR_CHANNEL_SIGNED ? PTX2IR_CHANNEL_SNORM
        : Sampling.sRGB && Image.channel_bytes == 1 ? PTX2IR_CHANNEL_SRGB
                                                    : PTX2IR_CHANNEL_UNORM;
    IsInteger = false;
  }
  // Linear memory is only indexed, and reads as zero out of range.
  if (IsLinearMemory) {
    std::fill_n(Image.address_mode, 3, PTX2IR_ADDRESS_BORDER);
    return cudaSuccess;
  }
  Image.normalized_coords = Sampling.normalizedCoords != 0;
  Image.linear_filter = Sampling.filterMode == cudaFilterModeLinear;
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    Image.address_mode[Axis] =
        toAddressMode(Sampling.addressMode[Axis], Image.normalized_coords);
  for (unsigned C = 0; C < 4; ++C)
    Image.border[C] = convertBorder(Sampling.borderColor[C], Image, C);
  return require(!IsInteger || !Image.linear_filter,
                 cudaErrorInvalidFilterSetting);
}

static cudaError_t describeLevels(const cudaTextureDesc &Sampling,
                                  ptx2ir_extended_image &Whole) {
  if (Sampling.maxAnisotropy > 1)
    return cudaErrorNotSupported;
  auto ToFixed = [](float Level) {
    return std::isnan(Level)
               ? 0
               : int32_t(std::clamp(256 * Level, -0x1p24F, 0x1p24F));
  };
  // The hardware scales the coordinates of a mipmap even if not asked to.
  Whole.image.normalized_coords = 1;
  Whole.linear_levels = Sampling.mipmapFilterMode == cudaFilterModeLinear;
  Whole.level_bias = ToFixed(Sampling.mipmapLevelBias);
  Whole.min_level = ToFixed(Sampling.minMipmapLevelClamp);
  Whole.max_level = ToFixed(Sampling.maxMipmapLevelClamp);
  bool IsInteger = Whole.image.channel_kind == PTX2IR_CHANNEL_UNSIGNED ||
                   Whole.image.channel_kind == PTX2IR_CHANNEL_SIGNED;
  return require(!IsInteger || !Whole.linear_levels,
                 cudaErrorInvalidFilterSetting);
}

cudaError_t ptx2ir::cuda::createTexture(cudaTextureObject_t *Result,
                                        const cudaResourceDesc &Resource,
                                        const cudaTextureDesc &Sampling) {
  ImageObject Object = {{}, Resource, Sampling};
  if (cudaError_t Error = describeResource(Resource, Object.Whole))
    return Error;
  if (cudaError_t Error =
          describeSampling(Sampling, Resource.resType == cudaResourceTypeLinear,
                           Object.Whole.image))
    return Error;
  if (Object.Whole.level_count)
    if (cudaError_t Error = describeLevels(Sampling, Object.Whole))
      return Error;
  Object.Whole.image.faces |= PTX2IR_IMAGE_EXTENDED;
  Object.Whole.kind = PTX2IR_IMAGE_TEXTURE;
  return global<Handles<ImageObject>>().createOwned(Result, Object);
}

cudaError_t ptx2ir::cuda::createSurface(cudaSurfaceObject_t *Result,
                                        const cudaResourceDesc &Resource) {
  // It isn't extended, for older code takes the whole of a surface's `faces`.
  ImageObject Object = {{}, Resource};
  if (cudaError_t Error = describeResource(Resource, Object.Whole))
    return Error;
  return global<Handles<ImageObject>>().createOwned(Result, Object);
}
