//===- LaneAnalysis.cpp - Which values and branches differ between lanes --===//

#include "LaneAnalysis.h"
#include "Marks.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace ptx2ir::fold {

LaneAnalysis::LaneAnalysis(Function &Thread, unsigned Lanes, unsigned Gangs,
                           ArrayRef<const Value *> Varying)
    : Lanes(Lanes), Regions(Thread), Partial(Regions.order().size()) {
  SmallVector<APInt, 32> Indices;
  for (unsigned Lane = 0; Lane < Lanes; ++Lane)
    Indices.emplace_back(32, Lane);
  Shapes[Thread.getArg(LaneArgument)] = LaneShape::constant(Indices);
  Shapes[Thread.getArg(GangArgument)] = LaneShape(
      Lanes, ConstantRange(APInt(32, 0), APInt(32, Gangs)).toKnownBits());
  for (const Value *Parameter : Varying)
    Shapes[Parameter] = {};

  auto Arguments = Shapes;
  Guessing = true;
  solve(Thread);
  LikelyShapes = std::exchange(Shapes, Arguments);
  Guessing = false;
  solve(Thread);
}

void LaneAnalysis::solve(Function &Thread) {
  for (Instruction &I : instructions(Thread))
    Stale.insert(&I);
  while (!Stale.empty())
    for (const Region *R : Regions.order())
      if (R->Kind == Region::Block)
        for (Instruction &I : *R->Entry)
          if (Stale.erase(&I))
            update(I);
}

LaneShape LaneAnalysis::uniform(const Value *V) const {
  if (const auto *C = dyn_cast<ConstantInt>(V))
    return {Lanes, KnownBits::makeConstant(C->getValue())};
  Type *T = V->getType();
  if (const auto *I = dyn_cast<Instruction>(V))
    if (MDNode *Range = I->getMetadata(LLVMContext::MD_range))
      return {Lanes, getConstantRangeFromMetadata(*Range).toKnownBits()};
  return {Lanes, KnownBits(T->isIntegerTy() ? T->getIntegerBitWidth() : 1)};
}

LaneShape LaneAnalysis::shape(const Value *V) const {
  auto It = Shapes.find(V);
  return It == Shapes.end() ? uniform(V) : It->second;
}

LaneShape LaneAnalysis::likelyShape(const Value *V) const {
  auto It = LikelyShapes.find(V);
  return It == LikelyShapes.end() ? uniform(V) : It->second;
}

void LaneAnalysis::update(Instruction &I) {
  if (auto *Branch = dyn_cast<BranchInst>(&I)) {
    if (!Guessing && Branch->isConditional() &&
        !isUniform(Branch->getCondition()) &&
        !is_contained(DivergentBranches, I.getParent()))
      markDivergent(I.getParent());
    return;
  }
  if (I.getType()->isVoidTy())
    return;
  LaneShape New = compute(I);
  auto [It, First] = Shapes.try_emplace(&I);
  if (!First && It->second == New)
    return;
  It->second = std::move(New);
  Stale.insert_range(I.users());
}

LaneShape LaneAnalysis::compute(const Instruction &I) const {
  if (const auto *Phi = dyn_cast<PHINode>(&I))
    return computePhi(*Phi);
  if (isa<AllocaInst>(I))
    return uniform(&I);
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return computeLoad(*Load);
  if (const auto *Call = dyn_cast<CallInst>(&I))
    if (!isa<IntrinsicInst>(Call) || Call->mayHaveSideEffects())
      return computeCall(*Call);
  if (I.mayHaveSideEffects())
    return {};

  SmallVector<LaneShape, 3> Operands;
  for (const Use &Op : isa<CallInst>(I) ? cast<CallInst>(I).args() //
                                        : I.operands())
    Operands.push_back(shape(Op));
  if (Operands.empty())
    return uniform(&I);
  LaneShape Shape = inferShape(I, Operands);
  if (!Guessing)
    return Shape;
  return Shape.isVarying() ? guessShape(I, Operands) : Shape.withoutWrap();
}

LaneShape LaneAnalysis::computeLoad(const LoadInst &Load) const {
  if (isUniform(Load.getPointerOperand()))
    return uniform(&Load);
  std::optional<LikelyStep> Likely = getLikelyStep(Load);
  if (!Guessing || !Likely)
    return {};
  unsigned Run = std::min(Likely->Run, Lanes);
  LaneOffsets Offsets;
  for (unsigned Lane : seq(Lanes))
    Offsets.push_back(Lane % Run * Likely->Step);
  return {Run, SmallVector<KnownBits>(Lanes / Run, uniform(&Load).known(0)),
          std::move(Offsets)};
}

LaneShape LaneAnalysis::computePhi(const PHINode &Phi) const {
  if (isJoin(Phi.getParent()))
    return {};
  std::optional<LaneShape> Old;
  if (Shapes.contains(&Phi))
    Old = shape(&Phi);
  std::optional<LaneShape> New = Old;
  for (const Value *Incoming : Phi.incoming_values())
    // What comes around a loop has no shape yet the first time.
    if (!isa<Instruction>(Incoming) || Shapes.contains(Incoming))
      New = New ? New->join(shape(Incoming)) : shape(Incoming);
  bool Carried = Regions.loops().isLoopHeader(Phi.getParent());
  return Carried && Old && New != Old ? New->forgetHighBits() : *New;
}

LaneShape LaneAnalysis::computeCall(const CallInst &Call) const {
  if (Guessing && isVaryingMark(&Call))
    return shape(Call.getArgOperand(0));
  bool Uniform =
      getPrimitive(&Call)
          ? hasUniformResult(Call, [&](const Value *V) { return isUniform(V); })
          : isUniformCall(Call);
  return Uniform ? uniform(&Call) : LaneShape();
}

void LaneAnalysis::markDivergent(BasicBlock *Branch) {
  DivergentBranches.push_back(Branch);
  unsigned Start = Regions.regionOf(Branch).Position;
  auto Visit = [&](const Region &R, const Region *, const Frontier &) {
    // A parent that comes after the branch is itself reached by only one side's
    // lanes, and this branch keeps none of those from going on to R.
    if (R.Parent->Position <= Start)
      Partial.set(R.Position);
  };
  for (const BasicBlock *Join : walkDivergence(Branch, Visit))
    if (Joins.insert(Join).second)
      for (const PHINode &Phi : Join->phis())
        Stale.insert(&Phi);
}

SmallVector<const BasicBlock *>
LaneAnalysis::walkDivergence(const BasicBlock *Branch, Visitor Visit) const {
  SmallVector<const BasicBlock *> Found;
  Frontier Waiting;
  // Lanes without a label start one of their own.
  auto Send = [&](const Region &To, const Region *Label) {
    auto [It, First] = Waiting.try_emplace(To.Position, Label ? Label : &To);
    if (First || It->second == Label)
      return;
    It->second = &To;
    if (To.Kind == Region::Block)
      Found.push_back(To.Entry);
  };
  for (const BasicBlock *Successor : successors(Branch))
    Send(Regions.target(Branch, Successor), nullptr);

  bool SomeReturned = false;
  while (Waiting.size() > (SomeReturned ? 0 : 1)) {
    auto [Position, Label] = *Waiting.begin();
    Waiting.erase(Waiting.begin());
    const Region &R = *Regions.order()[Position];
    Visit(R, Label, Waiting);

    if (R.Kind == Region::Loop) {
      Send(*R.Body, Label);
    } else if (R.Kind == Region::Block) {
      SomeReturned |= isa<ReturnInst>(R.Entry->getTerminator());
      for (const BasicBlock *Successor : successors(R.Entry))
        Send(Regions.target(R.Entry, Successor), Label);
    } else if (const Loop *L = Regions.loops()[R.Entry]; L->contains(Branch)) {
      // Some lanes have left the loop, and these may leave later by any exit.
      SmallVector<Loop::Edge> Exits;
      L->getExitEdges(Exits);
      for (auto [From, To] : Exits) {
        Send(Regions.target(From, To), nullptr);
        Found.push_back(To);
      }
    }
  }
  return Found;
}

std::optional<APInt> LaneAnalysis::findFixedLanes(const BasicBlock *BB) const {
  using namespace PatternMatch;
  const BasicBlock *From = BB->getSinglePredecessor();
  CmpPredicate P;
  Value *X;
  const APInt *Bound;
  if (!From ||
      !match(From->getTerminator(), m_Br(m_ICmp(P, m_Value(X), m_APInt(Bound)),
                                         m_BasicBlock(), m_BasicBlock())))
    return std::nullopt;
  LaneShape Shape = shape(X);
  if (Shape.groups() != 1 || Shape.wrap())
    return std::nullopt;
  ConstantRange Taken = ConstantRange::makeExactICmpRegion(P, *Bound);
  if (From->getTerminator()->getSuccessor(0) != BB)
    Taken = Taken.inverse();

  // The leader's least value gives the lanes, and no other may give any.
  const KnownBits &Leader = Shape.leaders().front();
  APInt Least = Leader.getMinValue(), Unknown = ~(Leader.Zero | Leader.One);
  ConstantRange Others =
      Unknown.isZero()
          ? ConstantRange::getEmpty(Least.getBitWidth())
          : ConstantRange::getNonEmpty(Least + (Unknown & -Unknown),
                                       Leader.getMaxValue() + 1);
  APInt Fixed(Lanes, 0);
  for (unsigned Lane : seq(Lanes)) {
    APInt Offset(Least.getBitWidth(), Shape.offset(Lane), /*isSigned=*/true);
    if (!Taken.intersectWith(Others.add(Offset)).isEmptySet())
      return std::nullopt;
    Fixed.setBitVal(Lane, Taken.contains(Least + Offset));
  }
  return Fixed.isZero() ? std::nullopt : std::optional(Fixed);
}

void LaneAnalysis::print(const Function &Thread, raw_ostream &OS) const {
  OS << "shapes of " << Thread.getName() << ":\n";
  for (const Region *R : Regions.order()) {
    OS << (R->Kind == Region::Loop     ? "loop "
           : R->Kind == Region::Repeat ? "repeat "
                                       : "")
       << R->Entry->getName() << ':' << (isPartial(*R) ? " partial" : "");
    bool IsBlock = R->Kind == Region::Block;
    OS << (IsBlock && isJoin(R->Entry) ? " join" : "")
       << (IsBlock && is_contained(DivergentBranches, R->Entry) ? " diverges"
                                                                : "")
       << '\n';
    for (const Instruction &I : *R->Entry)
      if (IsBlock && !I.getType()->isVoidTy()) {
        OS << "  ";
        I.printAsOperand(OS, /*PrintType=*/false);
        OS << ": " << shape(&I);
        if (shape(&I).isVarying() && !likelyShape(&I).isVarying())
          OS << ", likely " << likelyShape(&I);
        OS << '\n';
      }
  }
}

} // namespace ptx2ir::fold
