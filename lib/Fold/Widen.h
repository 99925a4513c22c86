//===- Widen.h - One thread's instruction, for a gang ---------------------===//

#ifndef PTX2IR_LIB_FOLD_WIDEN_H
#define PTX2IR_LIB_FOLD_WIDEN_H

#include "WideValues.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/Runtime/abi.h"

namespace ptx2ir::fold {

/// Where an instruction is being widened.
struct Site {
  GangBuilder &B;
  WideValues &Values;
  const FoldOptions &Options;
  /// The active lanes. There is always at least one.
  llvm::Value *Mask;
  /// The innermost loop, if any.
  const llvm::Loop *InLoop;
  bool TakesTurns;
  /// Whether sparse accesses are too many to get code for each lane.
  bool Compact;

  void note(const llvm::Instruction &I, RemarkKind Kind,
            llvm::StringRef What) const {
    if (Options.Note)
      Options.Note(I, Kind, What);
  }
};

/// Ends the launch if \p Condition holds, and blames the first active lane.
void faultIf(const Site &S, llvm::Value *Condition, ptx2ir_fault Why);

/// What \p V is in the first active lane.
llvm::Value *ofFirstLane(const Site &S, llvm::Value *V);

/// Some of a block's instructions, with no phi, stop, sleep or branch.
using Run = llvm::iterator_range<llvm::BasicBlock::iterator>;
void widenRun(const Site &S, Run Instructions);
/// Also emits a copy that runs instead if all lanes are on. The mask must not
/// be a constant.
void widenRunTwice(const Site &S, Run Instructions);

/// Each of these emits its instruction and defines its value.
void widenOperation(const Site &S, llvm::Instruction &I);
void widenAtomic(const Site &S, llvm::Instruction &I);
void widenSync(const Site &S, llvm::CallInst &Call);
void widenRoutineCall(const Site &S, llvm::CallInst &Call);
/// Takes loads or stores that are best done as one.
void widenAccesses(const Site &S, llvm::ArrayRef<llvm::Instruction *> Accesses);

/// The result of an integer division or remainder, which no lane may trap on.
llvm::Value *widenDivision(const Site &S, llvm::Instruction &I);

/// Fetches what will be wanted after the records at the address \p Index. Each
/// of \p Bases serves an equal share of the lanes' \p Offsets.
void prefetchAfter(const Site &S, llvm::Value *Index,
                   llvm::ArrayRef<llvm::Value *> Bases,
                   llvm::ArrayRef<int64_t> Offsets, uint64_t Record);
void prefetchLine(GangBuilder &B, llvm::Value *Pointer, bool ToWrite = false);

/// The store that passes on all 16 bytes that \p Load gives, if nothing else
/// wants them. Such a copy is best done lane by lane, where the store stands.
llvm::StoreInst *findCopy(llvm::Instruction &Load,
                          const LaneAnalysis &Analysis);
void widenCopy(const Site &S, llvm::Instruction *Load,
               llvm::Instruction *Store);

/// A widened routine takes the addresses of its wide operands, and last that of
/// its result. Until passRoutineOperandsInMemory(), calls are to a stand-in
/// that takes values, and whose name has this before the routine's.
constexpr llvm::StringLiteral StandInPrefix = "ptx.values.";
constexpr llvm::Align OperandAlignment = llvm::Align::Constant<64>();

/// Makes \p F, which loads a warp's vectors and stores others elsewhere, finish
/// \p Length lanes at a time. Does nothing unless it works lane by lane, but
/// for constant shuffles.
void splitLanes(llvm::Function &F, unsigned Length);

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_WIDEN_H
