//===- Walk.h - The control and data flow of a checked function -----------===//

#ifndef PTX2IR_SEMA_WALK_H
#define PTX2IR_SEMA_WALK_H

#include "ptx2ir/Sema/Module.h"

#include "llvm/ADT/GraphTraits.h"
#include "llvm/ADT/Sequence.h"

namespace ptx2ir::ptx {

/// The kernels of \p M that have bodies, in written order.
inline auto kernelsOf(const Module &M) {
  return llvm::make_filter_range(
      M.Functions, [](const Function &F) { return F.IsKernel && F.IsDefined; });
}

using RegisterList = llvm::SmallVector<RegisterId, 8>;

RegisterList getWrittenRegisters(const Instruction &I);
/// A guard is read, and a `ret` reads the results of \p F.
RegisterList getReadRegisters(const Instruction &I, const Function &F);

/// It starts at a label that a branch names, or after an instruction that
/// leaves(). Any other instruction may have a guard and stay inside.
struct BasicBlock {
  unsigned Id = 0;    ///< Its index in the graph.
  unsigned Start = 0; ///< The index of its first instruction in Function::Body.
  llvm::ArrayRef<Instruction> Instructions;
  /// Its first label, or empty.
  llvm::StringRef Name;
  /// Each is listed once. The block that it falls through to comes first.
  llvm::SmallVector<const BasicBlock *, 2> Successors, Predecessors;

  /// Of its instructions, in Function::Body.
  auto indexes() const {
    return llvm::seq<unsigned>(Start, Start + Instructions.size());
  }
};

/// All blocks in written order, reachable or not. The first is the entry, and a
/// function with no body has none. LLVM's graph algorithms take a pointer to a
/// block, as in `llvm::post_order(&Graph[0])`.
class ControlFlowGraph {
public:
  explicit ControlFlowGraph(const Function &F, bool CallsEndBlocks = false);
  /// The blocks point to each other, and so can move but not be copied.
  ControlFlowGraph(ControlFlowGraph &&) = default;
  ControlFlowGraph &operator=(ControlFlowGraph &&) = default;

  auto begin() const { return Blocks.begin(); }
  auto end() const { return Blocks.end(); }
  unsigned size() const { return Blocks.size(); }
  const BasicBlock &operator[](unsigned Id) const { return Blocks[Id]; }
  /// The block that holds `Body[Index]`.
  const BasicBlock &blockOf(unsigned Index) const;

private:
  std::vector<BasicBlock> Blocks;
};

} // namespace ptx2ir::ptx

// NOLINTBEGIN(readability-identifier-naming): GraphTraits fixes the names.
template <> struct llvm::GraphTraits<const ptx2ir::ptx::BasicBlock *> {
  using NodeRef = const ptx2ir::ptx::BasicBlock *;
  using ChildIteratorType = const NodeRef *;
  static NodeRef getEntryNode(NodeRef N) { return N; }
  static auto child_begin(NodeRef N) { return N->Successors.begin(); }
  static auto child_end(NodeRef N) { return N->Successors.end(); }
};
// NOLINTEND(readability-identifier-naming)

#endif // PTX2IR_SEMA_WALK_H
