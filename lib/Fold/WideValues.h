//===- WideValues.h - A thread's values, as a gang holds them -------------===//

#ifndef PTX2IR_LIB_FOLD_WIDEVALUES_H
#define PTX2IR_LIB_FOLD_WIDEVALUES_H

#include "GangBuilder.h"
#include "LaneAnalysis.h"

namespace ptx2ir::fold {

/// Maps each value of the thread function to its parts in the gang function,
/// and converts between forms where they are used. A varying value has one
/// part, its vector. A regular one has its leaders, then its rooms if it wraps.
class WideValues {
public:
  using Value = llvm::Value;
  using Parts = llvm::SmallVector<Value *, 2>;

  WideValues(GangBuilder &B, const LaneAnalysis &Analysis)
      : B(B), Analysis(Analysis) {}

  const LaneAnalysis &analysis() const { return Analysis; }
  LaneShape shape(const Value *V) const { return Analysis.shape(V); }
  bool isUniform(const Value *V) const { return Analysis.isUniform(V); }

  void define(const Value *V, Parts P);
  /// Empty unless \p V has been defined.
  Parts definition(const Value *V) const { return Map.lookup(V); }
  llvm::SmallVector<llvm::Type *, 2> partTypes(const Value *V);
  /// The parts that \p V has when it is seen as having the shape \p As.
  Parts parts(Value *V, const LaneShape &As);

  Value *scalar(Value *Uniform) { return leaders(Uniform, B.lanes()).front(); }
  Value *vector(Value *V);
  Parts leaders(Value *V, unsigned GroupSize);
  Parts rooms(Value *V, unsigned GroupSize);
  /// Whether the wrapping \p V wraps in some lane, and in which.
  Value *wrapsAnywhere(Value *V);
  Value *wrappedLanes(Value *V);

  /// A copy of \p I whose operands are what \p Operand gives for them.
  Value *copy(const llvm::Instruction &I,
              llvm::function_ref<Value *(Value *)> Operand);
  /// Runs a copy of \p I for each lane of \p Mask in turn.
  Value *replicate(const llvm::Instruction &I, Value *Mask);

private:
  GangBuilder &B;
  const LaneAnalysis &Analysis;
  llvm::DenseMap<const Value *, Parts> Map;
};

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_WIDEVALUES_H
