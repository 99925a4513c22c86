//===- Neutral.h - What Lower promises and each target may rely on --------===//
//
// Neutral IR is the IR of one thread. Apart from the primitives and the natives
// of Lower/Natives.h, it is ordinary LLVM IR, with these conventions:
//
// - A kernel has the PTX entry's name and the attribute that isKernel() tests.
//   Each parameter is `ptr addrspace(Param) byref([N x i8]) align A`.
// - Other functions take and return only integers, and arrays or structs of
//   them, so that indirect calls agree with their callees.
// - Variables are distinct globals in their address space, and local ones are
//   allocas. Dynamic shared memory is any shared variable that is only
//   declared. A shared, constant, local or parameter pointer has 32 bits, and
//   `cvta` is an addrspacecast.
// - `atomicrmw fadd` has PTX's meaning: the NaN rule applies, and on a float in
//   global memory subnormals are flushed. It is never on a generic pointer to
//   float. Scopes are the syncscopes "block", "cluster", "device" and the
//   system's.
// - A block's shared addresses are also addresses in SharedCluster, so an
//   integer may pass from the one to the other.
// - Instructions have debug locations, for diagnostics and remarks. The target
//   strips them unless the user asked for them.
//
// verifyNeutral() checks these, and that the IR has nothing exotic, such as
// exceptions, assembly or vectors of pointers.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_IR_NEUTRAL_H
#define PTX2IR_IR_NEUTRAL_H

#include "ptx2ir/Support/Dim3.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/SMLoc.h"

#include <optional>

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace ptx2ir {

class Diagnostics;

/// Numbered as in LLVM's NVPTX back end.
namespace AddressSpace {
enum : unsigned {
  Generic = 0,
  Global = 1,
  Shared = 3,
  Const = 4,
  Local = 5,
  SharedCluster = 7, ///< The shared memory of all blocks of the cluster.
  Param = 101,
};
} // namespace AddressSpace

/// The names of the syncscopes that are narrower than the system.
constexpr llvm::StringLiteral BlockScope = "block", ClusterScope = "cluster",
                              DeviceScope = "device";

constexpr llvm::StringLiteral NeutralDataLayout =
    "e-p3:32:32-p4:32:32-p5:32:32-p7:32:32-p101:32:32-i64:64-i128:128-n16:32:"
    "64-A5-G1";

/// What a kernel's tuning directives say of its launches.
struct LaunchBounds {
  std::optional<Dim3> RequiredBlock;   ///< .reqntid
  std::optional<Dim3> MaxBlock;        ///< .maxntid
  unsigned MinBlocksPerSM = 0;         ///< .minnctapersm, or 0
  unsigned MaxRegisters = 0;           ///< .maxnreg, or 0
  std::optional<Dim3> RequiredCluster; ///< .reqnctapercluster
  unsigned MaxClusterBlocks = 0;       ///< .maxclusterrank, or 0
  bool IsExplicitCluster = false;      ///< .explicitcluster
};

void markKernel(llvm::Function &F, const LaunchBounds &Bounds);
bool isKernel(const llvm::Function &F);
LaunchBounds getLaunchBounds(const llvm::Function &Kernel);
/// Whether \p Kernel is for a .target before sm_70, where the lanes of a warp
/// run in lockstep, so that any of its accesses may count on that.
bool assumesLockstep(const llvm::Function &Kernel);
void markLockstep(llvm::Function &Kernel);
/// Removes what the marks above added, once a target has said it in its own
/// way.
void unmarkKernel(llvm::Function &F);

/// Hints that the volatile \p Load is so only in case a loop waits on it, as
/// `ld.cv` and `ld.cg` are. Without the hint it is slower, but still right.
void markUncached(llvm::Instruction &Load);
/// Removes that hint, and returns whether \p I had it.
bool takeUncachedMark(llvm::Instruction &I);

/// Where \p I or \p F stands in the PTX, as nearly as is known.
llvm::SMLoc locate(Diagnostics &Diags, const llvm::Instruction &I);
llvm::SMLoc locate(Diagnostics &Diags, const llvm::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_IR_NEUTRAL_H
