//===- CodeSize.h - How much machine code some IR becomes -----------------===//

#ifndef PTX2IR_IR_CODESIZE_H
#define PTX2IR_IR_CODESIZE_H

#include <cstdint>

namespace llvm {
class BasicBlock;
class Function;
class Instruction;
} // namespace llvm

namespace ptx2ir {

/// Roughly how many of a CPU's instructions it takes. The time that LLVM needs
/// goes by this, as one operation on a wide vector becomes many.
uint64_t estimateSize(const llvm::Instruction &I);
uint64_t estimateSize(const llvm::BasicBlock &BB);
uint64_t estimateSize(const llvm::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_IR_CODESIZE_H
