//===- Steps.cpp - How an address moves from one use to the next ----------===//

#include "Steps.h"
#include "Marks.h"

#include "ptx2ir/Fold/Tuning.h"

#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::fold {

std::optional<int64_t> Step::getConstant() const {
  uint64_t Sum = 0;
  for (const StepTerm &Term : *this) {
    if (!Term.Values.empty())
      return std::nullopt;
    Sum += Term.Factor;
  }
  return Sum;
}

namespace {
/// Takes a value apart into a sum of products.
class Expander {
public:
  using Visitor = function_ref<void(Value *Leaf, const StepTerm &Scale)>;

  Expander(const LaneAnalysis &Analysis, Visitor Visit)
      : Analysis(Analysis), Visit(Visit) {}

  void expand(Value *V, const StepTerm &Scale = {1});

private:
  const LaneAnalysis &Analysis;
  Visitor Visit;
  unsigned Visits = 0;
};
} // namespace

static std::optional<StepTerm> times(StepTerm Term, Value *V,
                                     const LaneAnalysis &Analysis) {
  if (!Analysis.isUniform(V))
    return std::nullopt;
  if (auto *C = dyn_cast<ConstantInt>(V))
    Term.Factor *= C->getValue().sextOrTrunc(64).getZExtValue();
  else
    Term.Values.push_back(V);
  return Term;
}

void Expander::expand(Value *V, const StepTerm &Scale) {
  if (!isa<Instruction>(V) || ++Visits > tuning().MaxVisits)
    return;
  Value *X, *Y;
  uint64_t Count;
  if (isa<SExtInst, ZExtInst, TruncInst>(V)) {
    expand(cast<CastInst>(V)->getOperand(0), Scale);
  } else if (match(V, m_Add(m_Value(X), m_Value(Y))) ||
             match(V, m_Or(m_Value(X), m_Value(Y)))) {
    expand(X, Scale);
    expand(Y, Scale);
  } else if (match(V, m_Sub(m_Value(X), m_Value(Y)))) {
    expand(X, Scale);
    expand(Y, {-Scale.Factor, Scale.Values});
  } else if (match(V, m_Shl(m_Value(X), m_ConstantInt(Count))) && Count < 64) {
    expand(X, {Scale.Factor << Count, Scale.Values});
  } else if (match(V, m_Mul(m_Value(X), m_Value(Y)))) {
    for (auto [This, Other] : {std::pair(X, Y), std::pair(Y, X)})
      if (std::optional<StepTerm> Scaled = times(Scale, Other, Analysis))
        expand(This, *Scaled);
  } else {
    Visit(V, Scale);
  }
}

Step guessStep(Value *V, const Loop &L, const LaneAnalysis &Analysis) {
  Step Sum;
  auto AddIncrements = [&](Value *Leaf, const StepTerm &Scale) {
    auto *Phi = dyn_cast<PHINode>(Leaf);
    if (!Phi || Phi->getParent() != L.getHeader())
      return;
    Step Terms;
    Value *Next = Phi->getIncomingValueForBlock(L.getLoopLatch());
    for (Value *X, *Y; Next != Phi; Next = X) {
      if (!match(Next, m_Add(m_Value(X), m_Value(Y))))
        return;
      if (L.isLoopInvariant(X))
        std::swap(X, Y);
      std::optional<StepTerm> Term = times(Scale, Y, Analysis);
      if (!Term || !L.isLoopInvariant(Y))
        return;
      Terms.push_back(*Term);
    }
    Sum.append(Terms);
  };
  Expander(Analysis, AddIncrements).expand(V);
  return Sum;
}

Step guessBlockStep(Value *V, const LaneAnalysis &Analysis) {
  Step Sum;
  SmallVector<std::pair<Value *, StepTerm>> Work = {{V, {1}}};
  auto Add = [&](Value *Leaf, const StepTerm &Scale) {
    auto *I = cast<Instruction>(Leaf);
    const Loop *L = Analysis.regions().loops()[I->getParent()];
    if (isBlockIndex(*I))
      Sum.push_back(Scale);
    else if (isa<PHINode>(I) && L && L->getHeader() == I->getParent())
      Work.emplace_back(
          cast<PHINode>(I)->getIncomingValueForBlock(L->getLoopPreheader()),
          Scale);
  };
  Expander E(Analysis, Add);
  while (!Work.empty()) {
    auto [Next, Scale] = Work.pop_back_val();
    E.expand(Next, Scale);
  }
  return Sum;
}

} // namespace ptx2ir::fold
