//===- Interleave.h - Between records and a vector for each field ---------===//

#ifndef PTX2IR_LIB_FOLD_INTERLEAVE_H
#define PTX2IR_LIB_FOLD_INTERLEAVE_H

#include "GangBuilder.h"

namespace ptx2ir::fold {

/// Makes one long vector of each lane's fields in turn.
llvm::Value *makeRecords(GangBuilder &B, llvm::ArrayRef<llvm::Value *> Fields,
                         unsigned RegisterBits);
llvm::SmallVector<llvm::Value *, 4>
takeFields(GangBuilder &B, llvm::Value *Records, unsigned RegisterBits);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_INTERLEAVE_H
