//===- Floats.cpp - Making up a chain of float instructions ---------------===//
//
// Each step takes the latest value as an operand. The others are chosen to give
// an optimizer something to work with: constants that are identities, values
// that the chain has used before, and values whose class can be inferred.
//
//===----------------------------------------------------------------------===//

#include "Generator.h"

using llvm::APFloat;
using llvm::formatv;
using llvm::SmallVector;
using llvm::StringRef;
using namespace ptx2ir::ptx;

namespace ptx2ir::chains {

static const FormTable &getFloatForms() {
  static const FormTable Table = tabulateForms([](const Form &F) {
    using enum Family;
    return llvm::is_contained({Float, Half, Compare, Convert}, F.Fam) &&
           llvm::any_of(F.Types, isFloat) &&
           llvm::all_of(F.Operands, isPlainOperand);
  });
  return Table;
}

/// Whether \p Ty has all the usual arithmetic.
static bool isNumber(Type Ty) { return findFormat(Ty) && Ty != Type::F32x2; }

namespace {
class FloatGenerator final : public Generator {
public:
  explicit FloatGenerator(uint64_t Seed)
      : Generator(Seed), IsPlain(Random.percent(60)) {}

  Chain run();

private:
  using Generator::constant;
  Value constant(Type Ty) { return constant(Ty, pickSpecial(Ty, Random)); }
  Value inferable(Type Ty);
  Value predicate();
  Value operand(Type Ty) override;

  const Form &pickForm(Type Read, bool KeepsType);
  Value apply(const Form &F, const Value &Latest);
  Value compute(const Value &Latest, bool KeepsType) override;
  Value chooseByOrder(const Value &Latest);
  Value changeBits(const Value &Latest);
  Value disguise(const Value &Latest);
  Value repack(const Value &Latest);
  Value step(const Value &Latest);

  /// Whether to favour the forms that become one of LLVM's own operations.
  bool IsPlain;
};
} // namespace

/// A value that can be seen to be no NaN, not negative, or the like.
Value FloatGenerator::inferable(Type Ty) {
  if (isPacked(Ty) || !findFormat(Ty) || Random.percent(20))
    return changeBits(load(Ty));
  if (Random.percent(15)) {
    Value A = constant(Ty), B = constant(Ty);
    return select(predicate(), A, B);
  }
  if (Random.percent(40)) {
    Value A = load(Random.pick({Type::S32, Type::U16})), V = declare(Ty);
    emit("cvt.rn.{0}.{1} {2}, {3};", spelling(Ty), spelling(A.Ty), V.Name,
         A.Name);
    return remember(V);
  }
  Value A = load(Ty), Limit = constant(Ty), V = declare(Ty);
  emit(Random.pick({"abs.{0} {1}, {2};", "mul.rn.{0} {1}, {2}, {2};",
                    "max.{0} {1}, {2}, {3};", "min.{0} {1}, {2}, {3};"}),
       spelling(Ty), V.Name, A.Name, Limit.Name);
  return remember(V);
}

/// Mostly a test of one of the chain's own numbers.
Value FloatGenerator::predicate() {
  SmallVector<Value> Numbers;
  for (const Value &V : Known)
    if (isNumber(V.Ty))
      Numbers.push_back(V);
  Value Tested = Numbers.empty() || Random.percent(15) ? load(Type::F32)
                                                       : Random.pick(Numbers);
  const auto &Forms = getFloatForms().at(Tested.Ty);
  Opcode Op = Forms.contains(Opcode::Testp) && Random.percent(20)
                  ? Opcode::Testp
                  : Opcode::Setp;
  for (;;)
    if (Form F = Random.pick(Forms.at(Op));
        F.Operands.back().Ty != Type::Pred &&
        (!F.has(Modifier::Ftz) || Random.percent(25)))
      return apply(F, Tested);
}

Value FloatGenerator::operand(Type Ty) {
  SmallVector<Value> Earlier;
  for (const Value &V : Known)
    if (V.Ty == Ty)
      Earlier.push_back(V);
  if (!Earlier.empty() && Random.percent(35))
    return Random.pick(Earlier);
  if (Ty == Type::Pred)
    return predicate();
  return Random.percent(50)   ? constant(Ty)
         : Random.percent(40) ? inferable(Ty)
                              : load(Ty);
}

const Form &FloatGenerator::pickForm(Type Read, bool KeepsType) {
  using enum Opcode;
  const auto &Forms = getFloatForms().at(Read);
  for (;;) {
    auto It = Random.percent(IsPlain ? 5 : 50)
                  ? std::next(Forms.begin(), Random.below(Forms.size()))
                  : Forms.find(Random.pick({Add, Sub, Mul, Mul, Fma, Div, Sqrt,
                                            Sqrt, Abs, Neg, Neg, Copysign, Min,
                                            Min, Max, Max, Cvt, Cvt, Cvt}));
    if (It == Forms.end())
      continue;
    auto Oddness = [](const Form *F) {
      return F->Modifiers.size() - F->has(Modifier::Rn) -
             F->has(Modifier::NaN) + F->has(Modifier::Approx);
    };
    const Form *Best = nullptr;
    for (unsigned Tries = IsPlain ? 32 : Random.pick({1, 4}); Tries; --Tries)
      if (const Form *F = &It->second[Random.below(It->second.size())];
          !Best || Oddness(F) < Oddness(Best))
        Best = F;
    if (!KeepsType || Best->Operands[0].Ty == Read)
      return *Best;
  }
}

Value FloatGenerator::apply(const Form &F, const Value &Latest) {
  SmallVector<unsigned> Places;
  for (auto [Index, Op] : llvm::drop_begin(llvm::enumerate(F.Operands)))
    if (Op.Ty == Latest.Ty)
      Places.push_back(Index);
  unsigned Place = Random.pick(Places);
  SmallVector<Value> Operands(F.Operands.size());
  for (auto [Index, Op] : llvm::drop_begin(llvm::enumerate(F.Operands)))
    Operands[Index] = Index == Place ? Latest : operand(Op.Ty);
  Operands[0] = declare(F.Operands[0].Ty);
  emit("{0}", printInstruction(F, [&](unsigned Index, unsigned) {
         return Operands[Index].Name;
       }));
  return remember(Operands[0]);
}

Value FloatGenerator::compute(const Value &Latest, bool KeepsType) {
  return apply(pickForm(Latest.Ty, KeepsType), Latest);
}

/// A choice among what was compared and what is made of it. LLVM looks in those
/// for a minimum, an absolute value, a clamp or a needless guard.
Value FloatGenerator::chooseByOrder(const Value &Latest) {
  Type Ty = Latest.Ty;
  Value Bound = Random.percent(35) ? constant(Ty, 0) : operand(Ty);
  Value Condition = declare(Type::Pred);
  emit("setp.{0}.{1} {2}, {3}, {4};",
       Random.pick({"lt", "le", "gt", "ge", "eq", "ne", "ltu", "leu", "gtu",
                    "geu", "equ", "neu", "num", "nan"}),
       spelling(Ty), Condition.Name, Latest.Name, Bound.Name);
  remember(Condition);
  auto Arm = [&](const Value &Plain) {
    return Random.percent(55)   ? Plain
           : Random.percent(25) ? constant(Ty)
           : Random.percent(35) ? changeBits(Latest)
                                : compute(Latest, /*KeepsType=*/true);
  };
  Value First = Arm(Latest);
  return select(Condition, First, Arm(Bound));
}

/// Integer operations, of the sort that LLVM takes for floating-point ones.
Value FloatGenerator::changeBits(const Value &Latest) {
  Type Ty = Latest.Ty;
  unsigned Width = bitWidth(Ty), LaneWidth = Width / laneCount(Ty);
  llvm::APInt Sign = llvm::APInt::getSignMask(LaneWidth);
  auto [Name, Mask] = Random.pick<std::pair<StringRef, llvm::APInt>>(
      {{"xor.b", Sign},
       {"xor.b", Sign},
       {"or.b", Sign},
       {"and.b", ~Sign},
       {"and.b", Sign},
       {"and.b", ~Sign.lshr(1)},
       {"or.b", Sign.lshr(1)},
       {"add.u", Sign},
       {"add.u", llvm::APInt(LaneWidth, 1)},
       {"max.s", llvm::APInt(LaneWidth, 0)}});
  Value V = declare(Ty);
  emit("{0}{1} {2}, {3}, {4:x};", Name, Width, V.Name, Latest.Name,
       splat(Ty, Mask));
  return remember(V);
}

/// Changes at most the sign of a number. LLVM will see through that, and must
/// still leave what the instructions do to a NaN.
Value FloatGenerator::disguise(const Value &Latest) {
  Type Ty = Latest.Ty;
  auto Make = [&](const APFloat &X) {
    return constant(Ty, splat(Ty, X.bitcastToAPInt())).Name;
  };
  std::string One = Make(APFloat::getOne(*findFormat(Ty), Random.percent(70)));
  std::string Sign = Make(APFloat::getZero(*findFormat(Ty), /*Negative=*/true));
  Value V = declare(Ty);
  emit(Random.pick({"neg.{0} {1}, {2};", "neg.{0} {1}, {2};",
                    "abs.{0} {1}, {2};", "mul.rn.{0} {1}, {2}, {3};",
                    "add.rn.{0} {1}, {2}, {4};", "sub.rn.{0} {1}, {4}, {2};",
                    "fma.rn.{0} {1}, {2}, {3}, {4};", "min.{0} {1}, {2}, {2};",
                    "xor.b{5} {1}, {2}, {4};", "xor.b{5} {1}, {2}, {4};",
                    "xor.b{5} {1}, {2}, {4};", "or.b{5} {1}, {2}, {4};"}),
       spelling(Ty), V.Name, Latest.Name, One, Sign, bitWidth(Ty));
  return Random.percent(60) ? disguise(V) : remember(V);
}

/// The same bits as another type, or a part of them, or as a part of others.
Value FloatGenerator::repack(const Value &Latest) {
  Type Ty = Random.pick({Type::F16, Type::BF16, Type::F32, Type::S32,
                         Type::F16x2, Type::BF16x2, Type::F64, Type::F32x2});
  unsigned From = bitWidth(Latest.Ty), To = bitWidth(Ty);
  if (To == From)
    return remember({Latest.Name, Ty});
  if (From != 2 * To &&
      (To != 2 * From || !getFloatForms().contains(Latest.Ty)))
    return repack(Latest);
  bool Swaps = Random.percent(50);
  std::string Other = To > From ? operand(Latest.Ty).Name : "_";
  Value V = declare(Ty);
  std::array Halves = {To > From ? Latest.Name : V.Name, Other};
  std::string Pair = formatv("{{{0}, {1}}", Halves[Swaps], Halves[!Swaps]);
  emit("mov.b{0} {1}, {2};", std::max(From, To), To > From ? V.Name : Pair,
       To > From ? Pair : Latest.Name);
  return remember(V);
}

Value FloatGenerator::step(const Value &Latest) {
  if (Latest.Ty == Type::Pred)
    return compute(Latest, /*KeepsType=*/false);
  if (!getFloatForms().contains(Latest.Ty))
    return repack(Latest);
  unsigned Roll = Random.below(100);
  bool IsNumber = isNumber(Latest.Ty);
  if (Roll < 14)
    return changeBits(Latest);
  if (Roll < 21)
    return choose(Latest);
  if (Roll < 25)
    return repack(Latest);
  if (Roll < 28 && IsNumber)
    return branch(Latest);
  if (Roll < 30 && IsNumber)
    return loop(Latest);
  if (Roll < 32 && bitWidth(Latest.Ty) == 32)
    return broadcast(Latest);
  if (Roll < 44 && IsNumber && !isPacked(Latest.Ty))
    return chooseByOrder(Latest);
  if (Roll < 58 && IsNumber)
    return disguise(Latest);
  return compute(Latest, /*KeepsType=*/false);
}

Chain FloatGenerator::run() {
  using enum Type;
  Type Ty = Random.pick(
      {F32, F32, F32, F32, F32, F32, F64, F64, F16, F16, BF16, F16x2, BF16x2});
  Value Latest = Random.percent(75) ? load(Ty) : operand(Ty);
  for (unsigned Steps = 1 + Random.below(3); Steps; --Steps) {
    Latest = step(Latest);
    // A second use changes what LLVM may combine, and which rules are seen.
    if (Random.percent(8))
      store(Latest);
  }
  store(isNumber(Latest.Ty) && Random.percent(25) ? disguise(Latest)
                                                  : step(Latest));
  return std::move(Result);
}

Chain generateFloats(uint64_t Seed) { return FloatGenerator(Seed).run(); }

} // namespace ptx2ir::chains
