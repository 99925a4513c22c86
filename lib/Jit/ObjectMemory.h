//===- ObjectMemory.h - Where a loaded object's sections go ---------------===//

#ifndef PTX2IR_LIB_JIT_OBJECTMEMORY_H
#define PTX2IR_LIB_JIT_OBJECTMEMORY_H

#include "ptx2ir/Runtime/code.h"

#include "llvm/ExecutionEngine/JITLink/JITLinkMemoryManager.h"

namespace ptx2ir {

/// Lays an object out as a linker and the system's loader would. LLVM's own
/// manager refuses an alignment above a page's, writes to every page of a
/// zeroed variable, and puts far data between the code and its constants.
class ObjectMemory final : public llvm::jitlink::JITLinkMemoryManager {
public:
  using CodeMarker = decltype(ptx2ir_mark_code);

  /// \p Mark, unless it is null, is told where objects come and go.
  explicit ObjectMemory(CodeMarker *Mark) : Mark(Mark) {}

  void allocate(const llvm::jitlink::JITLinkDylib *,
                llvm::jitlink::LinkGraph &Graph,
                OnAllocatedFunction OnAllocated) override;
  void deallocate(std::vector<FinalizedAlloc> Allocations,
                  OnDeallocatedFunction OnDeallocated) override;

private:
  CodeMarker *Mark;
};

} // namespace ptx2ir

#endif // PTX2IR_LIB_JIT_OBJECTMEMORY_H
