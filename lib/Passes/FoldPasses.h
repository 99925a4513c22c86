//===- FoldPasses.h - The steps of Fold, one at a time --------------------===//
//
// A target gives Fold its options. Here they come from a pass's parameters and
// the machine, and each function of a module is taken for a thread function.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_PASSES_FOLDPASSES_H
#define PTX2IR_LIB_PASSES_FOLDPASSES_H

#include "ptx2ir/IR/PassRunner.h"

namespace ptx2ir::fold {

llvm::Error splitVectorsPass(llvm::Function &Thread, const PassContext &);
llvm::Error preparePass(llvm::Function &Thread, const PassContext &);
llvm::Error indexDivisionsPass(llvm::Function &Thread, const PassContext &);
llvm::Error expandAllocasPass(llvm::Function &Thread, const PassContext &);
llvm::Error settlePass(llvm::Function &Thread, const PassContext &);
llvm::Error printShapesPass(llvm::Function &Thread, const PassContext &);
llvm::Error printLockstepPass(llvm::Function &Thread, const PassContext &);
llvm::Error linearizePass(llvm::Module &M, const PassContext &);
llvm::Error schedulePass(llvm::Module &M, const PassContext &);
llvm::Error foldPass(llvm::Module &M, const PassContext &);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_PASSES_FOLDPASSES_H
