//===- Fusion.cpp - Where ptxas fuses a multiply with an add --------------===//
//
// ptxas fuses a product only if all of its uses are sums, so the rule is about
// the PTX as written: its blocks, its guards and which of its instructions are
// live. None of those survives lowering. docs/exactness.md has the rule.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Lower/Fusion.h"
#include "Families/Families.h"
#include "Liveness.h"
#include "ptx2ir/Sema/Ptxas.h"

using namespace llvm;
using namespace ptx2ir::lower;
using namespace ptx2ir::ptx;

namespace ptx2ir {

// These hide LLVM's classes of the same names.
using ptx::Function;
using ptx::Instruction;
using ptx::Type;

/// Whether ptxas feels free to change how \p I rounds. It is not meant to if
/// the mode is named, but does for f32x2.
static bool isContractible(const Instruction &I) {
  return I.Types.size() == 1 && isFloat(I.type()) &&
         (I.modifier(ModifierGroup::Rounding) == Modifier::None ||
          I.type() == Type::F32x2);
}

/// An approximate division ends by multiplying with a reciprocal.
static bool isProduct(const Instruction &I) {
  if (I.Op == Opcode::Div)
    return I.has(Modifier::Approx) || I.has(Modifier::Full);
  return I.Op == Opcode::Mul && isContractible(I) && !I.has(Modifier::Sat);
}

static bool isSum(const Instruction &I) {
  return (I.Op == Opcode::Add || I.Op == Opcode::Sub) && isContractible(I);
}

/// A move or a negation, which ptxas sees through.
static bool isCopy(const Instruction &I) {
  return (I.Op == Opcode::Mov || isPlainCopy(I) ||
          (I.Op == Opcode::Neg && isFloat(I.type()))) &&
         all_of(I.Operands,
                [](const Operand &Op) { return Op.is(OperandKind::Register); });
}

/// Whether \p I only hands its operands on, in a way that ptxas may see through
/// once it has split vectors and inlined calls.
static bool handsOn(const Instruction &I) {
  return I.Op == Opcode::Call || I.Op == Opcode::Ret ||
         (I.Op == Opcode::St && I.space() == StateSpace::Param) ||
         (I.Op == Opcode::Mov && I.VectorWidth > 1);
}

static bool roundAlike(const Instruction &A, const Instruction &B) {
  auto Mode = [](const Instruction &I) {
    Modifier Named = I.modifier(ModifierGroup::Rounding);
    return Named == Modifier::None || I.Op == Opcode::Div ? Modifier::Rn
                                                          : Named;
  };
  return A.type() == B.type() && Mode(A) == Mode(B) &&
         A.has(Modifier::Ftz) == B.has(Modifier::Ftz);
}

namespace {
struct Product {
  const Instruction &Source;
  /// How many hidden branches came before it.
  unsigned Stretch;
  unsigned SumCount = 0;
  /// Something needs it rounded, so it is fused nowhere from now on.
  bool IsRounded = false;
  /// Whether it may reach a sum that is not counted.
  bool MayBeSummedLater = false;
  /// If not empty, why no measurement says what ptxas does with it.
  StringRef Doubt;

  void loseTrack(StringRef Why, bool MayBeSummed) {
    Doubt = Why;
    MayBeSummedLater |= MayBeSummed;
  }
  bool isCandidate() const { return !IsRounded && Doubt.empty(); }
};

class FusionFinder {
public:
  explicit FusionFinder(const Function &F);
  Fusions run();

private:
  struct Held {
    Product *Value = nullptr;
    bool IsNegated = false;
  };
  struct Sum {
    const Instruction &Source;
    std::array<Held, 2> Terms;
  };

  Held lookUp(const Operand &Op) const {
    return Op.is(OperandKind::Register) ? Holds.lookup(Op.Reg) : Held();
  }
  Held visitProduct(const Instruction &I);
  Held visitCopy(const Instruction &I);
  void visitSum(const Instruction &I);
  void visitOther(const Instruction &I);
  void visit(const Instruction &I);
  void leaveBlock(unsigned Block);
  void fuse(const Sum &S, unsigned MostUses);

  const Function &F;
  Liveness Live;
  /// The registers that may be on their way to a sum, and those with other
  /// uses.
  BitVector Summed, UsedOtherwise;
  std::deque<Product> Products;
  SmallVector<Sum> Sums;
  unsigned Stretch = 0;
  Fusions Found;
  /// The registers that hold a product of the current block.
  DenseMap<RegisterId, Held> Holds;
};
} // namespace

FusionFinder::FusionFinder(const Function &F)
    : F(F), Live(F), Summed(F.Registers.size()),
      UsedOtherwise(F.Registers.size()) {
  for (auto [Index, I] : enumerate(F.Body))
    if (Live.isLive(Index))
      for (RegisterId Reg : getReadRegisters(I, F))
        (isSum(I) || isCopy(I) || handsOn(I) ? Summed : UsedOtherwise).set(Reg);
}

// ptxas makes a guarded instruction that only computes into a select of its
// result and the register's old value, which is a use of both.

FusionFinder::Held FusionFinder::visitProduct(const Instruction &I) {
  Product &P = Products.emplace_back(I, Stretch);
  P.IsRounded = I.Guard;
  return {&P};
}

FusionFinder::Held FusionFinder::visitCopy(const Instruction &I) {
  Held From = lookUp(I.operand(1));
  if (!From.Value)
    return {};
  Product &P = *From.Value;
  Type Ty = P.Source.type();
  if (I.Op == Opcode::Neg) {
    P.IsRounded |= I.type() != Ty || Ty == Type::BF16x2 || I.has(Modifier::Ftz);
    From.IsNegated = !From.IsNegated;
  }
  P.IsRounded |= I.Guard != nullptr;
  if (Ty == Type::F32x2)
    P.Doubt = "it is an f32x2 that is copied";
  return From;
}

void FusionFinder::visitSum(const Instruction &I) {
  std::array Terms = {lookUp(I.operand(1)), lookUp(I.operand(2))};
  for (auto [P, IsNegated] : Terms)
    if (P) {
      ++P->SumCount;
      P->IsRounded |= !roundAlike(P->Source, I) || P->Stretch != Stretch ||
                      Terms[0].Value == Terms[1].Value;
    }
  Sums.push_back({I, Terms});
}

void FusionFinder::visitOther(const Instruction &I) {
  for (RegisterId Reg : getReadRegisters(I, F)) {
    Product *P = Holds.lookup(Reg).Value;
    if (P && handsOn(I))
      P->loseTrack("it is passed, returned or moved in a vector", true);
    else if (P)
      P->IsRounded = true;
  }
}

void FusionFinder::visit(const Instruction &I) {
  Held Result;
  if (isSum(I))
    visitSum(I);
  else if (isCopy(I))
    Result = visitCopy(I);
  else
    visitOther(I);
  if (isProduct(I))
    Result = visitProduct(I);

  for (RegisterId Reg : getWrittenRegisters(I)) {
    if (Product *Old = I.Guard ? Holds.lookup(Reg).Value : nullptr)
      Old->IsRounded = true;
    if (Result.Value)
      Holds[Reg] = Result;
    else
      Holds.erase(Reg);
  }
}

void FusionFinder::leaveBlock(unsigned Block) {
  for (auto [Reg, Content] : Holds) {
    if (!Live.isLiveAfter(Block, Reg))
      continue;
    Product &P = *Content.Value;
    P.loseTrack("it is used in another block", Summed[Reg]);
    P.IsRounded |= UsedOtherwise[Reg] && Live.hasOneWriter(Reg);
  }
  Holds.clear();
}

/// A sum takes in the product with the fewer uses, and needs any other rounded.
void FusionFinder::fuse(const Sum &S, unsigned MostUses) {
  auto UsesOf = [&](unsigned Term) {
    const Product *P = S.Terms[Term].Value;
    return P && P->isCandidate() ? P->SumCount : ~0U;
  };
  unsigned Term = UsesOf(1) < UsesOf(0);
  if (UsesOf(Term) > MostUses)
    return;
  auto [P, IsNegated] = S.Terms[Term];
  Found.Products.insert(&P->Source);
  Found.Sums.insert({&S.Source, {&P->Source, Term + 1, IsNegated}});
  if (Product *Rival = S.Terms[!Term].Value)
    Rival->IsRounded = true;
}

Fusions FusionFinder::run() {
  for (const ptx::BasicBlock &Block : Live.blocks()) {
    for (unsigned Index : Block.indexes()) {
      const Instruction &I = F.Body[Index];
      if (Live.isLive(Index))
        visit(I);
      Stretch += hidesBranch(I) || (I.Guard && !onlyComputes(I));
    }
    leaveBlock(Block.Id);
  }
  // The products that have one use go first.
  for (unsigned MostUses : {size_t(1), Sums.size()})
    for (const Sum &S : Sums)
      fuse(S, MostUses);

  for (const Product &P : Products)
    if (!P.IsRounded && !P.Doubt.empty() && (P.SumCount || P.MayBeSummedLater))
      Found.Unsettled.emplace_back(&P.Source, P.Doubt);
  return std::move(Found);
}

Fusions findFusions(const Function &F) {
  return any_of(F.Body, isProduct) ? FusionFinder(F).run() : Fusions();
}

} // namespace ptx2ir
