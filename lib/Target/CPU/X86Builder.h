//===- X86Builder.h - Code in terms of AVX2's or AVX-512's registers ------===//

#ifndef PTX2IR_LIB_TARGET_CPU_X86BUILDER_H
#define PTX2IR_LIB_TARGET_CPU_X86BUILDER_H

#include "llvm/IR/IRBuilder.h"

namespace ptx2ir::cpu {

using Pieces = llvm::SmallVector<llvm::Value *, 4>;

/// Cuts a vector, or a scalar, into vectors of \p Length. The last lane repeats
/// to fill one.
Pieces split(llvm::IRBuilderBase &B, llvm::Value *V, unsigned Length);
/// Undoes that, for a value of type \p Ty.
llvm::Value *rejoin(llvm::IRBuilderBase &B, llvm::ArrayRef<llvm::Value *> Parts,
                    llvm::Type *Ty);

/// Each method takes whole registers, of any type. It names the integers that
/// it sees in them: bytes, 16-bit halves or 32-bit words.
class X86Builder {
public:
  using Value = llvm::Value;

  X86Builder(llvm::IRBuilderBase &B, unsigned RegisterBits)
      : B(B), RegisterBits(RegisterBits) {}

  /// Applies \p Compute to one register of each operand at a time.
  Value *
  forRegisters(llvm::ArrayRef<Value *> Operands,
               llvm::function_ref<Value *(llvm::ArrayRef<Value *>)> Compute);

  Value *bytes(Value *V) { return as(V, 8); }
  Value *halves(Value *V) { return as(V, 16); }
  Value *words(Value *V) { return as(V, 32); }
  /// A register that repeats \p Pattern.
  Value *repeatBytes(llvm::ArrayRef<uint8_t> Pattern);
  Value *repeatWord(uint32_t Word);

  /// Gives byte I of each word the byte \p Picks[I] of that word.
  Value *pickInWords(Value *V, std::array<int, 4> Picks);
  /// Each byte of \p Indices picks among 16 of \p Table, or is negative for 0.
  Value *lookUpBytes(Value *Table, Value *Indices);
  /// The upper halves of the products of unsigned halves.
  Value *multiplyHigh(Value *X, Value *Y);
  /// For each word, the sum of the products of its signed halves.
  Value *dotHalves(Value *X, Value *Y);
  /// For each half, that of its bytes, with signed saturation.
  Value *dotBytePairs(Value *Unsigned, Value *Signed);
  /// For each word, \p Sum plus that of its bytes. It needs VNNI.
  Value *dotBytes(Value *Unsigned, Value *Signed, Value *Sum);

  llvm::IRBuilderBase &B;

private:
  Value *as(Value *V, unsigned ElementBits);
  Value *call(llvm::Intrinsic::ID ForAVX2, llvm::Intrinsic::ID ForAVX512,
              llvm::ArrayRef<Value *> Arguments);

  unsigned RegisterBits;
};

/// These four are for VectorUnit.
llvm::Value *permuteWithAVX2(llvm::IRBuilderBase &B, llvm::Value *Values,
                             llvm::Value *Indices);
llvm::Value *permuteWithAVX512(llvm::IRBuilderBase &B, llvm::Value *Values,
                               llvm::Value *Indices);
llvm::Value *lookUpWithAVX2(llvm::IRBuilderBase &B,
                            llvm::ArrayRef<uint32_t> Table,
                            llvm::Value *Indices);
llvm::Value *lookUpWithAVX512(llvm::IRBuilderBase &B,
                              llvm::ArrayRef<uint32_t> Table,
                              llvm::Value *Indices);

} // namespace ptx2ir::cpu

#endif // PTX2IR_LIB_TARGET_CPU_X86BUILDER_H
