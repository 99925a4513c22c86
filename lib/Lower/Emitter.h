//===- Emitter.h - What a lowering function sees of its instruction -------===//

#ifndef PTX2IR_LIB_LOWER_EMITTER_H
#define PTX2IR_LIB_LOWER_EMITTER_H

#include "FunctionLowering.h"
#include "ptx2ir/IR/Primitives.h"

namespace ptx2ir::lower {

using llvm::Value;
using ptx::Modifier;
using ptx::ModifierGroup;
using ptx::Opcode;
using ptx::Operand;
using ptx::OperandKind;
using ptx::StateSpace;

/// The bits of \p V.
Value *toInteger(llvm::IRBuilderBase &B, Value *V);
/// Cuts \p V into \p Count equal integers, the lowest first.
Values unpack(llvm::IRBuilderBase &B, Value *V, unsigned Count);
/// The reverse. One part is returned as it is.
Value *pack(llvm::IRBuilderBase &B, llvm::ArrayRef<Value *> Parts);
/// Limits the signed \p V to the range of an integer of \p Width bits.
Value *clampToWidth(llvm::IRBuilderBase &B, Value *V, unsigned Width,
                    bool IsSigned);

/// The elements of \p Op if it is a vector, or else \p Op alone.
inline llvm::ArrayRef<Operand> elementsOf(const Operand &Op) {
  return Op.is(OperandKind::Vector) ? Op.Elements : Op;
}

/// Reads the operands and modifiers of one instruction, and collects what it
/// writes. Writes take effect after it ends and under its guard, so a lowering
/// function need think of neither.
class Emitter {
public:
  Emitter(FunctionLowering &Fn, const ptx::Instruction &I)
      : Fn(Fn), B(Fn.B), I(I) {}

  /// Asking for a modifier marks it as handled. One that is left over, unless
  /// it is a hint, is an error.
  bool has(Modifier Mod);
  Modifier modifier(ModifierGroup Group);
  /// Marks modifiers that make no difference here.
  void allow(std::initializer_list<Modifier> Mods);

  /// An integer as wide as the operand's type.
  Value *read(const Operand &Op);
  Value *read(unsigned Index) { return read(I.operand(Index)); }
  /// The same bits, but as a float if that is what they were written as.
  Value *readAsWritten(const Operand &Op);
  /// The lanes of an operand of a packed type, or the only one of any other.
  Values readLanes(unsigned Index);
  /// The pointer that the operand `[...]` stands for.
  Value *readAddress(const Operand &Op);
  Value *readCarry() { return Fn.Regs.read(Fn.Regs.carry()); }

  /// \p V is of any type that is as wide as the operand's.
  void write(const Operand &Op, Value *V);
  void writeResult(Value *V) { write(I.operand(0), V); }
  /// Writes the `q` of `p|q`, if there is one.
  void writeSecondResult(Value *V);
  void writeCarry(Value *V) { Writes[Fn.Regs.carry()] = V; }

  Value *primitive(Primitive P, llvm::ArrayRef<Value *> Args = {}) {
    return createPrimitive(B, P, Args);
  }
  /// Emits code that runs only if \p Condition holds.
  void when(Value *Condition, llvm::function_ref<void()> Emit);
  /// Emits a loop that runs until \p Emit gives false.
  void repeatWhile(llvm::function_ref<Value *()> Emit);
  bool isRelaxed() const { return Fn.Shared.Options.Relaxed; }

  /// Reports that the instruction is not supported.
  void refuse(const llvm::Twine &Reason = "");
  void refuseUnusedModifiers();
  auto writes() const { return Writes.getArrayRef(); }

  FunctionLowering &Fn;
  llvm::IRBuilder<> &B;
  const ptx::Instruction &I;

private:
  Value *readSpecial(const Operand &Op);
  Value *readPointer(Value *Pointer, int64_t Offset);

  llvm::SmallVector<Modifier, 8> Handled;
  llvm::SmallMapVector<ptx::RegisterId, Value *, 4> Writes;
  bool IsRefused = false;
};

} // namespace ptx2ir::lower

#endif // PTX2IR_LIB_LOWER_EMITTER_H
