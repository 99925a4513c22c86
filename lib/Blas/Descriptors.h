//===- Descriptors.h - What cuBLASLt's descriptors hold -------------------===//
//
// A program may provide a descriptor's storage, and copy it, so each is a plain
// value within the size of its opaque type. Attributes are kept as they were
// given, and checked when they are used.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_BLAS_DESCRIPTORS_H
#define PTX2IR_LIB_BLAS_DESCRIPTORS_H

#include "Api.h"

#include <cstring>

namespace ptx2ir::blas {

struct Layout {
  cudaDataType Type;
  uint64_t Rows, Columns;
  int64_t Leading;
  int32_t Order = CUBLASLT_ORDER_COL;
  int32_t Batches = 1;
  int64_t BatchStride = 0, PlaneOffset = 0;
  /// 0 for strides, 1 for a list of pointers.
  uint32_t BatchMode = 0;
};

/// The factors that take an 8-bit matrix to the range of float, or back.
struct Scaling {
  const float *Factors = nullptr;
  /// 0 for one factor.
  int32_t Mode = 0;
};

struct Operation {
  cublasComputeType_t Compute;
  cudaDataType ScaleType;
  int32_t PointerMode = CUBLASLT_POINTER_MODE_HOST;
  cublasOperation_t OpA = CUBLAS_OP_N, OpB = CUBLAS_OP_N, OpC = CUBLAS_OP_N;
  cublasFillMode_t Fill = CUBLAS_FILL_MODE_FULL;
  uint32_t Epilogue = CUBLASLT_EPILOGUE_DEFAULT;
  /// -1 for the default.
  int32_t BiasType = -1, AuxType = -1;
  void *Bias = nullptr, *Aux = nullptr;
  int64_t BiasStride = 0, AuxLeading = 0, AuxStride = 0, AlphaStride = 0;
  Scaling ScaleA, ScaleB, ScaleC, ScaleD, ScaleAux, ScaleOut;
  float *MaxD = nullptr, *MaxAux = nullptr;
  // These are hints.
  int32_t SmCountTarget = 0;
  int8_t FastAccumulation = 0;
};

/// The one algorithm needs no workspace or alignment, so it suits any of these.
struct Preference {
  uint32_t SearchMode = CUBLASLT_SEARCH_BEST_FIT;
  uint32_t ReductionSchemes = CUBLASLT_REDUCTION_SCHEME_MASK;
  uint32_t Alignments[4] = {256, 256, 256, 256};
  uint64_t MaxWorkspace = 0, Implementations = -1;
  float MaxWaves = 0;
};

/// Hints, again.
struct Algorithm {
  int32_t Id = 0, SplitCount = 1;
  uint32_t Tile = 0, ReductionScheme = 0, Swizzling = 0, Option = 0, Stages = 0;
  uint16_t InnerShape = 0, ClusterShape = 0;
};

template <typename T, typename Opaque> T contentsOf(const Opaque *Descriptor) {
  T Contents;
  std::memcpy(static_cast<void *>(&Contents), Descriptor, sizeof(T));
  return Contents;
}

/// \p Size is that of the storage, by the headers that the program had.
template <typename Opaque, typename T>
Status initialize(Opaque *Descriptor, size_t Size, const T &Contents) {
  static_assert(sizeof(T) <= sizeof(Opaque));
  if (!Descriptor)
    return Invalid;
  if (Size < sizeof(T))
    return CUBLAS_STATUS_ALLOC_FAILED;
  std::memcpy(Descriptor, &Contents, sizeof(T));
  return Success;
}

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_DESCRIPTORS_H
