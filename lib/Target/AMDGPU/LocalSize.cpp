//===- LocalSize.cpp - Whether local variables fit in scratch memory ------===//
//
// The code generator checks this too, but can't say where the kernel is. Only
// it knows the spills and the padding, so what is counted here is the least
// that a kernel can need.
//
//===----------------------------------------------------------------------===//

#include "Chip.h"
#include "Passes.h"

#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

/// A lane's share of the most that COMPUTE_TMPRING_SIZE.WAVESIZE can give.
static uint64_t getLimit(const Chip &GPU) {
  unsigned Generation = AMDGPU::getIsaVersion(GPU.Name).Major;
  unsigned Bits = Generation >= 12 ? 18 : Generation == 11 ? 15 : 13;
  uint64_t Granule = Generation >= 11 ? 256 : 1024;
  return Granule * maxUIntN(Bits) / GPU.WaveSize;
}

/// Variables that have lifetimes may all share one place.
static uint64_t getLeastFrame(const Function &F) {
  uint64_t Lasting = 0, Passing = 0;
  for (const Instruction &I : F.getEntryBlock()) {
    const auto *Memory = dyn_cast<AllocaInst>(&I);
    if (!Memory || !Memory->isStaticAlloca())
      continue;
    uint64_t Bytes = *Memory->getAllocationSize(F.getDataLayout());
    if (any_of(Memory->users(), IsaPred<LifetimeIntrinsic>))
      Passing = std::max(Passing, Bytes);
    else
      Lasting += Bytes;
  }
  return Lasting + Passing;
}

void checkLocalSize(Module &M, const Chip &GPU, Diagnostics &Diags) {
  // With its callees. A call that closes a cycle counts as nothing.
  DenseMap<const Function *, uint64_t> Needs;
  CallGraph Graph(M);
  for (CallGraphNode *Node : post_order(&Graph)) {
    const Function *F = Node->getFunction();
    if (!F || F->isDeclaration())
      continue;
    uint64_t Deepest = 0;
    for (const auto &[Call, Callee] : *Node)
      Deepest = std::max(Deepest, Needs.lookup(Callee->getFunction()));
    Needs[F] = getLeastFrame(*F) + Deepest;
  }
  uint64_t Limit = getLimit(GPU);
  for (const Function &F : M)
    if (uint64_t Bytes = Needs.lookup(&F);
        F.getCallingConv() == CallingConv::AMDGPU_KERNEL && Bytes > Limit)
      Diags.error(locate(Diags, F),
                  formatv("kernel '{0}' needs {1} bytes of local memory, and "
                          "{2} has {3}",
                          F.getName(), Bytes, GPU.Name, Limit));
}

} // namespace ptx2ir::amdgpu
