//===- Warp.h - Writing a warp routine, and values spread over its lanes --===//

#ifndef PTX2IR_LIB_LOWER_MATRIX_WARP_H
#define PTX2IR_LIB_LOWER_MATRIX_WARP_H

#include "Emitter.h"
#include "Layout.h"

#include <map>

namespace ptx2ir::lower {

/// Takes a routine's parameters, and gives its results.
using RoutineBody = llvm::function_ref<Values(llvm::ArrayRef<Value *>)>;

/// Calls a warp routine for \p E's instruction. \p Body builds the routine,
/// unless an instruction with this name and \p Variant has been here before.
Value *createRoutineCall(Emitter &E, const llvm::Twine &Variant,
                         llvm::Type *Result, llvm::ArrayRef<Value *> Args,
                         RoutineBody Body);
/// The same, and writes what it returns to the destination too.
Values callWarpRoutine(Emitter &E, llvm::ArrayRef<Value *> Args,
                       RoutineBody Body, unsigned Variant = 0);

void syncWarp(Emitter &E);
/// In a routine: calls \p P, which acts for the whole warp, between what the
/// lanes do before and after.
void serveWarp(Emitter &E, Primitive P, llvm::ArrayRef<Value *> Args);
/// Calls a routine that does only that.
void callServingRoutine(Emitter &E, Primitive P, llvm::ArrayRef<Value *> Args);

/// Appends the registers of \p Op, as integers.
void readRegisters(Emitter &E, const Operand &Op, Values &Into);
/// The first \p Count elements that \p Registers hold, of \p Bits each.
Values unpackElements(llvm::IRBuilderBase &B, llvm::ArrayRef<Value *> Registers,
                      unsigned Bits, unsigned Count);
/// The reverse.
Values packElements(llvm::IRBuilderBase &B, llvm::ArrayRef<Value *> Elements);

/// This lane's entry of \p Table, as an i32.
Value *createPerLane(llvm::IRBuilderBase &B, const PerLane &Table);
/// What \p V, of 32 or 64 bits, is in the lane that \p Source names.
Value *readLane(llvm::IRBuilderBase &B, Value *V, const PerLane &Source);

/// A matrix whose elements the lanes of a warp hold between them.
class Distributed {
public:
  Distributed(llvm::IRBuilderBase &B, const Layout &Where, Values Elements)
      : B(B), Where(Where), Elements(std::move(Elements)) {}

  /// Gives each lane the element at its entry of \p Wanted.
  Value *at(const PerLane &Wanted);
  const Layout &layout() const { return Where; }
  /// The matrix that \p Transform makes of each element.
  Distributed map(llvm::function_ref<Value *(Value *)> Transform) const;

private:
  Value *read(const PerLane &Lane, const PerLane &Element);

  llvm::IRBuilderBase &B;
  Layout Where;
  Values Elements;
  /// The optimizer never merges two shuffles.
  std::map<PerLane, Value *> Fetched;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_MATRIX_WARP_H
