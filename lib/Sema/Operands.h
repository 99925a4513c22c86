//===- Operands.h - Checking the operands of an instruction ---------------===//
//
// A function that returns nothing, or false, has reported why.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_SEMA_OPERANDS_H
#define PTX2IR_LIB_SEMA_OPERANDS_H

#include "FunctionContext.h"
#include "ptx2ir/Sema/Forms.h"

namespace ptx2ir::ptx {

/// Checks \p Written against the one of \p Forms that it fits, and appends it
/// to the body.
void checkInstruction(FunctionContext &Context, const ast::Instruction &Written,
                      llvm::ArrayRef<Form> Forms);

/// A register, a constant, a special register or the address of a symbol.
std::optional<Operand> checkScalar(FunctionContext &Context, const ast::Expr &E,
                                   const OperandForm &Wanted);

/// How many elements \p E has, if it is in braces or names a vector; else 0.
unsigned countElements(FunctionContext &Context, const ast::Expr &E);
/// One of those elements.
std::optional<Operand> checkElement(FunctionContext &Context,
                                    const ast::Expr &E, unsigned Index,
                                    const OperandForm &Wanted);

std::optional<Operand> checkAddress(FunctionContext &Context,
                                    const ast::Expr &E, StateSpace Space);
/// The same, for what stands between the brackets.
std::optional<Operand> checkBareAddress(FunctionContext &Context,
                                        const ast::Expr &E, StateSpace Space);

std::optional<Operand> checkLabel(FunctionContext &Context, const ast::Expr &E);
std::optional<Operand> checkBranchTargets(FunctionContext &Context,
                                          const ast::Expr &E);
/// Fills in the operands and the prototype of \p Call.
bool checkCall(FunctionContext &Context, llvm::ArrayRef<ast::Expr> Written,
               Instruction &Call);

} // namespace ptx2ir::ptx

#endif // PTX2IR_LIB_SEMA_OPERANDS_H
