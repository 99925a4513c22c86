//===- Access.h - Vector loads and stores at known distances --------------===//

#ifndef PTX2IR_LIB_FOLD_ACCESS_H
#define PTX2IR_LIB_FOLD_ACCESS_H

#include "GangBuilder.h"

#include "ptx2ir/Fold/Fold.h"

namespace ptx2ir::fold {

/// A load or store of one element for each lane of a mask. Its methods differ
/// in what is known of the addresses, and return the vector that a load gives.
class Access {
public:
  using Value = llvm::Value;
  using Offsets = llvm::ArrayRef<int64_t>;

  GangBuilder &B;
  const VectorUnit &Unit;
  llvm::Type *Element;
  llvm::Align Alignment;
  Value *Mask;
  /// What to store, or null for a load.
  Value *Data = nullptr;
  /// Whether the inactive lanes' addresses may be touched all the same.
  bool Padded = false;

  /// Whether \p Bytes are those of a plain vector, or all the same.
  static bool isSimple(Offsets Bytes, uint64_t Size);

  Value *contiguous(Value *First) const;
  Value *at(Value *Base, Offsets Bytes) const;
  /// Each of \p Bases serves an equal share of the lanes.
  Value *at(llvm::ArrayRef<Value *> Bases, Offsets Bytes) const;
  /// Lane L is at Base + Indices[L] * Scale.
  Value *indexed(Value *Base, Value *Indices, uint64_t Scale) const;

  Access under(Value *NewMask) const;
  uint64_t size() const { return Element->getPrimitiveSizeInBits() / 8; }

private:
  unsigned length() const { return B.lengthOf(Mask); }
  llvm::Type *vectorOf(unsigned Count) const;
  bool isNative(unsigned NarrowestBits) const;
  Value *advance(Value *Base, int64_t Bytes) const;
  Value *one(Value *Pointer, Value *Scalar) const;
  Value *same(Value *Pointer) const;
  Value *inPieces(
      unsigned Length,
      llvm::function_ref<Value *(const Access &, unsigned First)> Emit) const;
  Value *loadSpan(Value *First, llvm::ArrayRef<int> Indices) const;
  Value *storeSpan(Value *First, llvm::ArrayRef<int> Indices) const;
  Value *oneByOne(Value *Base, Offsets Bytes) const;
  Value *callIndexed(Value *Base, Value *Indices, uint64_t Scale) const;
  Value *gatherWords(Value *Base, Value *Indices, uint64_t Scale) const;
};

} // namespace ptx2ir::fold

#endif // PTX2IR_LIB_FOLD_ACCESS_H
