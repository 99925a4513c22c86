//===- Generator.h - What all kinds of chain are made with ----------------===//

#ifndef PTX2IR_TEST_CHAINS_GENERATOR_H
#define PTX2IR_TEST_CHAINS_GENERATOR_H

#include "Chain.h"
#include "Dice.h"

#include "ptx2ir/Sema/Forms.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

namespace ptx2ir::chains {

/// The forms of each opcode that read each type.
using FormTable =
    std::map<ptx::Type, std::map<ptx::Opcode, llvm::SmallVector<ptx::Form, 0>>>;

/// Of the forms that a chain's kernel may hold, those that are wanted.
FormTable tabulateForms(llvm::function_ref<bool(const ptx::Form &)> IsWanted);

/// Whether \p Op is a predicate, or a register that its type fills.
bool isPlainOperand(const ptx::OperandForm &Op);

/// Null unless the elements of \p Ty are floats of 16 bits or more.
const llvm::fltSemantics *findFormat(ptx::Type Ty);

/// \p Bits in each lane of \p Ty.
uint64_t splat(ptx::Type Ty, const llvm::APInt &Bits);

/// A value that LLVM has rules for.
uint64_t pickSpecial(ptx::Type Ty, random::Dice &Random);

/// Eight bytes, most of which are edge values themselves.
uint64_t pickEdgeBytes(random::Dice &Random);

/// A register, which is declared as bits, and the type that it is taken for.
struct Value {
  std::string Name;
  ptx::Type Ty;
};

class Generator {
protected:
  explicit Generator(uint64_t Seed)
      : Random(Seed), UniformPercent(Random.pick({0, 0, 40, 100})),
        Result{Seed} {}
  virtual ~Generator() = default;

  /// Some value to go with the latest one.
  virtual Value operand(ptx::Type Ty) = 0;
  /// The result of some instruction that reads \p Latest.
  virtual Value compute(const Value &Latest, bool KeepsType) = 0;

  template <typename... Ts> void emit(const char *Format, Ts &&...Arguments) {
    Result.Text +=
        "  " +
        llvm::formatv(false, Format, std::forward<Ts>(Arguments)...).str() +
        "\n";
  }
  Value declare(ptx::Type Ty);
  Value remember(Value V) { return Known.emplace_back(std::move(V)); }
  std::string makeLabel() { return llvm::formatv("L{0}", Names++); }
  void store(const Value &V);
  Value load(ptx::Type Ty);
  Value constant(ptx::Type Ty, uint64_t Bits);

  /// Takes \p A and \p B in either order.
  Value select(const Value &Condition, const Value &A, const Value &B);
  Value choose(const Value &Latest);
  Value broadcast(const Value &Latest);
  Value branch(const Value &Latest);
  Value loop(const Value &Latest);

  random::Dice Random;
  unsigned UniformPercent;
  Chain Result;
  llvm::SmallVector<Value> Known;

private:
  unsigned Names = 0;
};

} // namespace ptx2ir::chains

#endif // PTX2IR_TEST_CHAINS_GENERATOR_H
