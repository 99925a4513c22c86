//===- Operands.h - Telling PTX2IR_CHECK what work reads and writes -------===//
//
// The work itself calls these, as a list of pointers or a factor of zero may be
// known only by then. They do nothing unless the program is being checked.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_BLAS_OPERANDS_H
#define PTX2IR_LIB_BLAS_OPERANDS_H

#include "Matrix.h"

namespace ptx2ir::blas {

/// These pass over a matrix that has no base.
void noteRead(const Matrix &M, int64_t Rows, int64_t Columns = 1,
              int64_t Batches = 1);
void noteWritten(const Matrix &M, int64_t Rows, int64_t Columns = 1,
                 int64_t Batches = 1);

/// For scalars, which may be on the host, or absent.
void noteResult(const void *Start, size_t Size);

} // namespace ptx2ir::blas

#endif // PTX2IR_LIB_BLAS_OPERANDS_H
