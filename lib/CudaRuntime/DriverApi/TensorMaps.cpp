//===- TensorMaps.cpp - The driver's encoders of tensor maps --------------===//

#include "ptx2ir/tensor_map.h"

#include <cuda.h>

#include <algorithm>
#include <cstdio>

using Config = ptx2ir_tensor_map_config;

namespace {
/// The arguments that all encoders have.
struct Tensor {
  unsigned Type, Rank;
  void *Address;
  const cuuint64_t *Dims, *Strides;
  const cuuint32_t *ElementStrides;
  unsigned Interleave, Swizzle, Promotion, Fill;
};
} // namespace

/// All rules have one error code, so this says which is \p Broken, if any.
static CUresult conclude(const char *Function, const char *Broken) {
  if (!Broken)
    return CUDA_SUCCESS;
  std::fprintf(stderr, "ptx2ir: %s: %s\n", Function, Broken);
  return CUDA_ERROR_INVALID_VALUE;
}

/// The driver has the same numbers, but for these three.
static unsigned convertType(unsigned Type) {
  switch (Type) {
  case CU_TENSOR_MAP_DATA_TYPE_FLOAT64:
    return PTX2IR_TENSOR_F64;
  case CU_TENSOR_MAP_DATA_TYPE_BFLOAT16:
    return PTX2IR_TENSOR_BF16;
  case CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ:
    return PTX2IR_TENSOR_F32_FTZ;
  default:
    return Type;
  }
}

/// \p SetBox gets a valid rank, and returns false if an array is null.
template <typename Function>
static const char *encode(CUtensorMap *Map, const Tensor &T, Function SetBox) {
  // These are checked here, as a C++ enumeration can't hold any number.
  if (T.Type > PTX2IR_TENSOR_B6_PADDED ||
      T.Interleave > PTX2IR_INTERLEAVE_32B ||
      T.Swizzle > PTX2IR_SWIZZLE_128B_ATOM_64B || T.Fill > PTX2IR_FILL_NAN)
    return "the type, interleave, swizzle or fill is unknown";
  if (T.Rank < 1 || T.Rank > PTX2IR_MAX_RANK)
    return "the rank must be 1 to 5";
  Config C = {.size = sizeof(C),
              .type = ptx2ir_tensor_type(convertType(T.Type)),
              .rank = T.Rank,
              .address = T.Address,
              .interleave = ptx2ir_interleave(T.Interleave),
              .swizzle = ptx2ir_swizzle(T.Swizzle),
              .fill = ptx2ir_fill(T.Fill),
              .l2_promotion = T.Promotion};
  if (!T.Dims || (!T.Strides && T.Rank > 1) || !T.ElementStrides || !SetBox(C))
    return "an array is null";
  if (std::count(T.ElementStrides, T.ElementStrides + T.Rank, 0))
    return "each element stride must be 1 to 8";
  std::copy_n(T.Dims, T.Rank, C.dims);
  std::copy_n(T.Strides, T.Rank - 1, C.strides);
  std::copy_n(T.ElementStrides, T.Rank, C.element_strides);
  return ptx2ir_encode_tensor_map(reinterpret_cast<ptx2ir_tensor_map *>(Map),
                                  &C);
}

CUresult cuTensorMapEncodeTiled(
    CUtensorMap *Map, CUtensorMapDataType Type, cuuint32_t Rank, void *Address,
    const cuuint64_t *Dims, const cuuint64_t *Strides, const cuuint32_t *Box,
    const cuuint32_t *ElementStrides, CUtensorMapInterleave Interleave,
    CUtensorMapSwizzle Swizzle, CUtensorMapL2promotion Promotion,
    CUtensorMapFloatOOBfill Fill) {
  Tensor T = {Type,           Rank,       Address, Dims,      Strides,
              ElementStrides, Interleave, Swizzle, Promotion, Fill};
  return conclude(__func__, encode(Map, T, [&](Config &C) {
                    return Box && std::copy_n(Box, Rank, C.box);
                  }));
}

/// The corners are W, H and D, like the dimensions, as CUTLASS passes them.
CUresult cuTensorMapEncodeIm2col(
    CUtensorMap *Map, CUtensorMapDataType Type, cuuint32_t Rank, void *Address,
    const cuuint64_t *Dims, const cuuint64_t *Strides, const int *Lower,
    const int *Upper, cuuint32_t Channels, cuuint32_t Pixels,
    const cuuint32_t *ElementStrides, CUtensorMapInterleave Interleave,
    CUtensorMapSwizzle Swizzle, CUtensorMapL2promotion Promotion,
    CUtensorMapFloatOOBfill Fill) {
  Tensor T = {Type,           Rank,       Address, Dims,      Strides,
              ElementStrides, Interleave, Swizzle, Promotion, Fill};
  auto SetBox = [&](Config &C) {
    if (!Lower || !Upper)
      return false;
    C.kind = PTX2IR_MAP_IM2COL;
    C.box[0] = Channels;
    C.box[1] = Pixels;
    std::copy_n(Lower, int(Rank) - 2, C.lower_corner);
    std::copy_n(Upper, int(Rank) - 2, C.upper_corner);
    return true;
  };
  return conclude(__func__, encode(Map, T, SetBox));
}

#if CUDA_VERSION >= 12080
CUresult cuTensorMapEncodeIm2colWide(
    CUtensorMap *Map, CUtensorMapDataType Type, cuuint32_t Rank, void *Address,
    const cuuint64_t *Dims, const cuuint64_t *Strides, int Lower, int Upper,
    cuuint32_t Channels, cuuint32_t Pixels, const cuuint32_t *ElementStrides,
    CUtensorMapInterleave Interleave, CUtensorMapIm2ColWideMode Mode,
    CUtensorMapSwizzle Swizzle, CUtensorMapL2promotion Promotion,
    CUtensorMapFloatOOBfill Fill) {
  if (unsigned(Mode) > CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128)
    return conclude(__func__, "the mode is unknown");
  // The ISA has this swizzle for such a copy, but the driver doesn't.
  if (Swizzle == CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B)
    return conclude(__func__, "the swizzle can't have atoms of 64 bytes");
  Tensor T = {Type,           Rank,       Address, Dims,      Strides,
              ElementStrides, Interleave, Swizzle, Promotion, Fill};
  auto SetBox = [&](Config &C) {
    C.kind = PTX2IR_MAP_IM2COL_WIDE;
    C.box[0] = Channels;
    C.box[1] = Mode == CU_TENSOR_MAP_IM2COL_WIDE_MODE_W ? Pixels : 128;
    C.lower_corner[0] = Lower;
    C.upper_corner[0] = Upper;
    return true;
  };
  return conclude(__func__, encode(Map, T, SetBox));
}
#endif

CUresult cuTensorMapReplaceAddress(CUtensorMap *Map, void *Address) {
  return conclude(__func__,
                  ptx2ir_replace_tensor_address(
                      reinterpret_cast<ptx2ir_tensor_map *>(Map), Address));
}
