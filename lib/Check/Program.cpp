//===- Program.cpp - The PTX that is being checked ------------------------===//

#include "ptx2ir/Check/Program.h"

using namespace ptx2ir::ptx;

namespace ptx2ir::check {

/// Whether \p I may touch memory or wait for other threads.
static bool isSite(const Instruction &I) {
  return I.Op == Opcode::Bar || I.Op == Opcode::Barrier ||
         I.Op == Opcode::BarrierCluster || I.Op == Opcode::BarWarpSync ||
         I.Op == Opcode::Call || I.Op == Opcode::Tcgen05Mma ||
         I.Op == Opcode::Tcgen05Cp || I.Op == Opcode::Shfl ||
         I.Op == Opcode::Vote || I.has(Modifier::Sync) ||
         llvm::any_of(I.Operands, [](const Operand &Op) {
           return Op.is(OperandKind::Address) || Op.is(OperandKind::Tensor);
         });
}

void Program::number(const Function &F, Instructions &Into, size_t First) {
  for (const Instruction &I : llvm::make_filter_range(F.Body, isSite)) {
    if (First + Into.size() >= NoSite)
      return;
    Sites[&I] = First + Into.size();
    Into.push_back(&I);
  }
}

Program::Program(const Module &Source, const llvm::SourceMgr &Files)
    : Source(Source), Files(Files) {
  for (const Function &F : Source.Functions)
    if (!F.IsKernel)
      number(F, InFunctions, 0);
  for (const Function &F : Source.Functions)
    if (F.IsKernel)
      number(F, InKernels[&F], InFunctions.size());
}

const Instruction *Program::at(const Function &Kernel, uint32_t Site) const {
  if (Site == NoSite)
    return nullptr;
  return Site < InFunctions.size()
             ? InFunctions[Site]
             : InKernels.at(&Kernel)[Site - InFunctions.size()];
}

} // namespace ptx2ir::check
