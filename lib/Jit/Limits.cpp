//===- Limits.cpp - The sizes that a GPU's compiler refuses ---------------===//
//
// Padding between variables isn't counted, so this refuses no more than ptxas.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Jit/Bundle.h"
#include "ptx2ir/Jit/Outline.h"
#include "ptx2ir/Runtime/GpuLimits.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ptx2ir::jit {

/// Code for one model of GPU may count on all the shared memory that it has.
static uint64_t maxStaticShared(const ptx::Module &M, bool AtRunTime) {
  if (AtRunTime)
    return std::ranges::max(KnownGpus, {}, &GpuLimits::SharedKiB)
        .sharedPerBlock();
  return M.Target.ends_with('a') ? limitsOf(M.SM).sharedPerBlock()
                                 : DefaultSharedPerBlock;
}

static uint64_t maxParameterBytes(const ptx::Module &M) {
  return M.SM >= 70 && M.Version >= 81 ? 32764 : 4352;
}

bool LinkedBundle::checkLimits(bool AtRunTime) {
  bool Fits = true;
  auto Check = [&](SMLoc Loc, const std::string &User, StringRef What,
                   uint64_t Bytes, uint64_t Most) {
    if (Bytes <= Most)
      return;
    Diags.error(Loc,
                formatv("{0} uses too much {1}: {2} bytes, and {3} allows {4}",
                        User, What, Bytes, Source->Target, Most));
    Fits = false;
  };
  for (const Outline &O : outlineKernels(*Source)) {
    std::string Kernel = "kernel '" + O.Source->Name + "'";
    Check(O.Source->Loc, Kernel, "shared data",
          O.Descriptor.declared_shared_bytes,
          maxStaticShared(*Source, AtRunTime));
    Check(O.Source->Loc, Kernel, "parameter space", O.Descriptor.param_bytes,
          maxParameterBytes(*Source));
  }
  // A link may drop variables, so only each file's own are known to count.
  DenseMap<unsigned, uint64_t> BytesByFile;
  for (const ptx::Variable &V : Source->Variables) {
    if (V.Space != ptx::StateSpace::Const || !V.IsDefined)
      continue;
    uint64_t &Bytes =
        BytesByFile[Diags.sources().FindBufferContainingLoc(V.Loc)];
    if (Bytes <= MaxConstantBytes)
      Check(V.Loc, "the file", "constant data", Bytes += V.Size,
            MaxConstantBytes);
  }
  return Fits;
}

} // namespace ptx2ir::jit
