//===- Descriptors.cpp - cuBLASLt's descriptors and their attributes ------===//

#include "Descriptors.h"

#include <cstring>
#include <span>

using namespace ptx2ir::blas;

/// The bytes of an attribute. There are none for one that isn't supported.
using Field = std::span<std::byte>;

#define FIELD(Attribute, Member)                                               \
  case CUBLASLT_##Attribute:                                                   \
    return std::as_writable_bytes(std::span(&Contents.Member, 1));

static Field find(Layout &Contents, cublasLtMatrixLayoutAttribute_t Attribute) {
  switch (Attribute) {
    FIELD(MATRIX_LAYOUT_TYPE, Type)
    FIELD(MATRIX_LAYOUT_ORDER, Order)
    FIELD(MATRIX_LAYOUT_ROWS, Rows)
    FIELD(MATRIX_LAYOUT_COLS, Columns)
    FIELD(MATRIX_LAYOUT_LD, Leading)
    FIELD(MATRIX_LAYOUT_BATCH_COUNT, Batches)
    FIELD(MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, BatchStride)
    FIELD(MATRIX_LAYOUT_PLANE_OFFSET, PlaneOffset)
#if CUBLAS_VERSION >= 120900
    FIELD(MATRIX_LAYOUT_BATCH_MODE, BatchMode)
#endif
  default:
    return {};
  }
}

static Field find(Operation &Contents,
                  cublasLtMatmulDescAttributes_t Attribute) {
  switch (Attribute) {
    FIELD(MATMUL_DESC_COMPUTE_TYPE, Compute)
    FIELD(MATMUL_DESC_SCALE_TYPE, ScaleType)
    FIELD(MATMUL_DESC_POINTER_MODE, PointerMode)
    FIELD(MATMUL_DESC_TRANSA, OpA)
    FIELD(MATMUL_DESC_TRANSB, OpB)
    FIELD(MATMUL_DESC_TRANSC, OpC)
    FIELD(MATMUL_DESC_FILL_MODE, Fill)
    FIELD(MATMUL_DESC_EPILOGUE, Epilogue)
    FIELD(MATMUL_DESC_BIAS_POINTER, Bias)
    FIELD(MATMUL_DESC_BIAS_BATCH_STRIDE, BiasStride)
    FIELD(MATMUL_DESC_BIAS_DATA_TYPE, BiasType)
    FIELD(MATMUL_DESC_EPILOGUE_AUX_POINTER, Aux)
    FIELD(MATMUL_DESC_EPILOGUE_AUX_LD, AuxLeading)
    FIELD(MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, AuxStride)
    FIELD(MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, AuxType)
    FIELD(MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER, ScaleAux.Factors)
    FIELD(MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER, MaxAux)
    FIELD(MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE, AlphaStride)
    FIELD(MATMUL_DESC_SM_COUNT_TARGET, SmCountTarget)
    FIELD(MATMUL_DESC_A_SCALE_POINTER, ScaleA.Factors)
    FIELD(MATMUL_DESC_B_SCALE_POINTER, ScaleB.Factors)
    FIELD(MATMUL_DESC_C_SCALE_POINTER, ScaleC.Factors)
    FIELD(MATMUL_DESC_D_SCALE_POINTER, ScaleD.Factors)
    FIELD(MATMUL_DESC_AMAX_D_POINTER, MaxD)
    FIELD(MATMUL_DESC_FAST_ACCUM, FastAccumulation)
#if CUBLAS_VERSION >= 120800
    FIELD(MATMUL_DESC_A_SCALE_MODE, ScaleA.Mode)
    FIELD(MATMUL_DESC_B_SCALE_MODE, ScaleB.Mode)
    FIELD(MATMUL_DESC_C_SCALE_MODE, ScaleC.Mode)
    FIELD(MATMUL_DESC_D_SCALE_MODE, ScaleD.Mode)
    FIELD(MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE, ScaleAux.Mode)
    FIELD(MATMUL_DESC_D_OUT_SCALE_POINTER, ScaleOut.Factors)
    FIELD(MATMUL_DESC_D_OUT_SCALE_MODE, ScaleOut.Mode)
#endif
  default:
    return {};
  }
}

static Field find(Preference &Contents,
                  cublasLtMatmulPreferenceAttributes_t Attribute) {
  switch (Attribute) {
    FIELD(MATMUL_PREF_SEARCH_MODE, SearchMode)
    FIELD(MATMUL_PREF_MAX_WORKSPACE_BYTES, MaxWorkspace)
    FIELD(MATMUL_PREF_REDUCTION_SCHEME_MASK, ReductionSchemes)
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, Alignments[0])
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, Alignments[1])
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, Alignments[2])
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, Alignments[3])
    FIELD(MATMUL_PREF_MAX_WAVES_COUNT, MaxWaves)
    FIELD(MATMUL_PREF_IMPL_MASK, Implementations)
  default:
    return {};
  }
}

static Field find(Algorithm &Contents,
                  cublasLtMatmulAlgoConfigAttributes_t Attribute) {
  switch (Attribute) {
    FIELD(ALGO_CONFIG_ID, Id)
    FIELD(ALGO_CONFIG_TILE_ID, Tile)
    FIELD(ALGO_CONFIG_SPLITK_NUM, SplitCount)
    FIELD(ALGO_CONFIG_REDUCTION_SCHEME, ReductionScheme)
    FIELD(ALGO_CONFIG_CTA_SWIZZLING, Swizzling)
    FIELD(ALGO_CONFIG_CUSTOM_OPTION, Option)
    FIELD(ALGO_CONFIG_STAGES_ID, Stages)
    FIELD(ALGO_CONFIG_INNER_SHAPE_ID, InnerShape)
    FIELD(ALGO_CONFIG_CLUSTER_SHAPE_ID, ClusterShape)
  default:
    return {};
  }
}

template <typename T, typename Opaque, typename Name>
static Status set(Opaque *Descriptor, Name Attribute, const void *Value,
                  size_t Size) {
  if (!Descriptor || !Value)
    return Invalid;
  T Contents = contentsOf<T>(Descriptor);
  Field Bytes = find(Contents, Attribute);
  if (Bytes.empty())
    return Unsupported;
  if (Size != Bytes.size())
    return Invalid;
  std::memcpy(Bytes.data(), Value, Size);
  return initialize(Descriptor, sizeof(Opaque), Contents);
}

/// A \p Size of 0 asks for the size.
template <typename T, typename Opaque, typename Name>
static Status get(const Opaque *Descriptor, Name Attribute, void *Value,
                  size_t Size, size_t *Written) {
  if (!Descriptor || (Size ? !Value : !Written))
    return Invalid;
  T Contents = contentsOf<T>(Descriptor);
  Field Bytes = find(Contents, Attribute);
  if (Bytes.empty())
    return Unsupported;
  if (Size && Size != Bytes.size())
    return Invalid;
  std::copy_n(Bytes.data(), Size, static_cast<std::byte *>(Value));
  give(Written, Bytes.size());
  return Success;
}

template <typename Opaque, typename T>
static Status create(Opaque **Result, const T &Contents) {
  return Result ? initialize(*Result = new Opaque(), sizeof(Opaque), Contents)
                : Invalid;
}

/// After the initial contents come the parameters that they are made from.
#define DESCRIPTOR(Name, T, Attributes, Contents, ...)                         \
  EXPORT cublasLt##Name##SetAttribute(cublasLt##Name##_t Descriptor,           \
                                      cublasLt##Name##Attributes Which,        \
                                      const void *Value, size_t Size) {        \
    return set<T>(Descriptor, Which, Value, Size);                             \
  }                                                                            \
  EXPORT cublasLt##Name##GetAttribute(                                         \
      cublasLt##Name##_t Descriptor, cublasLt##Name##Attributes Which,         \
      void *Value, size_t Size, size_t *Written) {                             \
    return get<T>(Descriptor, Which, Value, Size, Written);                    \
  }                                                                            \
  EXPORT cublasLt##Name##Init_internal(                                        \
      cublasLt##Name##_t Descriptor, size_t Size __VA_OPT__(, ) __VA_ARGS__) { \
    return initialize(Descriptor, Size, Contents);                             \
  }                                                                            \
  EXPORT cublasLt##Name##Create(cublasLt##Name##_t *Result __VA_OPT__(, )      \
                                    __VA_ARGS__) {                             \
    return create(Result, Contents);                                           \
  }                                                                            \
  EXPORT cublasLt##Name##Destroy(cublasLt##Name##_t Descriptor) {              \
    delete Descriptor;                                                         \
    return Success;                                                            \
  }
DESCRIPTOR(MatrixLayout, Layout, Attribute_t,
           (Layout{Type, Rows, Columns, Leading}), cudaDataType Type,
           uint64_t Rows, uint64_t Columns, int64_t Leading)
DESCRIPTOR(MatmulDesc, Operation, Attributes_t, (Operation{Compute, ScaleType}),
           cublasComputeType_t Compute, cudaDataType ScaleType)
DESCRIPTOR(MatmulPreference, Preference, Attributes_t, Preference())

EXPORT
cublasLtMatmulAlgoConfigSetAttribute(cublasLtMatmulAlgo_t *Descriptor,
                                     cublasLtMatmulAlgoConfigAttributes_t Which,
                                     const void *Value, size_t Size) {
  return Which == CUBLASLT_ALGO_CONFIG_ID
             ? Invalid
             : set<Algorithm>(Descriptor, Which, Value, Size);
}

EXPORT
cublasLtMatmulAlgoConfigGetAttribute(const cublasLtMatmulAlgo_t *Descriptor,
                                     cublasLtMatmulAlgoConfigAttributes_t Which,
                                     void *Value, size_t Size,
                                     size_t *Written) {
  return get<Algorithm>(Descriptor, Which, Value, Size, Written);
}
