//===- Chip.h - What an NVIDIA GPU has, and what is left to it ------------===//

#ifndef PTX2IR_LIB_TARGET_NVPTX_CHIP_H
#define PTX2IR_LIB_TARGET_NVPTX_CHIP_H

#include "ptx2ir/Lower/Natives.h"

#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/StringMap.h"

namespace ptx2ir::nvptx {

/// The `.target` and `.version` of the output.
class Chip {
public:
  /// An empty \p CPU means the target of \p Source.
  Chip(llvm::StringRef CPU, const ptx::Module &Source);

  llvm::StringRef getName() const { return Name; }
  unsigned getSM() const { return SM; }
  unsigned getVersion() const { return Version; }
  /// Raises the version as far as the neutral function \p F needs.
  void requireFor(llvm::Function &F);

  /// The effect of \p I if the chip has it, and its expansion would be slower
  /// or would say less. The version is then raised to have it.
  std::optional<Effect> findNative(const ptx::Instruction &I);

  /// The form of \p Instruction that takes \p SourceCount scalars.
  const ptx::Form &getForm(llvm::StringRef Instruction, unsigned SourceCount);
  /// The form of the stand-in \p Call, less the operands that it leaves out.
  ptx::Form getWrittenForm(const llvm::CallInst &Call);

private:
  llvm::ArrayRef<ptx::Form> getForms(llvm::StringRef Instruction);
  void require(unsigned Least);
  bool has(const ptx::Requirement &Needs) const;
  const ptx::Form &getForm(const ptx::Instruction &I);

  std::string Name;
  unsigned SM = 0;
  unsigned Version = 0;
  /// ptx2ir takes an instruction under a `.version` that is too old for it. One
  /// from an ISA after this is expanded, and any other raises Version.
  unsigned Ceiling;
  bool IsSourceTarget;
  llvm::StringMap<std::vector<ptx::Form>> Forms;
  /// The groups in which the source has an instruction that the chip lacks.
  llvm::SmallSet<ptx::Family, 2> IncompleteGroups;
  NativeChoice Choice;
};

} // namespace ptx2ir::nvptx

#endif // PTX2IR_LIB_TARGET_NVPTX_CHIP_H
