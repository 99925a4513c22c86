//===- Ptxas.cpp - What ptxas makes of an instruction ---------------------===//

#include "ptx2ir/Sema/Ptxas.h"
#include "ptx2ir/Sema/Instruction.h"

using namespace llvm;

namespace ptx2ir::ptx {

bool isPlainCopy(const Instruction &I) {
  return I.Op == Opcode::Cvt && I.Modifiers.empty() && I.type(0) == I.type(1) &&
         (I.type() == Type::F32 || I.type() == Type::F64);
}

bool hidesBranch(const Instruction &I) {
  using enum Opcode;
  switch (I.Op) {
  case Div:
  case Rem:
  case Rcp:
  case Sqrt:
    return !I.has(Modifier::Approx) && !I.has(Modifier::Full) &&
           I.type() != Type::U32;
  case Rsqrt:
    return I.type() == Type::F64 && !I.has(Modifier::Ftz);
  case Bfind:
    return bitWidth(I.type()) == 64;
  case Fence:
  case Membar:
    return !I.has(Modifier::Proxy) && !I.has(Modifier::MbarrierInit) &&
           !I.has(Modifier::Acquire) && !I.has(Modifier::Release);
  case Pmevent:
    return true;
  default:
    return I.has(Modifier::LaunchDependents);
  }
}

} // namespace ptx2ir::ptx
