//===- Fold.h - From one thread's function to a whole block's -------------===//
//
// A block's threads are cut into gangs, and the threads of a gang become the
// lanes of vectors. A gang is a warp wherever the kernel can tell.
//
// The thread function is `void (ptr context, i32 gang, i32 lane)`. It calls no
// primitives but barriers, collectives, polls, Yield, the NaN rules and table
// lookups, and nothing that is convergent. Each loop that may wait has a poll,
// and the context is the runtime's `ptx2ir_block`. Its addresses are integers
// until they are used: a pointer is an `inttoptr`, or a *window* access
// `getelementptr i8, ptr base, i32 at` whose valid offsets are under 2^30.
//
// It may also call warp routines. Each is a thread function too, with its own
// parameters after those three.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_FOLD_FOLD_H
#define PTX2IR_FOLD_FOLD_H

#include "ptx2ir/Fold/Tuning.h"
#include "ptx2ir/Support/Dim3.h"
#include "ptx2ir/Support/Message.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class IRBuilderBase;
class Instruction;
class TargetMachine;
class Value;
} // namespace llvm

namespace ptx2ir {

class PassRunner;

enum ThreadArgument { ContextArgument, GangArgument, LaneArgument };

/// Marks an access to memory that belongs to the block, and that may be read
/// and written back up to SharedMargin bytes past either end.
void markSharedAccess(llvm::Instruction &I);
constexpr unsigned SharedMargin = 4096;

/// Marks a value as an extent of the grid. Gangs take turns in a loop whose
/// step depends on one, so that memory is read in order.
void markGridExtent(llvm::Instruction &I);

/// Marks a value as one greater in the block that is likely to run next.
void markBlockIndex(llvm::Instruction &I);

/// Marks a call that the lanes of a gang may make as one, such as for the time.
/// It gets the operands of the first.
void markUniformCall(llvm::Instruction &I);

/// Marks a load whose value usually grows by \p Step from one lane to the next,
/// within each \p Run of lanes.
void markLikelyStep(llvm::Instruction &I, unsigned Step, unsigned Run);

/// What Fold needs to know of the vector unit.
struct VectorUnit {
  unsigned RegisterBits = 128, Registers = 32;
  /// The narrowest elements that have masked loads and stores, gathers and
  /// scatters, or 0 if none have.
  unsigned MaskedBits = 0, GatherBits = 0, ScatterBits = 0;
  /// Whether a masked access costs no more than a plain one.
  bool MasksAreFree = false;
  /// Gives lane L element Indices[L] of a warp's i32 values, if the machine has
  /// a better way than a gather.
  llvm::Value *(*Permute)(llvm::IRBuilderBase &, llvm::Value *Values,
                          llvm::Value *Indices) = nullptr;
  /// The same for a \p Table of 64 or 128 constants and any gang. Each index
  /// counts modulo that length.
  llvm::Value *(*LookUp)(llvm::IRBuilderBase &, llvm::ArrayRef<uint32_t> Table,
                         llvm::Value *Indices) = nullptr;
};

struct FoldOptions {
  VectorUnit Unit;
  /// WarpSize, or what chooseLanes() gives.
  unsigned Lanes = WarpSize;
  unsigned MaxThreads = MaxBlockThreads;
  /// Whether the thread count is always a multiple of Lanes.
  bool FullGangs = false;
  /// Whether some threads only pad the block's rows, and return at once. The
  /// count includes them, so the runtime can't follow the gangs.
  bool Padded = false;
  /// Whether the kernel may count on lockstep for its plain accesses too.
  bool Lockstep = false;
  /// Whether a block is likely to work on a tile of several rows.
  bool Tiled = false;
  /// Whether to spend code size on paths with all lanes on.
  bool Specialize = true;
  /// Whether the code will hardly ever run, and so should above all be short.
  bool Rare = false;
  /// Hears of what stays slow, such as a gather.
  llvm::function_ref<void(const llvm::Instruction &, RemarkKind,
                          llvm::StringRef)>
      Note;
};

/// Fails if \p Thread breaks the contract at the top of this file.
llvm::Error verifyThreadFunction(const llvm::Function &Thread);

/// Whether the neutral \p Kernel can tell which threads run as a gang.
bool seesWarps(const llvm::Function &Kernel);

/// The best size of gang for it: a warp, unless it can't tell.
unsigned chooseLanes(llvm::Function &Kernel, const VectorUnit &Unit);

/// Returns a new function `void (ptr context, i32 threads)` that runs a block,
/// or why that would not pay. \p Thread is left in no useful state.
llvm::Expected<llvm::Function *> foldThreads(llvm::Function &Thread,
                                             const FoldOptions &Options,
                                             PassRunner &Passes);

/// Spares the calls of warp routines in folded code the copying of operands. It
/// hides what they compute from LLVM, so it is best done after optimizing \p F.
void passRoutineOperandsInMemory(llvm::Function &F);

} // namespace ptx2ir

#endif // PTX2IR_FOLD_FOLD_H
