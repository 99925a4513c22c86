//===- GangBuilder.h - An IRBuilder that speaks of lanes and masks --------===//

#ifndef PTX2IR_LIB_FOLD_GANGBUILDER_H
#define PTX2IR_LIB_FOLD_GANGBUILDER_H

#include "ptx2ir/Fold/Fold.h"

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::fold {

/// A gang function has the block's thread count in place of a lane.
constexpr unsigned ThreadsArgument = LaneArgument;

/// A *wide* value has one element for each lane. A wide aggregate is an
/// aggregate of vectors. The builder always appends to its block.
class GangBuilder : public llvm::IRBuilder<> {
public:
  using Value = llvm::Value;
  using Type = llvm::Type;
  using Values = llvm::SmallVector<Value *, 2>;
  using Emitter = llvm::function_ref<Value *()>;

  GangBuilder(llvm::BasicBlock *Entry, unsigned Lanes)
      : IRBuilder(Entry), Lanes(Lanes) {}

  unsigned lanes() const { return Lanes; }
  /// The parameters of the function that is being built.
  Value *context() const { return BB->getParent()->getArg(ContextArgument); }
  Value *gang() const { return BB->getParent()->getArg(GangArgument); }
  static unsigned lengthOf(const Value *Vector) {
    return cast<llvm::FixedVectorType>(Vector->getType())->getNumElements();
  }

  Type *widen(Type *T) const { return widen(T, Lanes); }
  /// The scalars or vectors in an aggregate, and an aggregate of such.
  Values leavesOf(Value *V);
  Value *assemble(Type *T, llvm::function_ref<Value *(Type *Leaf)> Make);
  Value *splat(Value *Scalar);
  /// Gives each value to an equal share of the lanes.
  Value *spread(llvm::ArrayRef<Value *> PerGroup);
  /// Lane by lane, for aggregates too.
  Value *blend(Value *Mask, Value *IfOn, Value *IfOff);
  Value *slice(Value *Vector, unsigned First, unsigned Count);
  Value *concatenate(llvm::ArrayRef<Value *> Vectors);
  /// A shuffle of any length, made of those that a machine has. LLVM may take a
  /// long one apart element by element.
  Value *permute(Value *Source, llvm::ArrayRef<int> Indices,
                 unsigned RegisterBits);
  llvm::Constant *constants(Type *Element, llvm::ArrayRef<int64_t> Values);
  /// 0, Step, 2 * Step and so on.
  llvm::Constant *ramp(Type *Element, int64_t Step = 1);

  llvm::Constant *allLanes() { return llvm::ConstantInt::getTrue(maskType()); }
  Type *maskType() { return widen(getInt1Ty()); }
  llvm::Constant *maskOf(const llvm::APInt &Bits);
  static bool isFull(const Value *Mask);
  /// Lane 0 is the lowest bit.
  Value *bitsOf(Value *Mask);
  Value *any(Value *Mask) { return CreateIsNotNull(bitsOf(Mask)); }
  Value *all(Value *Mask) { return CreateIsNull(CreateNot(bitsOf(Mask))); }
  /// The lanes of \p Mask where \p Condition holds. It may be poison elsewhere.
  Value *where(Value *Mask, Value *Condition);
  /// As i32. The mask must not be empty.
  Value *firstLane(Value *Mask);
  Value *lastLane(Value *Mask);

  /// The name of the thread's block that is being widened, if any.
  llvm::StringRef Subject;
  /// A block that is named after the Subject and its \p Role.
  llvm::BasicBlock *createBlock(const llvm::Twine &Role);
  llvm::AllocaInst *createVariable(Type *T);
  /// Memory for a \p T, shared by all that ask for the same \p Slot.
  llvm::AllocaInst *scratch(Type *T, unsigned Slot = 0);

  enum Odds { Even, Likely, Unlikely };
  /// An if-else, with the value of whichever side ran if they have values.
  Value *choose(Value *Condition, Emitter Then, Emitter Else, Odds = Even);
  void ifThen(Value *Condition, llvm::function_ref<void()> Then, Odds = Even);

  /// Runs \p Body on the elements of \p Operands for each lane of \p Mask in
  /// turn, and collects what it returns, unless \p Result is void.
  Value *forEachLane(Value *Mask, llvm::ArrayRef<Value *> Operands,
                     Type *Result,
                     llvm::function_ref<Value *(llvm::ArrayRef<Value *>)> Body);

  /// Where a long sequence, such as a gather, should be a call of one copy.
  enum class Sharing { Nowhere, WhereUnlikely, Everywhere };
  void setSharing(Sharing New) { Shares = New; }
  /// Whether it should be here. A call adds little to what \p IsLoop anyway.
  bool shares(bool IsLoop = false) const {
    return Shares == Sharing::Everywhere ||
           (Shares == Sharing::WhereUnlikely && (IsUnlikely || IsLoop));
  }
  /// Calls the function that \p Body builds. Beside the types, and whether each
  /// mask is full, \p Name must say all that the body depends on.
  Value *callShared(
      const llvm::Twine &Name, llvm::MemoryEffects Effects, Type *Result,
      llvm::ArrayRef<Value *> Operands,
      llvm::function_ref<Value *(GangBuilder &, llvm::ArrayRef<Value *>)> Body);

private:
  static Type *widen(Type *T, unsigned Count);
  static Type *narrow(Type *T);
  Value *permuteRegister(Value *Source, unsigned Length,
                         llvm::ArrayRef<int> Indices);
  llvm::AllocaInst *spill(Value *Vector, unsigned Slot);
  void loopOverLanes(Value *Mask, llvm::function_ref<void(Value *Lane)> Body);

  unsigned Lanes;
  Sharing Shares = Sharing::Nowhere;
  bool IsUnlikely = false;
  llvm::DenseMap<std::pair<Type *, unsigned>, llvm::AllocaInst *> Scratch;
};

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_GANGBUILDER_H
