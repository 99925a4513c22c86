//===- Operands.cpp - Telling PTX2IR_CHECK what work reads and writes -----===//

#include "Operands.h"

#include "ptx2ir/Runtime/libraries.h"

#include <utility>

namespace ptx2ir::blas {

static void note(const Matrix &M, int64_t Rows, int64_t Columns,
                 int64_t Batches, unsigned Flags) {
  if (!M.Base || !Rows || !Columns || !ptx2ir_cuda_is_checked_call())
    return;
  if (M.RowStep != 1 && M.ColumnStep == 1)
    return note(M.transposed(), Columns, Rows, Batches, Flags);
  if (M.IsListed)
    ptx2ir_cuda_note_operand(M.Base, Batches * sizeof(void *), /*flags=*/0);
  // A step of 0 repeats, and elements that touch make one run.
  Rows = M.RowStep ? Rows : 1;
  Columns = M.ColumnStep ? Columns : 1;
  Batches = M.BatchStep || M.IsListed ? Batches : 1;
  if (M.RowStep == 1 && M.ColumnStep == Rows)
    Rows *= std::exchange(Columns, 1);
  int64_t Run = M.RowStep == 1 ? Rows : 1;
  for (Place P; P.Batch < Batches; ++P.Batch)
    for (P.Column = 0; P.Column < Columns; ++P.Column)
      for (P.Row = 0; P.Row < Rows; P.Row += Run)
        ptx2ir_cuda_note_operand(M.at(P), Run * sizeOf(M.Type), Flags);
}

void noteRead(const Matrix &M, int64_t Rows, int64_t Columns, int64_t Batches) {
  note(M, Rows, Columns, Batches, /*Flags=*/0);
}

void noteWritten(const Matrix &M, int64_t Rows, int64_t Columns,
                 int64_t Batches) {
  note(M, Rows, Columns, Batches, PTX2IR_OPERAND_WRITTEN);
}

void noteResult(const void *Start, size_t Size) {
  if (Start)
    ptx2ir_cuda_note_operand(Start, Size,
                             PTX2IR_OPERAND_WRITTEN | PTX2IR_OPERAND_ANYWHERE);
}

} // namespace ptx2ir::blas
