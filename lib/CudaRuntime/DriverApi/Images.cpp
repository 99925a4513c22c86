//===- Images.cpp - Arrays, and texture and surface objects ---------------===//
//
// The driver describes formats and sampling in other terms than the runtime.
//
//===----------------------------------------------------------------------===//

#include "Driver.h"

#include <algorithm>

using namespace ptx2ir::cuda;

namespace {
struct ChannelType {
  CUarray_format Format;
  int Bits;
  cudaChannelFormatKind Kind;
};
} // namespace

constexpr ChannelType ChannelTypes[] = {
    {CU_AD_FORMAT_UNSIGNED_INT8, 8, cudaChannelFormatKindUnsigned},
    {CU_AD_FORMAT_UNSIGNED_INT16, 16, cudaChannelFormatKindUnsigned},
    {CU_AD_FORMAT_UNSIGNED_INT32, 32, cudaChannelFormatKindUnsigned},
    {CU_AD_FORMAT_SIGNED_INT8, 8, cudaChannelFormatKindSigned},
    {CU_AD_FORMAT_SIGNED_INT16, 16, cudaChannelFormatKindSigned},
    {CU_AD_FORMAT_SIGNED_INT32, 32, cudaChannelFormatKindSigned},
    {CU_AD_FORMAT_HALF, 16, cudaChannelFormatKindFloat},
    {CU_AD_FORMAT_FLOAT, 32, cudaChannelFormatKindFloat}};

static cudaError_t convert(CUarray_format Format, unsigned Channels,
                           cudaChannelFormatDesc &Result) {
  if (!Format || (Channels != 1 && Channels != 2 && Channels != 4))
    return cudaErrorInvalidValue;
  for (auto [Known, Bits, Kind] : ChannelTypes)
    if (Known == Format) {
      int Second = Channels > 1 ? Bits : 0, Rest = Channels > 2 ? Bits : 0;
      return give(&Result,
                  cudaChannelFormatDesc{Bits, Second, Rest, Rest, Kind});
    }
  return cudaErrorNotSupported;
}

static void convert(const cudaChannelFormatDesc &From, CUarray_format &Format,
                    unsigned &Channels) {
  Channels = From.z ? 4 : From.y ? 2 : 1;
  for (auto [Known, Bits, Kind] : ChannelTypes)
    if (Bits == From.x && Kind == From.f)
      Format = Known;
}

/// Runs \p Body with the format and the extent that \p Shape gives.
template <typename Function>
static CUresult withShape(const CUDA_ARRAY3D_DESCRIPTOR *Shape, Function Body) {
  return inContext([&] {
    cudaChannelFormatDesc Format = {};
    if (cudaError_t Error =
            Shape ? convert(Shape->Format, Shape->NumChannels, Format)
                  : cudaErrorInvalidValue)
      return Error;
    return Body(&Format, cudaExtent{Shape->Width, Shape->Height, Shape->Depth});
  });
}

CUresult cuArray3DCreate(CUarray *Result,
                         const CUDA_ARRAY3D_DESCRIPTOR *Shape) {
  return withShape(Shape, [&](const auto *Format, cudaExtent Extent) {
    return cudaMalloc3DArray(counterpart<cudaArray_t *>(Result), Format, Extent,
                             Shape->Flags);
  });
}

CUresult cuArrayCreate(CUarray *Result, const CUDA_ARRAY_DESCRIPTOR *Plane) {
  if (!Plane)
    return cuArray3DCreate(Result, nullptr);
  CUDA_ARRAY3D_DESCRIPTOR Shape = {Plane->Width, Plane->Height, 0,
                                   Plane->Format, Plane->NumChannels};
  return cuArray3DCreate(Result, &Shape);
}

CUresult cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR *Result,
                                CUarray Array) {
  return inContext([&] {
    cudaChannelFormatDesc Format;
    cudaExtent Extent;
    unsigned Flags = 0;
    if (cudaError_t Error = cudaArrayGetInfo(&Format, &Extent, &Flags,
                                             counterpart<cudaArray_t>(Array)))
      return Error;
    CUDA_ARRAY3D_DESCRIPTOR Shape = {.Width = Extent.width,
                                     .Height = Extent.height,
                                     .Depth = Extent.depth,
                                     .Flags = Flags};
    convert(Format, Shape.Format, Shape.NumChannels);
    return give(Result, Shape);
  });
}

CUresult cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR *Result, CUarray Array) {
  CUDA_ARRAY3D_DESCRIPTOR Shape = {};
  if (CUresult Error = cuArray3DGetDescriptor(&Shape, Array))
    return Error;
  CUDA_ARRAY_DESCRIPTOR Plane = {Shape.Width, Shape.Height, Shape.Format,
                                 Shape.NumChannels};
  return toDriver(Shape.Depth ? cudaErrorInvalidValue : give(Result, Plane));
}

CUresult cuArrayDestroy(CUarray Array) {
  return delegate(cudaFreeArray, Array);
}

CUresult cuMipmappedArrayCreate(CUmipmappedArray *Result,
                                const CUDA_ARRAY3D_DESCRIPTOR *Shape,
                                unsigned Levels) {
  return withShape(Shape, [&](const auto *Format, cudaExtent Extent) {
    return cudaMallocMipmappedArray(counterpart<cudaMipmappedArray_t *>(Result),
                                    Format, Extent, Levels, Shape->Flags);
  });
}

CUresult cuMipmappedArrayGetLevel(CUarray *Result, CUmipmappedArray Mipmap,
                                  unsigned Level) {
  return delegate(cudaGetMipmappedArrayLevel, Result, Mipmap, Level);
}

CUresult cuMipmappedArrayDestroy(CUmipmappedArray Mipmap) {
  return delegate(cudaFreeMipmappedArray, Mipmap);
}

CUresult cuDeviceGetTexture1DLinearMaxWidth(size_t *Result, CUarray_format Type,
                                            unsigned Channels,
                                            CUdevice Device) {
  return afterInit([&] {
    cudaChannelFormatDesc Format = {};
    cudaError_t Error = convert(Type, Channels, Format);
    return Error
               ? Error
               : cudaDeviceGetTexture1DLinearMaxWidth(Result, &Format, Device);
  });
}

static cudaError_t convert(const CUDA_RESOURCE_DESC *From,
                           cudaResourceDesc &To) {
  if (!From || From->flags)
    return cudaErrorInvalidValue;
  To.resType = cudaResourceType(From->resType);
  switch (From->resType) {
  case CU_RESOURCE_TYPE_ARRAY:
    return give(&To.res.array.array,
                counterpart<cudaArray_t>(From->res.array.hArray));
  case CU_RESOURCE_TYPE_MIPMAPPED_ARRAY:
    return give(&To.res.mipmap.mipmap, counterpart<cudaMipmappedArray_t>(
                                           From->res.mipmap.hMipmappedArray));
  case CU_RESOURCE_TYPE_LINEAR: {
    auto [Start, Format, Channels, Size] = From->res.linear;
    To.res.linear = {toPointer(Start), {}, Size};
    return convert(Format, Channels, To.res.linear.desc);
  }
  case CU_RESOURCE_TYPE_PITCH2D: {
    auto [Start, Format, Channels, Width, Height, Pitch] = From->res.pitch2D;
    To.res.pitch2D = {toPointer(Start), {}, Width, Height, Pitch};
    return convert(Format, Channels, To.res.pitch2D.desc);
  }
  default:
    return cudaErrorInvalidValue;
  }
}

static CUDA_RESOURCE_DESC convert(const cudaResourceDesc &From) {
  CUDA_RESOURCE_DESC To = {CUresourcetype(From.resType)};
  switch (From.resType) {
  case cudaResourceTypeArray:
    To.res.array = {counterpart<CUarray>(From.res.array.array)};
    break;
  case cudaResourceTypeMipmappedArray:
    To.res.mipmap = {counterpart<CUmipmappedArray>(From.res.mipmap.mipmap)};
    break;
  case cudaResourceTypeLinear: {
    auto [Start, Format, Size] = From.res.linear;
    To.res.linear = {toAddress(Start), {}, 0, Size};
    convert(Format, To.res.linear.format, To.res.linear.numChannels);
    break;
  }
  case cudaResourceTypePitch2D: {
    auto [Start, Format, Width, Height, Pitch] = From.res.pitch2D;
    To.res.pitch2D = {toAddress(Start), {}, 0, Width, Height, Pitch};
    convert(Format, To.res.pitch2D.format, To.res.pitch2D.numChannels);
    break;
  }
  }
  return To;
}

/// Copies the fields that both APIs' descriptions of sampling have.
template <typename To, typename From> static To copySampling(const From &S) {
  To Result = {};
  auto Set = []<typename T>(T &Field, auto Value) { Field = T(Value); };
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    Set(Result.addressMode[Axis], S.addressMode[Axis]);
  Set(Result.filterMode, S.filterMode);
  Set(Result.mipmapFilterMode, S.mipmapFilterMode);
  Result.maxAnisotropy = S.maxAnisotropy;
  Result.mipmapLevelBias = S.mipmapLevelBias;
  Result.minMipmapLevelClamp = S.minMipmapLevelClamp;
  Result.maxMipmapLevelClamp = S.maxMipmapLevelClamp;
  std::ranges::copy(S.borderColor, Result.borderColor);
  return Result;
}

constexpr std::pair<unsigned, int cudaTextureDesc::*> SamplingFlags[] = {
    {CU_TRSF_NORMALIZED_COORDINATES, &cudaTextureDesc::normalizedCoords},
    {CU_TRSF_SRGB, &cudaTextureDesc::sRGB},
    {CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION,
     &cudaTextureDesc::disableTrilinearOptimization},
    {CU_TRSF_SEAMLESS_CUBEMAP, &cudaTextureDesc::seamlessCubemap}};

static cudaError_t convert(const CUDA_TEXTURE_DESC *From, cudaTextureDesc &To) {
  if (!From)
    return cudaErrorInvalidValue;
  To = copySampling<cudaTextureDesc>(*From);
  if (!(From->flags & CU_TRSF_READ_AS_INTEGER))
    To.readMode = cudaReadModeNormalizedFloat;
  unsigned Unknown = From->flags & ~CU_TRSF_READ_AS_INTEGER;
  for (auto [Flag, Field] : SamplingFlags) {
    To.*Field = (From->flags & Flag) != 0;
    Unknown &= ~Flag;
  }
  return require(!Unknown);
}

static CUDA_TEXTURE_DESC convert(const cudaTextureDesc &From) {
  auto To = copySampling<CUDA_TEXTURE_DESC>(From);
  if (From.readMode == cudaReadModeElementType)
    To.flags = CU_TRSF_READ_AS_INTEGER;
  for (auto [Flag, Field] : SamplingFlags)
    To.flags |= From.*Field ? Flag : 0;
  return To;
}

CUresult cuTexObjectCreate(CUtexObject *Result, const CUDA_RESOURCE_DESC *Of,
                           const CUDA_TEXTURE_DESC *How,
                           const CUDA_RESOURCE_VIEW_DESC *View) {
  return inContext([&] {
    cudaResourceDesc Resource = {};
    cudaTextureDesc Sampling = {};
    if (cudaError_t Error = convert(Of, Resource))
      return Error;
    if (cudaError_t Error = convert(How, Sampling))
      return Error;
    if (View)
      return cudaErrorNotSupported;
    cudaError_t Error =
        cudaCreateTextureObject(Result, &Resource, &Sampling, nullptr);
    if (Error != cudaErrorInvalidNormSetting)
      return Error;
    // The driver leaves 32-bit integers as they are, whatever the flags.
    Sampling.readMode = cudaReadModeElementType;
    return cudaCreateTextureObject(Result, &Resource, &Sampling, nullptr);
  });
}

CUresult cuSurfObjectCreate(CUsurfObject *Result,
                            const CUDA_RESOURCE_DESC *Of) {
  return inContext([&] {
    cudaResourceDesc Resource = {};
    cudaError_t Error = convert(Of, Resource);
    return Error ? Error : cudaCreateSurfaceObject(Result, &Resource);
  });
}

CUresult cuTexObjectDestroy(CUtexObject Handle) {
  return delegate(cudaDestroyTextureObject, Handle);
}

CUresult cuSurfObjectDestroy(CUsurfObject Handle) {
  return delegate(cudaDestroySurfaceObject, Handle);
}

template <typename To, typename From>
static CUresult describe(To *Result, cudaError_t (*Get)(From *, CUtexObject),
                         CUtexObject Handle) {
  return inContext([&] {
    From Description;
    cudaError_t Error = Get(&Description, Handle);
    return Error ? Error : give(Result, convert(Description));
  });
}

CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *Result,
                                    CUtexObject Handle) {
  return describe(Result, cudaGetTextureObjectResourceDesc, Handle);
}

CUresult cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC *Result,
                                     CUsurfObject Handle) {
  return describe(Result, cudaGetSurfaceObjectResourceDesc, Handle);
}

CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *Result,
                                   CUtexObject Handle) {
  return describe(Result, cudaGetTextureObjectTextureDesc, Handle);
}
