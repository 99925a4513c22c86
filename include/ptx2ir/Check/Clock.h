//===- Clock.h - What is known to have happened ---------------------------===//
//
// A vector clock over millions of threads, of which any one hears of few. It is
// an immutable Patricia tree (Okasaki and Gill, "Fast Mergeable Integer Maps"),
// so a copy is free, and joining two costs only as much as they differ.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_CHECK_CLOCK_H
#define PTX2IR_CHECK_CLOCK_H

#include "llvm/ADT/IntrusiveRefCntPtr.h"

#include <cstdint>

namespace ptx2ir::check {

/// For each agent, the time before which all that it did is known.
class Clock {
public:
  /// 0 for an agent that it has not heard of.
  uint32_t operator[](uint64_t Agent) const;
  void advance(uint64_t Agent, uint32_t Time);
  void join(const Clock &Other);

  bool empty() const { return !Root; }
  /// Clocks that are merely equal may not be.
  bool isCopyOf(const Clock &Other) const { return Root == Other.Root; }

private:
  struct Node;
  using NodeRef = llvm::IntrusiveRefCntPtr<const Node>;
  struct Node : llvm::ThreadSafeRefCountedBase<Node> {
    /// Of a branch, the bits that all its agents have above Bit.
    uint64_t Prefix = 0;
    /// The highest in which they differ, or 0 in a leaf.
    uint64_t Bit = 0;
    uint32_t Time = 0;
    NodeRef Children[2];
  };

  static NodeRef branch(uint64_t Agent, uint64_t Bit, NodeRef Zero,
                        NodeRef One);
  static NodeRef join(const NodeRef &A, const NodeRef &B);

  NodeRef Root;
};

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_CLOCK_H
