//===- Program.h - A kernel and all that it reaches, ready to run ---------===//

#ifndef PTX2IR_LIB_SIM_PROGRAM_H
#define PTX2IR_LIB_SIM_PROGRAM_H

#include "Fusion.h"
#include "Reconvergence.h"
#include "Semantics.h"

#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/SetVector.h"

#include <map>

namespace ptx2ir::sim {

/// A function with what the simulator works out about it once.
struct Routine {
  Routine(const Function &F, bool Fuses);

  const Function &Source;
  /// For each instruction.
  std::vector<Semantics> Steps;
  std::vector<Rank> Ranks;
  llvm::DenseMap<uint32_t, FusedSum> FusedSums;
  /// For each of Source.Variables, where it lies in a frame of local memory.
  std::vector<uint64_t> Offsets;
  uint64_t FrameSize = 0;
  uint64_t FrameAlign = 16;
  /// A register takes a 64-bit word. If any has 128 bits, the upper halves of
  /// all follow.
  bool HasWideRegisters = false;

  size_t registerWords() const {
    return Source.Registers.size() * (HasWideRegisters ? 2 : 1);
  }
};

class Program {
public:
  /// Reports whatever the kernel reaches that can't be run.
  Program(const ptx::Module &M, const Function &Kernel, bool Fuses,
          Diagnostics &Diags);

  const Function &kernel() const { return Kernel; }
  /// Null unless the kernel reaches \p F.
  const Routine *routine(const Function &F) const;
  /// The module's variables that the kernel reaches.
  llvm::ArrayRef<const ptx::Variable *> variables() const {
    return Variables.getArrayRef();
  }
  bool usesReservedShared() const { return UsesReservedShared; }
  /// The local memory for one call of each function.
  uint64_t frameBytes() const { return FrameBytes; }

private:
  void visit(const ptx::Operand &Op, llvm::SMLoc Loc);
  void visit(const ptx::Variable &V, llvm::SMLoc Loc);
  void visit(const Function &F, llvm::SMLoc Loc);

  const Function &Kernel;
  Diagnostics &Diags;
  llvm::SetVector<const Function *> Functions;
  llvm::SetVector<const ptx::Variable *> Variables;
  std::map<const Function *, Routine> Routines;
  bool UsesReservedShared = false;
  uint64_t FrameBytes = 0;
};

} // namespace ptx2ir::sim

#endif // PTX2IR_LIB_SIM_PROGRAM_H
