//===- Matmul.h - cuBLASLt's product, with its epilogue -------------------===//

#ifndef PTX2IR_LIB_BLAS_MATMUL_H
#define PTX2IR_LIB_BLAS_MATMUL_H

#include "Descriptors.h"
#include "Product.h"

namespace ptx2ir::blas {

/// An epilogue is a set of these, of which the headers name only some.
enum EpilogueStep : uint32_t {
  Relu = CUBLASLT_EPILOGUE_RELU,
  Gelu = CUBLASLT_EPILOGUE_GELU,
  AddBias = CUBLASLT_EPILOGUE_BIAS,
  UseAux = CUBLASLT_EPILOGUE_GELU_AUX ^ Gelu,
  ReluGradient = CUBLASLT_EPILOGUE_DRELU ^ UseAux,
  GeluGradient = CUBLASLT_EPILOGUE_DGELU ^ UseAux,
  SumOfD = CUBLASLT_EPILOGUE_DGELU_BGRAD ^ CUBLASLT_EPILOGUE_DGELU,
  SumOfA = CUBLASLT_EPILOGUE_BGRADA,
  SumOfB = CUBLASLT_EPILOGUE_BGRADB,
  WriteBias = SumOfD | SumOfA | SumOfB
};

/// D = ScaleD epilogue(Alpha ScaleA ScaleB A B + Beta ScaleC C).
struct Matmul {
  Product Factors;
  Matrix C, D;
  cudaDataType ScaleType;
  Scalar Alpha, Beta;
  /// Further factors of the product and of C, which may vary with the row or
  /// column. Here and below, what has no base is absent.
  Matrix AlphaVector, ScaleA, ScaleB, BetaVector, ScaleC;
  Matrix ScaleD, ScaleAux;

  uint32_t Epilogue;
  Matrix Bias;
  /// For ReLU, its elements are bytes that hold a bit for each of 8 rows.
  Matrix Aux;
  /// These get the greatest magnitudes before scaling.
  float *MaxD, *MaxAux;

  void run() const;
};

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_MATMUL_H
