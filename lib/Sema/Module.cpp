//===- Module.cpp - Queries on the checked module -------------------------===//

#include "ptx2ir/Sema/Module.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx2ir::ptx {

Modifier Instruction::modifier(ModifierGroup Group, unsigned Skip) const {
  for (Modifier Mod : Modifiers)
    if (groupOf(Mod) == Group && Skip-- == 0)
      return Mod;
  return Modifier::None;
}

unsigned Instruction::number(ModifierGroup Group) const {
  unsigned Number = 0;
  spelling(modifier(Group)).drop_until(isDigit).consumeInteger(10, Number);
  return Number;
}

const Operand &Instruction::operand(unsigned I) const {
  static constexpr Operand Absent;
  return I < Operands.size() ? Operands[I] : Absent;
}

const Function *Module::findFunction(StringRef Name) const {
  for (const Function &F : Functions)
    if (F.Name == Name || is_contained(F.Aliases, Name))
      return &F;
  return nullptr;
}

} // namespace ptx2ir::ptx
