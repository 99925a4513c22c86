//===- MatmulApi.cpp - Checking and submitting cuBLASLt's product ---------===//
//
// There is one algorithm. A heuristic offers it for whatever cublasLtMatmul
// would accept.
//
//===----------------------------------------------------------------------===//

#include "Matmul.h"

using namespace ptx2ir::blas;

// Older headers lack these.
constexpr uint32_t ListOfPointers = 1;
constexpr int32_t OuterVectorScaling = 3;

static bool isFloat8(cudaDataType Type) {
  return Type == CUDA_R_8F_E4M3 || Type == CUDA_R_8F_E5M2;
}

static bool isWideFloat(cudaDataType Type) {
  return Type == CUDA_R_16F || Type == CUDA_R_16BF || Type == CUDA_R_32F ||
         Type == CUDA_R_64F;
}

static Matrix matrixOf(const Layout &L, const void *Base) {
  Matrix Result = L.BatchMode == ListOfPointers
                      ? listed(Base, L.Type, L.Leading)
                      : strided(Base, L.Type, L.Leading, L.BatchStride);
  return L.Order == CUBLASLT_ORDER_ROW ? Result.transposed() : Result;
}

/// A factor for all elements, or for each row.
static Matrix matrixOf(const Scaling &S) {
  return vectorAt(S.Factors, 1, S.Mode == OuterVectorScaling);
}

namespace {
/// All of a call but its pointers.
class Problem {
public:
  Problem(cublasLtMatmulDesc_t Op, cublasLtMatrixLayout_t A,
          cublasLtMatrixLayout_t B, cublasLtMatrixLayout_t C,
          cublasLtMatrixLayout_t D)
      : Op(contentsOf<Operation>(Op)), A(contentsOf<Layout>(A)),
        B(contentsOf<Layout>(B)), C(contentsOf<Layout>(C ? C : D)),
        D(contentsOf<Layout>(D)) {}

  Status check() const;
  Status submitTo(cudaStream_t Stream, const void *Alpha, const void *DataA,
                  const void *DataB, const void *Beta, const void *DataC,
                  void *DataD) const;

private:
  bool has(uint32_t Steps) const { return Op.Epilogue & Steps; }
  int64_t depth() const { return Op.OpA == CUBLAS_OP_N ? A.Columns : A.Rows; }
  cudaDataType biasType() const;
  cudaDataType auxType() const {
    return Op.AuxType == -1 ? D.Type : cudaDataType(Op.AuxType);
  }
  Status checkLayouts() const;
  bool hasSupportedTypes() const;
  Status checkScaling() const;
  Status checkEpilogue() const;

  Operation Op;
  Layout A, B, C, D;
};
} // namespace

Status Problem::checkLayouts() const {
  for (const Layout *L : {&A, &B, &C, &D}) {
    bool IsByRows = L->Order == CUBLASLT_ORDER_ROW;
    if ((!IsByRows && L->Order != CUBLASLT_ORDER_COL) || L->PlaneOffset ||
        L->BatchMode > ListOfPointers || L->Leading < 0)
      return Unsupported;
    bool Repeats = L == &C && !L->Leading;
    if (int64_t(L->Rows | L->Columns) < 0 || L->Batches < 0 ||
        L->Batches != D.Batches ||
        (!Repeats && uint64_t(L->Leading) < (IsByRows ? L->Columns : L->Rows)))
      return Invalid;
  }
  auto HasSizes = [](const Layout &L, cublasOperation_t Applied, uint64_t Rows,
                     uint64_t Columns) {
    if (Applied != CUBLAS_OP_N)
      std::swap(Rows, Columns);
    return isValid(Applied) && L.Rows == Rows && L.Columns == Columns;
  };
  if (Op.OpC != CUBLAS_OP_N || Op.Fill != CUBLAS_FILL_MODE_FULL ||
      C.Order != D.Order)
    return Unsupported;
  return HasSizes(A, Op.OpA, D.Rows, depth()) &&
                 HasSizes(B, Op.OpB, depth(), D.Columns) &&
                 HasSizes(C, Op.OpC, D.Rows, D.Columns)
             ? Success
             : Invalid;
}

bool Problem::hasSupportedTypes() const {
  if (isFloat8(A.Type) && isFloat8(B.Type)) {
    bool HasE5M2 = A.Type != B.Type;
    bool CanNarrow =
        sizeOf(C.Type) == 2 &&
        (D.Type == CUDA_R_8F_E4M3 || (D.Type == CUDA_R_8F_E5M2 && HasE5M2));
    // C may have the types that it would for factors of its own type.
    return (HasE5M2 || A.Type == CUDA_R_8F_E4M3) &&
           Op.ScaleType == CUDA_R_32F &&
           scaleTypeOf(Op.Compute, C.Type, C.Type) == CUDA_R_32F &&
           (D.Type == C.Type || CanNarrow);
  }
  if (A.Type != B.Type || C.Type != D.Type)
    return false;
  if (D.Type == CUDA_R_8I)
    return Op.ScaleType == CUDA_R_32F &&
           scaleTypeOf(Op.Compute, A.Type, CUDA_R_32I);
  return scaleTypeOf(Op.Compute, A.Type, D.Type) == Op.ScaleType;
}

Status Problem::checkScaling() const {
  if (Op.PointerMode < CUBLASLT_POINTER_MODE_HOST ||
      Op.PointerMode > CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST)
    return Invalid;
  if (Op.AlphaStride &&
      Op.PointerMode != CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST)
    return Unsupported;
  bool IsOuter = Op.ScaleA.Mode == OuterVectorScaling;
  if ((Op.ScaleA.Mode && !IsOuter) || Op.ScaleB.Mode != Op.ScaleA.Mode ||
      Op.ScaleC.Mode || Op.ScaleD.Mode || Op.ScaleAux.Mode ||
      Op.ScaleOut.Mode || Op.ScaleOut.Factors ||
      (IsOuter && (isFloat8(D.Type) || D.Batches > 1)))
    return Unsupported;
  bool WritesAux = has(Gelu) && has(UseAux);
  if ((!isFloat8(A.Type) && (Op.ScaleA.Factors || Op.ScaleB.Factors ||
                             Op.ScaleC.Factors || Op.MaxD || Op.MaxAux)) ||
      (Op.ScaleD.Factors && !isFloat8(D.Type)) || (Op.MaxAux && !WritesAux) ||
      (Op.ScaleAux.Factors && !(WritesAux && isFloat8(auxType()))))
    return Invalid;
  return Success;
}

cudaDataType Problem::biasType() const {
  if (Op.BiasType != -1)
    return cudaDataType(Op.BiasType);
  if (!isFloat8(A.Type))
    return D.Type;
  return C.Type == CUDA_R_16F ? CUDA_R_16F : CUDA_R_16BF;
}

static bool isEpilogue(uint32_t Steps) {
  for (uint32_t Activation : {Relu, Gelu})
    if ((Steps & ~(AddBias | UseAux)) == Activation)
      return true;
  for (uint32_t Gradient : {ReluGradient, GeluGradient})
    if ((Steps & ~SumOfD) == (Gradient | UseAux))
      return true;
  return Steps == AddBias || Steps == SumOfA || Steps == SumOfB;
}

Status Problem::checkEpilogue() const {
  if (Op.Epilogue == CUBLASLT_EPILOGUE_DEFAULT)
    return Success;
  if (!isEpilogue(Op.Epilogue))
    return Invalid;
  // What an 8-bit matrix's scale does to a gradient isn't documented.
  if (!(isWideFloat(A.Type) || isFloat8(A.Type)) ||
      D.Order != CUBLASLT_ORDER_COL ||
      (has(AddBias | WriteBias) && !isWideFloat(biasType())) ||
      (has(SumOfA | SumOfB) && isFloat8(A.Type)) ||
      (has(GeluGradient) && isFloat8(auxType())) ||
      (has(WriteBias) && D.Batches > 1 && !Op.BiasStride))
    return Unsupported;
  if (!has(UseAux))
    return Success;
  bool IsMask = has(Relu | ReluGradient);
  if (!IsMask && !isWideFloat(auxType()) && !isFloat8(auxType()))
    return Invalid;
  int64_t Unit = IsMask ? 128 : 8;
  return Op.AuxLeading < int64_t(D.Rows) || Op.AuxLeading % Unit ||
                 Op.AuxStride % Unit
             ? Invalid
             : Success;
}

Status Problem::check() const {
  if (Status Result = checkLayouts())
    return Result;
  if (!hasSupportedTypes())
    return Unsupported;
  if (Status Result = checkEpilogue())
    return Result;
  return checkScaling();
}

Status Problem::submitTo(cudaStream_t Stream, const void *Alpha,
                         const void *DataA, const void *DataB, const void *Beta,
                         const void *DataC, void *DataD) const {
  if (!D.Rows || !D.Columns || !D.Batches)
    return Success;
  bool IsOnHost = Op.PointerMode != CUBLASLT_POINTER_MODE_DEVICE;
  Matmul Call = {
      .Factors = {matrixOf(A, DataA).applying(Op.OpA),
                  matrixOf(B, DataB).applying(Op.OpB), int64_t(D.Rows),
                  int64_t(D.Columns), depth(), D.Batches},
      .C = matrixOf(C, DataC),
      .D = matrixOf(D, DataD),
      .ScaleType = Op.ScaleType,
      .Alpha = Scalar::constant(1),
      .Beta = Scalar::constant(1),
      .ScaleA = matrixOf(Op.ScaleA),
      .ScaleB = matrixOf(Op.ScaleB).transposed(),
      .ScaleC = matrixOf(Op.ScaleC),
      .ScaleD = matrixOf(Op.ScaleD),
      .ScaleAux = matrixOf(Op.ScaleAux),
      .Epilogue = Op.Epilogue,
      .Bias = strided(Op.Bias, biasType(), 0, Op.BiasStride),
      .Aux =
          has(Relu | ReluGradient)
              ? strided(Op.Aux, CUDA_R_8I, Op.AuxLeading / 8, Op.AuxStride / 8)
              : strided(Op.Aux, auxType(), Op.AuxLeading, Op.AuxStride),
      .MaxD = Op.MaxD,
      .MaxAux = Op.MaxAux};
  if (Op.PointerMode >= CUBLASLT_POINTER_MODE_DEVICE_VECTOR)
    Call.AlphaVector = strided(Alpha, Op.ScaleType, 0, Op.AlphaStride);
  else
    Call.Alpha = {Alpha, Op.ScaleType, IsOnHost};
  if (Op.PointerMode == CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO)
    Call.Beta = Scalar::constant(0);
  else if (Op.PointerMode == CUBLASLT_POINTER_MODE_DEVICE_VECTOR && Beta)
    Call.BetaVector = strided(Beta, Op.ScaleType);
  else
    Call.Beta = {Beta, Op.ScaleType, IsOnHost};

  bool ReadsFactors = Call.Alpha.isKnownNonzero() || has(SumOfA | SumOfB);
  if (!Alpha || !Call.Beta || !DataD ||
      (depth() && ReadsFactors && (!DataA || !DataB)) ||
      (Call.Beta.isKnownNonzero() && !DataC) ||
      (has(AddBias | WriteBias) && !Op.Bias) || (has(UseAux) && !Op.Aux))
    return Invalid;
  return submit(Stream, [Call] { Call.run(); });
}

static Status check(cublasLtHandle_t Handle, cublasLtMatmulDesc_t Op,
                    cublasLtMatrixLayout_t A, cublasLtMatrixLayout_t B,
                    cublasLtMatrixLayout_t C, cublasLtMatrixLayout_t D) {
  if (!Handle)
    return NoHandle;
  return Op && A && B && D ? Problem(Op, A, B, C, D).check() : Invalid;
}

EXPORT cublasLtMatmul(cublasLtHandle_t Handle, cublasLtMatmulDesc_t Op,
                      const void *Alpha, const void *DataA,
                      cublasLtMatrixLayout_t A, const void *DataB,
                      cublasLtMatrixLayout_t B, const void *Beta,
                      const void *DataC, cublasLtMatrixLayout_t C, void *DataD,
                      cublasLtMatrixLayout_t D, const cublasLtMatmulAlgo_t *,
                      void *, size_t, cudaStream_t Stream) {
  if (Status Result = check(Handle, Op, A, B, C, D))
    return Result;
  return Problem(Op, A, B, C, D)
      .submitTo(Stream, Alpha, DataA, DataB, Beta, DataC, DataD);
}

EXPORT cublasLtMatmulAlgoCheck(cublasLtHandle_t Handle, cublasLtMatmulDesc_t Op,
                               cublasLtMatrixLayout_t A,
                               cublasLtMatrixLayout_t B,
                               cublasLtMatrixLayout_t C,
                               cublasLtMatrixLayout_t D,
                               const cublasLtMatmulAlgo_t *Chosen,
                               cublasLtMatmulHeuristicResult_t *Result) {
  if (!Chosen || !Result)
    return Invalid;
  Result->workspaceSize = 0;
  Result->wavesCount = 1;
  return Result->state = check(Handle, Op, A, B, C, D);
}

EXPORT cublasLtMatmulAlgoGetHeuristic(
    cublasLtHandle_t Handle, cublasLtMatmulDesc_t Op, cublasLtMatrixLayout_t A,
    cublasLtMatrixLayout_t B, cublasLtMatrixLayout_t C,
    cublasLtMatrixLayout_t D, cublasLtMatmulPreference_t Preferred, int Wanted,
    cublasLtMatmulHeuristicResult_t Results[], int *Count) {
  if (!Preferred || Wanted <= 0 || !Results || !Count)
    return Invalid;
  std::fill_n(Results, Wanted,
              cublasLtMatmulHeuristicResult_t{.state = Unsupported});
  initialize(&Results->algo, sizeof Results->algo, Algorithm());
  Status Result =
      cublasLtMatmulAlgoCheck(Handle, Op, A, B, C, D, &Results->algo, Results);
  *Count = Result == Success;
  return Result;
}

EXPORT cublasLtMatmulAlgoGetIds(cublasLtHandle_t Handle, cublasComputeType_t,
                                cudaDataType, cudaDataType, cudaDataType,
                                cudaDataType, cudaDataType, int Wanted,
                                int Ids[], int *Count) {
  if (!Handle)
    return NoHandle;
  return Wanted <= 0 || give(Ids, Algorithm().Id) ? Invalid : give(Count, 1);
}

EXPORT cublasLtMatmulAlgoInit(cublasLtHandle_t Handle, cublasComputeType_t,
                              cudaDataType, cudaDataType, cudaDataType,
                              cudaDataType, cudaDataType, int Id,
                              cublasLtMatmulAlgo_t *Result) {
  if (!Handle)
    return NoHandle;
  // Programs keep the numbers that they found on a GPU.
  return Id < 0 ? Invalid : initialize(Result, sizeof *Result, Algorithm{Id});
}
