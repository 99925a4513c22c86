//===- ptx2ir.h - The translator as a library -----------------------------===//

#ifndef PTX2IR_PTX2IR_H
#define PTX2IR_PTX2IR_H

#include "ptx2ir/Driver/Compilation.h"
#include "ptx2ir/Driver/Kernels.h"
#include "ptx2ir/Sema/Printer.h"
#include "ptx2ir/Sema/Walk.h"

namespace ptx2ir {

/// Compilation::read() and toTarget() in one. The error holds the messages that
/// the ptx2ir program would print, with the buffer's name as the file's.
llvm::Expected<std::unique_ptr<llvm::Module>>
translatePTX(llvm::MemoryBufferRef PTX, llvm::LLVMContext &Context,
             const TargetOptions &Options = {});

} // namespace ptx2ir

#endif // PTX2IR_PTX2IR_H
