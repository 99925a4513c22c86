//===- Program.h - The PTX that is being checked --------------------------===//
//
// A *site* is the number of an instruction that a finding may be about. Those
// of functions come first, and each kernel's own all follow from the same
// number, which keeps sites small in a large module.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_CHECK_PROGRAM_H
#define PTX2IR_CHECK_PROGRAM_H

#include "ptx2ir/Sema/Module.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/SourceMgr.h"

namespace ptx2ir::check {

class Program {
public:
  /// Instructions beyond this many all have the last site, which is no place.
  static constexpr uint32_t MaxSites = 1 << 18, NoSite = MaxSites - 1;

  /// Both must outlive it.
  Program(const ptx::Module &Source, const llvm::SourceMgr &Files);

  uint32_t siteOf(const ptx::Instruction &I) const {
    return Sites.lookup_or(&I, NoSite);
  }
  /// Null for NoSite.
  const ptx::Instruction *at(const ptx::Function &Kernel, uint32_t Site) const;

  const ptx::Module &Source;
  const llvm::SourceMgr &Files;

private:
  using Instructions = std::vector<const ptx::Instruction *>;
  void number(const ptx::Function &F, Instructions &Into, size_t First);

  llvm::DenseMap<const ptx::Instruction *, uint32_t> Sites;
  Instructions InFunctions;
  llvm::DenseMap<const ptx::Function *, Instructions> InKernels;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_PROGRAM_H
