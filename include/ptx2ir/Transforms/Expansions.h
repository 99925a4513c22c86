//===- Expansions.h - Primitives in terms of simpler ones -----------------===//
//
// Neutral IR keeps clusters, mbarriers and asynchronous copies as primitives. A
// target that has nothing better for them asks for these passes. Each returns
// whether it changed anything.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_TRANSFORMS_EXPANSIONS_H
#define PTX2IR_TRANSFORMS_EXPANSIONS_H

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace ptx2ir {

class Diagnostics;
class PassRunner;

/// Makes each block a cluster by itself, and reports what needs a larger one.
/// The cluster's address space and scope become the block's.
bool makeClustersOfOne(llvm::Function &F, Diagnostics &Diags);

/// Whether any code in \p M can tell which cluster it is in, or asks for one.
bool seesClusters(const llvm::Module &M);

/// For a target that runs a cluster on one thread, with one shared window in
/// which each block's addresses start at its rank << PTX2IR_RANK_SHIFT. The
/// cluster's address space and scope become the block's, and its barrier one
/// that the CPUs' runtime knows. Its special registers remain.
bool placeClustersInOneWindow(llvm::Function &F);

/// Makes each copy complete at once. Its signal remains an mbarrier primitive.
bool expandAsyncCopies(llvm::Function &F);

/// Makes each operation on an mbarrier atomic accesses of one word.
bool expandMbarriers(llvm::Function &F);

enum class Clusters { OfOne, InOneWindow, Native };

/// Runs the pass for that kind of cluster, if any, and then the last two, or
/// only the one for copies if it \p KeepsMbarriers. Above -O0 it tidies the
/// functions that they changed.
void expandPrimitives(llvm::Module &M, unsigned OptLevel, PassRunner &Passes,
                      Clusters Kind = Clusters::OfOne,
                      bool KeepsMbarriers = false);

} // namespace ptx2ir

#endif // PTX2IR_TRANSFORMS_EXPANSIONS_H
