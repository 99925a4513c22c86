//===- Prepare.h - Putting a thread function in the form that Fold needs --===//

#ifndef PTX2IR_LIB_FOLD_PREPARE_H
#define PTX2IR_LIB_FOLD_PREPARE_H

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/IR/Instructions.h"

namespace ptx2ir::fold {

/// Leaves \p Thread with scalar values, two-way branches, and reducible loops
/// in simplified and LCSSA form. Fails if it can't.
llvm::Error prepareThread(llvm::Function &Thread, const FoldOptions &Options,
                          PassRunner &Passes);

/// Leaves no value of a vector type. Fails if a call has one.
llvm::Error splitVectors(llvm::Function &Thread, const FoldOptions &Options,
                         PassRunner &Passes);

/// Runs \p Pipeline, which may reason as though \p Thread had no other lanes.
void simplify(llvm::Function &Thread, const FoldOptions &Options,
              PassRunner &Passes, llvm::StringRef Pipeline);

/// The pointer operands of all accesses to \p Array, if it has no other uses.
std::optional<llvm::SmallVector<llvm::Use *>>
findAccesses(llvm::AllocaInst &Array);

/// Replaces varying indices into small arrays with selects. Returns whether
/// there were any.
bool selectElements(llvm::Function &Thread, const FoldOptions &Options);

/// Copies what follows a division of a flat index, for gangs in one row.
void specializeIndexDivisions(llvm::Function &Thread,
                              const FoldOptions &Options, PassRunner &Passes);

/// Moves the loops that are faster one lane at a time into functions.
llvm::SmallVector<llvm::Function *>
extractSerialLoops(llvm::Function &Thread, const FoldOptions &Options,
                   PassRunner &Passes);
/// Inlines all calls of those, and erases them.
void inlineSerialLoops(llvm::ArrayRef<llvm::Function *> Loops);

/// Makes each alloca an array with a part for each thread of a gang, or of the
/// block if gangs may pause.
llvm::Error expandAllocas(llvm::Function &Thread, const FoldOptions &Options);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_PREPARE_H
