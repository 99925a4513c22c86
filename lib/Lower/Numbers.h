//===- Numbers.h - Floating-point formats, flushing and NaNs --------------===//
//
// A number is a double if its PTX type is f64, and otherwise a float: that
// holds every value of the narrower formats. Types here are never packed.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_LOWER_NUMBERS_H
#define PTX2IR_LIB_LOWER_NUMBERS_H

#include "Emitter.h"
#include "ptx2ir/Builtins/Routines.h"

namespace ptx2ir::lower {

/// The mode that the instruction names, which is Nearest by default.
Rounding getRounding(Emitter &E);

/// Calls the builtin "rounded.NameF32" or "rounded.NameF64", as fits \p Args.
Value *createRounded(llvm::IRBuilderBase &B, llvm::StringRef Name,
                     llvm::ArrayRef<Value *> Args, Rounding Mode);

/// The number that \p Bits encode in the format \p Ty.
Value *decode(llvm::IRBuilderBase &B, Value *Bits, ptx::Type Ty);

struct Encoding {
  Rounding Mode = Rounding::Nearest;
  /// Whether the largest finite number takes the place of infinity.
  bool IsSaturating = false;
  /// For stochastic rounding, which then overrides Mode.
  Value *RandomBits = nullptr;
};

/// Rounds the float or double \p X, once, to the format \p Ty. The result is a
/// half, float or double whose NaN rule is still to be applied, or an integer
/// in which a NaN is canonical.
Value *encode(llvm::IRBuilderBase &B, Value *X, ptx::Type Ty,
              Encoding How = {});

/// Makes \p X a zero of its sign if it is subnormal as a \p Ty. Hardware first
/// rounds a result as if exponents had no lower limit.
Value *flush(llvm::IRBuilderBase &B, Value *X, ptx::Type Ty);

/// Flushes the f32 \p X if \p Doubled shows that it is subnormal.
Value *flushDoubled(llvm::IRBuilderBase &B, Value *X, Value *Doubled);

/// Flushes the f32 \p X if the exact \p Dividend / \p Divisor is below 2^-126.
/// Hardware rounds to 24 bits before it looks at the exponent, and no quotient
/// of floats is near enough to a power of two to be rounded up to it then.
Value *flushQuotient(llvm::IRBuilderBase &B, Value *X, Value *Dividend,
                     Value *Divisor);

/// The lanes of operand \p Index as numbers, flushed if there is a `.ftz`.
Values readNumbers(Emitter &E, unsigned Index);

/// Applies `.sat` or `.relu`, if there is one. Each commutes with rounding.
Value *applyClamps(Emitter &E, Value *X);

/// States the NaN rule for \p Encoded. A double takes its payload from the
/// first NaN of \p Sources, which are doubles too.
Value *applyNaNRule(Emitter &E, Value *Encoded,
                    llvm::ArrayRef<Value *> Sources = {});

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_NUMBERS_H
