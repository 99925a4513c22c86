//===- Fusion.cpp - The sums that take in a product unrounded -------------===//
//
// The body is read backward, noting for each register what later instructions
// want of it. A product may be fused if all that they want is to add it.
//
//===----------------------------------------------------------------------===//

#include "Fusion.h"
#include "Float.h"

#include "ptx2ir/Sema/Ptxas.h"

#include "llvm/ADT/BitVector.h"

#include <map>

using namespace llvm;
using namespace ptx2ir::ptx;

namespace ptx2ir::sim {

namespace {
/// What the rest of a block does with the value in a register.
struct Fate {
  struct Addition {
    uint32_t Sum;
    unsigned Operand;
    bool IsNegated;
  };
  SmallVector<Addition, 2> Additions;
  /// The `mov` and `neg` instructions on the way to those.
  SmallVector<const Instruction *, 1> Copies;
};

class Sweep {
public:
  explicit Sweep(const Function &F);
  /// Returns false once it has learnt nothing new about loops.
  bool run();

  /// The products that could be fused, were no sum to have two.
  std::map<uint32_t, Fate> Candidates;

private:
  void endBlock();
  void followJumps(const Instruction &I);
  void step(uint32_t Index);

  const Function &F;
  /// The registers that are needed from each label on.
  std::map<uint32_t, BitVector> AtLabel;
  /// Those needed from here on, and those of them whose bits are.
  BitVector Needed, NeededExactly;
  DenseMap<RegisterId, Fate> Fates;
};
} // namespace

/// Visits each register that \p Op names, saying whether it is written.
static void visitRegisters(const Operand &Op, bool IsWritten,
                           function_ref<void(RegisterId, bool)> Visit) {
  IsWritten |= Op.IsDestination;
  if (Op.is(OperandKind::Register))
    Visit(Op.Reg, IsWritten);
  if (Op.is(OperandKind::Register) && Op.IsUpdated)
    Visit(Op.Reg, /*IsWritten=*/false);
  for (const Operand &Element : Op.Elements)
    visitRegisters(Element, IsWritten, Visit);
}

static bool isRemovable(const Instruction &I) {
  return !I.has(Modifier::Cc) &&
         (is_contained({Opcode::Mov, Opcode::Cvta, Opcode::Isspacep,
                        Opcode::Createpolicy},
                       I.Op) ||
          integerSemantics(I) || bitSemantics(I) || floatSemantics(I) ||
          comparisonSemantics(I) || conversionSemantics(I) ||
          videoSemantics(I));
}

/// The rounding that \p I must share with what it is fused with, if it can be.
static std::optional<Modifier> fusingMode(const Instruction &I) {
  if (I.Types.size() != 1)
    return std::nullopt;
  if (I.has(Modifier::Approx) || I.has(Modifier::Full))
    return Modifier::Rn;
  Modifier Mode = I.modifier(ModifierGroup::Rounding);
  if (I.type() == Type::F32x2)
    return Mode == Modifier::None ? Modifier::Rn : Mode;
  if (Mode == Modifier::None && isFloat(I.type()))
    return Modifier::Rn;
  return std::nullopt;
}

static bool endsInMultiply(const Instruction &I) {
  if (I.Op == Opcode::Div)
    return I.has(Modifier::Approx) || I.has(Modifier::Full);
  return I.Op == Opcode::Mul && !I.has(Modifier::Sat);
}

static bool canFuse(const Function &F, const Instruction &Product,
                    const Fate &Uses) {
  Type Ty = Product.type();
  bool Flushes = Product.has(Modifier::Ftz);
  for (const Instruction *Copy : Uses.Copies) {
    if (Ty == Type::F32x2)
      return false;
    if (Copy->Op == Opcode::Neg &&
        (Copy->type() != Ty || Copy->has(Modifier::Ftz) || Ty == Type::BF16x2))
      return false;
  }
  SmallDenseSet<uint32_t> Seen;
  return all_of(Uses.Additions, [&](const Fate::Addition &Use) {
    const Instruction &Sum = F.Body[Use.Sum];
    return Seen.insert(Use.Sum).second && Sum.type() == Ty &&
           Sum.has(Modifier::Ftz) == Flushes &&
           fusingMode(Sum) == fusingMode(Product);
  });
}

Sweep::Sweep(const Function &F) : F(F), Needed(F.Registers.size()) {
  for (const Instruction &I : F.Body)
    for (const Operand &Label : I.labels())
      AtLabel[Label.Target].resize(F.Registers.size());
}

void Sweep::endBlock() {
  NeededExactly = Needed;
  Fates.clear();
}

void Sweep::followJumps(const Instruction &I) {
  using enum Opcode;
  // ptxas branches round a guarded instruction that has effects.
  if (!I.leaves() && I.Op != Call && !hidesBranch(I) &&
      (!I.Guard || isRemovable(I)))
    return;
  if (!I.fallsThrough())
    Needed.reset();
  for (const Operand &Label : I.labels())
    Needed |= AtLabel[Label.Target];
  for (const Parameter &Result : F.Sig.Results)
    if (I.Op == Ret && Result.InRegister)
      Needed.set(Result.Reg);
  endBlock();
}

void Sweep::step(uint32_t Index) {
  const Instruction &I = F.Body[Index];
  SmallVector<RegisterId, 8> Written, Read;
  auto Sort = [&](RegisterId Reg, bool IsWritten) {
    (IsWritten ? Written : Read).push_back(Reg);
  };
  for (const Operand &Op : I.Operands)
    visitRegisters(Op, false, Sort);
  if (I.SecondDestination)
    visitRegisters(*I.SecondDestination, true, Sort);
  if (none_of(Written, [&](RegisterId Reg) { return Needed[Reg]; }) &&
      isRemovable(I))
    return;

  bool IsOnlyAdded = Written.size() == 1 && !NeededExactly[Written[0]];
  Fate Result = IsOnlyAdded ? Fates.lookup(Written[0]) : Fate();
  for (RegisterId Reg : Written) {
    // Under a guard, the old value may be the one that is needed.
    NeededExactly[Reg] = Needed[Reg] = I.Guard != nullptr;
    Fates.erase(Reg);
  }
  if (I.Guard)
    Read.push_back(I.Guard->Reg);
  for (RegisterId Reg : Read)
    Needed.set(Reg);

  if ((I.Op == Opcode::Add || I.Op == Opcode::Sub) && fusingMode(I)) {
    for (unsigned N : {1, 2})
      if (I.Operands[N].is(OperandKind::Register))
        Fates[I.Operands[N].Reg].Additions.push_back({Index, N, false});
    return;
  }
  if ((I.Op == Opcode::Mov || I.Op == Opcode::Neg || isPlainCopy(I)) &&
      IsOnlyAdded && !I.Guard && I.Operands[0].is(OperandKind::Register) &&
      I.Operands[1].is(OperandKind::Register)) {
    Fate &Source = Fates[Read[0]];
    for (auto [Sum, N, IsNegated] : Result.Additions)
      Source.Additions.push_back({Sum, N, IsNegated != (I.Op == Opcode::Neg)});
    append_range(Source.Copies, Result.Copies);
    Source.Copies.push_back(&I);
    return;
  }
  for (RegisterId Reg : Read)
    NeededExactly.set(Reg);
  if (IsOnlyAdded && !I.Guard && endsInMultiply(I) && fusingMode(I) &&
      canFuse(F, I, Result))
    Candidates[Index] = std::move(Result);
}

bool Sweep::run() {
  Candidates.clear();
  bool HasLearnt = false;
  for (uint32_t Index : reverse(seq<uint32_t>(F.Body.size()))) {
    followJumps(F.Body[Index]);
    step(Index);
    if (auto Label = AtLabel.find(Index); Label != AtLabel.end()) {
      HasLearnt |= std::exchange(Label->second, Needed) != Needed;
      endBlock();
    }
  }
  return HasLearnt;
}

DenseMap<uint32_t, FusedSum> findFusedSums(const Function &F) {
  Sweep Reader(F);
  while (Reader.run()) {
  }

  // For each sum in order, what it could take in, with the best first.
  std::map<uint32_t, SmallVector<FusedSum, 2>> Offers;
  for (const auto &[Product, Uses] : Reader.Candidates)
    for (auto [Sum, Operand, IsNegated] : Uses.Additions)
      Offers[Sum].push_back({Product, Operand, IsNegated});
  auto Rank = [&](const FusedSum &Offer) {
    return std::pair(Reader.Candidates[Offer.Product].Additions.size(),
                     Offer.Operand);
  };

  // A product that has been passed over is added as it is, and so is no longer
  // only added to sums. Those with a single use choose before the rest.
  DenseMap<uint32_t, FusedSum> Fused;
  DenseSet<uint32_t> PassedOver;
  for (bool OnlySingles : {true, false})
    for (auto &[Sum, List] : Offers) {
      erase_if(List,
               [&](auto &Offer) { return PassedOver.contains(Offer.Product); });
      std::ranges::sort(List, {}, Rank);
      if (List.empty() || (OnlySingles && Rank(List[0]).first != 1))
        continue;
      Fused[Sum] = List[0];
      if (List.size() == 2)
        PassedOver.insert(List[1].Product);
    }
  return Fused;
}

} // namespace ptx2ir::sim
