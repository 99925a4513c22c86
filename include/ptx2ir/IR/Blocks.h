//===- Blocks.h - Copying a part of a function ----------------------------===//

#ifndef PTX2IR_IR_BLOCKS_H
#define PTX2IR_IR_BLOCKS_H

#include "llvm/IR/BasicBlock.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

namespace ptx2ir {

/// Appends a copy of each of \p Blocks to their function, and returns the
/// copies in order. They refer to each other, and nothing branches to them yet.
/// So their phis keep no edge from outside, but for that from \p Before to the
/// first. \p Map then leads from each block and instruction to its copy.
llvm::SmallVector<llvm::BasicBlock *>
copyBlocks(llvm::ArrayRef<llvm::BasicBlock *> Blocks, llvm::StringRef Suffix,
           llvm::ValueToValueMapTy &Map,
           const llvm::BasicBlock *Before = nullptr);

} // namespace ptx2ir

#endif // PTX2IR_IR_BLOCKS_H
