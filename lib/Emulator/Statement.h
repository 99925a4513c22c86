//===- Statement.h - An instruction, read from its assembly ---------------===//
//
// The operands of an MCInst have no public meaning, but the text that LLVM
// prints has: AMDGPUOperandSyntax and AMDGPUModifierSyntax describe it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX2IR_LIB_EMULATOR_STATEMENT_H
#define PTX2IR_LIB_EMULATOR_STATEMENT_H

#include "Chip.h"

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace ptx2ir::emu {

struct Operand {
  enum KindType : uint8_t {
    None,    ///< `off` or `null`: it reads as 0, and a write is dropped.
    Scalar,  ///< Count registers from Index on, special ones too.
    Vector,  ///< The same, for VGPRs and accumulation registers.
    Integer, ///< Value, which is the same bits for every type.
    Literal, ///< Value has 32 bits, which a wider type extends in its own way.
    Real,    ///< Value is a double, to be converted to the operand's type.
  };
  KindType Kind = None;
  bool IsNegated = false, IsAbsolute = false, IsSignExtended = false;
  /// `.l` and `.h` name 16 bits of a register.
  bool IsHalf = false, IsHigh = false;
  unsigned Index = 0, Count = 0;
  uint64_t Value = 0;

  static Operand scalar(unsigned Index, unsigned Count = 1) {
    return {.Kind = Scalar, .Index = Index, .Count = Count};
  }
  static Operand integer(uint64_t Value) {
    return {.Kind = Integer, .Value = Value};
  }
  bool isRegister() const { return Kind == Scalar || Kind == Vector; }
  /// \p Registers of this operand's, from its \p First on.
  Operand slice(unsigned First, unsigned Registers = 1) const {
    Operand Part = *this;
    Part.Index += First;
    Part.Count = Registers;
    return Part;
  }
};

class Statement {
public:
  /// \p Text must outlive this.
  Statement(llvm::StringRef Text, const Chip &Machine);

  const Chip &Machine;
  /// Without the suffix that names the encoding.
  llvm::StringRef Mnemonic;

  size_t size() const { return Operands.size(); }
  /// None, past the last.
  Operand operator[](unsigned Index) const {
    return Index < size() ? Operands[Index] : Operand();
  }
  /// \p Index as a register that has a bit for each lane.
  Operand maskRegister(unsigned Index) const {
    return Operand::scalar(Index, Machine.WaveSize / 32);
  }

  /// Removes the modifier `Name`, `Name:VALUE` or `Name(VALUE)`, and returns
  /// the value. One that is never taken makes the instruction unknown.
  std::optional<llvm::StringRef> take(llvm::StringRef Name);
  bool takeFlag(llvm::StringRef Name) { return take(Name).has_value(); }
  std::optional<int64_t> takeNumber(llvm::StringRef Name);
  /// The numbers of `Name:[A,B...]`.
  llvm::SmallVector<unsigned> takeList(llvm::StringRef Name);
  /// The same as a mask, with A as bit 0.
  unsigned takeBits(llvm::StringRef Name, unsigned Default = 0);
  void takeAll() { Modifiers.clear(); }

  /// Says that the instruction asks for something that the emulator lacks.
  void reject() { IsRejected = true; }
  bool isUnderstood() const { return !IsRejected && Modifiers.empty(); }
  /// Whether it names a register that the descriptor has not allotted.
  bool isOutOfRange() const { return IsOutOfRange; }

private:
  std::optional<Operand> parseOperand(llvm::StringRef Word);
  std::optional<Operand> parseRegister(llvm::StringRef Word);

  llvm::SmallVector<Operand, 5> Operands;
  llvm::SmallVector<std::pair<llvm::StringRef, llvm::StringRef>> Modifiers;
  bool IsRejected = false, IsOutOfRange = false;
};

} // namespace ptx2ir::emu

#endif // PTX2IR_LIB_EMULATOR_STATEMENT_H
