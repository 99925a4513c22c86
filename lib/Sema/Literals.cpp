//===- Literals.cpp - Approximations of literals --------------------------===//
//
// A register is known to hold a literal if that is all that is ever written to
// it, or if it was given one since the last label.
//
//===----------------------------------------------------------------------===//

#include "Literals.h"

#include "llvm/ADT/BitVector.h"

#include <cmath>

using namespace llvm;

namespace ptx2ir::ptx {

static bool dependsOnLiterals(const Instruction &I) {
  return (I.has(Modifier::Approx) || I.has(Modifier::Full)) &&
         I.type() == Type::F32 && I.Op != Opcode::Tanh;
}

static double evaluate(Opcode Op, double X) {
  switch (Op) {
  case Opcode::Rcp:
    // A subnormal result is rounded twice.
    return std::abs(X) > 0x1p126 ? float(4 / X) / 4 : 1 / X;
  case Opcode::Sqrt:
    return std::sqrt(X);
  case Opcode::Rsqrt:
    return 1 / std::sqrt(X);
  case Opcode::Ex2:
    return std::exp2(X);
  case Opcode::Lg2:
    return std::log2(X);
  case Opcode::Sin:
    return std::sin(X);
  case Opcode::Cos:
    return std::cos(X);
  default:
    llvm_unreachable("this has no approximate form");
  }
}

/// ptxas takes the nearest float to the true result.
static uint32_t fold(const Instruction &I, uint32_t Bits) {
  auto Flush = [&](float X) {
    bool Flushes = I.has(Modifier::Ftz) || I.Op == Opcode::Sin;
    return Flushes && std::abs(X) < 0x1p-126F ? std::copysign(0.0F, X) : X;
  };
  float Result = Flush(float(evaluate(I.Op, Flush(bit_cast<float>(Bits)))));
  return std::isnan(Result) ? 0x7fffffff : bit_cast<uint32_t>(Result);
}

/// Visits each operand of \p I, and the elements of those that have any.
static void forEachOperand(const Instruction &I,
                           function_ref<void(const Operand &)> Visit) {
  for (const Operand &Op : I.Operands) {
    Visit(Op);
    for_each(Op.Elements, Visit);
  }
}

static bool writesRegister(const Operand &Op) {
  return Op.IsDestination && Op.is(OperandKind::Register);
}

namespace {
/// The registers that hold literals, as the body is read from top to bottom.
class Literals {
public:
  explicit Literals(const Function &F)
      : WriteCounts(F.Registers.size()), Labels(F.Body.size()) {
    for (const Parameter &P : F.Sig.Parameters)
      if (P.InRegister)
        ++WriteCounts[P.Reg];
    for (const Instruction &I : F.Body)
      forEachOperand(I, [&](const Operand &Op) {
        if (writesRegister(Op))
          ++WriteCounts[Op.Reg];
        else if (Op.is(OperandKind::Label))
          Labels.set(Op.Target);
      });
  }

  /// Comes to the instruction at \p Index.
  void enter(size_t Index) {
    if (Labels[Index])
      SinceLabel.clear();
  }

  std::optional<uint64_t> find(const Operand &Op) {
    if (Op.is(OperandKind::Immediate))
      return Op.Bits;
    if (!Op.is(OperandKind::Register))
      return std::nullopt;
    auto Found = placeOf(Op).find(Op.Reg);
    return Found == placeOf(Op).end() ? std::nullopt
                                      : std::optional(Found->second);
  }

  void execute(const Instruction &I) {
    std::optional<uint64_t> Moved;
    if (I.Op == Opcode::Mov && !I.Guard && writesRegister(I.operand(0)))
      Moved = find(I.operand(1));
    forEachOperand(I, [&](const Operand &Op) {
      if (writesRegister(Op))
        placeOf(Op).erase(Op.Reg);
    });
    if (Moved)
      placeOf(I.operand(0))[I.operand(0).Reg] = *Moved;
  }

private:
  DenseMap<RegisterId, uint64_t> &placeOf(const Operand &Op) {
    return WriteCounts[Op.Reg] == 1 ? Forever : SinceLabel;
  }

  std::vector<unsigned> WriteCounts;
  BitVector Labels;
  DenseMap<RegisterId, uint64_t> Forever, SinceLabel;
};
} // namespace

/// Gives \p I the literal \p Bits as its last operand.
static void substitute(FunctionContext &Context, Instruction &I,
                       uint64_t Bits) {
  if (I.Op != Opcode::Div) {
    Bits = fold(I, Bits);
    I.Op = Opcode::Mov;
    I.Name = "mov.f32";
    I.Modifiers = {};
  }
  SmallVector<Operand, 3> Operands(I.Operands);
  Operands.back() = {
      .Kind = OperandKind::Immediate, .Ty = I.type(), .Bits = Bits};
  I.Operands = Context.keep(Operands);
}

void propagateLiterals(FunctionContext &Context) {
  if (Context.Diags.errorCount() || none_of(Context.F.Body, dependsOnLiterals))
    return;
  Literals Known(Context.F);
  for (auto [Index, I] : enumerate(Context.F.Body)) {
    Known.enter(Index);
    if (dependsOnLiterals(I))
      if (std::optional<uint64_t> Bits = Known.find(I.Operands.back()))
        substitute(Context, I, *Bits);
    Known.execute(I);
  }
}

} // namespace ptx2ir::ptx
