//===- IndexDivisions.cpp - Gangs that lie in one row of a flat array -----===//
//
// Kernels often take `i / n` and `i % n` of a flat index. In most gangs the
// quotient is then the same for all lanes, and the remainder has their stride.
// A scalar test finds those gangs, and they run a copy of the code that follows
// in which the analysis can see as much.
//
//===----------------------------------------------------------------------===//

#include "Lockstep.h"
#include "Prepare.h"

#include "ptx2ir/IR/Blocks.h"
#include "ptx2ir/IR/PassRunner.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::fold {

namespace {
struct IndexDivision {
  Instruction *Division;
  Value *Index;
  int64_t Stride;
  /// If not null, the dividend is Index only where this is false.
  Value *IsOther = nullptr;
};
} // namespace

using Blocks = SmallSetVector<BasicBlock *, 16>;

static bool dividesByVariable(const Instruction &I) {
  return I.isIntDivRem() && !isa<Constant>(I.getOperand(1));
}

/// nvcc divides in 32 bits if `a | b` allows. Tested apart, each is uniform.
static void separateWidthTests(Function &Thread) {
  for (Instruction &I : make_early_inc_range(instructions(Thread))) {
    Value *X, *Y;
    const APInt *Limit;
    if (!match(&I,
               m_SpecificICmp(ICmpInst::ICMP_ULT, m_Or(m_Value(X), m_Value(Y)),
                              m_Power2(Limit))))
      continue;
    IRBuilder<> B(&I);
    Value *First = B.CreateICmpULT(X, I.getOperand(1));
    I.replaceAllUsesWith(
        B.CreateAnd(First, B.CreateICmpULT(Y, I.getOperand(1))));
    I.eraseFromParent();
  }
}

static std::optional<IndexDivision> matchIndex(Instruction &I,
                                               const LaneAnalysis &Analysis) {
  if (!dividesByVariable(I) || !Analysis.isUniform(I.getOperand(1)) ||
      !I.getType()->isIntegerTy(32))
    return std::nullopt;
  IndexDivision D = {&I, I.getOperand(0)};
  // That is how a signed division avoids overflow.
  if (auto *Select = dyn_cast<SelectInst>(D.Index);
      Select && Analysis.isUniform(Select->getCondition())) {
    D.IsOther = Select->getCondition();
    D.Index = Select->getFalseValue();
  }
  LaneShape Shape = Analysis.shape(D.Index);
  D.Stride = Shape.offset(1);
  if (Shape.groups() != 1 || Shape.wrap() || D.Stride <= 0 ||
      D.Stride > tuning().LargestRecord ||
      !all_of(seq(Analysis.lanes()), [&](unsigned Lane) {
        return Shape.offset(Lane) == Lane * D.Stride;
      }))
    return std::nullopt;
  return D;
}

/// \p First, and what follows it in one iteration of the loop \p L, if any.
static Blocks findRest(BasicBlock *First, const Loop *L) {
  Blocks Rest;
  Rest.insert(First);
  for (unsigned Next = 0; Next < Rest.size(); ++Next)
    for (BasicBlock *BB : successors(Rest[Next]))
      if (!L || (L->contains(BB) && BB != L->getHeader()))
        Rest.insert(BB);
  return Rest;
}

/// Lanes that are parted between the copies would miss each other at a stop.
static bool canCopy(const Blocks &Rest, unsigned &Budget) {
  unsigned Size = 0;
  for (const BasicBlock *BB : Rest)
    for (const Instruction &I : *BB)
      if (++Size > Budget || isStop(I) || I.isVolatile() ||
          (isa<CallInst>(I) && cast<CallInst>(I).isConvergent()))
        return false;
  Budget -= Size;
  return true;
}

/// In LCSSA form, only phis use the values of \p Rest outside it.
static SmallVector<BasicBlock *> copyRest(const Blocks &Rest,
                                          ValueToValueMapTy &Map) {
  SmallVector<BasicBlock *> Copies =
      copyBlocks(Rest.getArrayRef(), ".row", Map);
  for (auto [BB, Copy] : zip_equal(Rest, Copies))
    for (BasicBlock *To : successors(BB))
      for (PHINode &Phi : To->phis()) {
        Value *V = Phi.getIncomingValueForBlock(BB), *New = Map.lookup(V);
        if (!Rest.contains(To))
          Phi.addIncoming(New ? New : V, Copy);
      }
  return Copies;
}

/// Returns the blocks of the copy.
static SmallVector<BasicBlock *> specialize(const IndexDivision &D,
                                            const Loop *L, unsigned Lanes) {
  BasicBlock *Before = D.Division->getParent();
  Blocks Rest = findRest(Before, L);
  BasicBlock *After = Before->splitBasicBlock(D.Division, "rows");
  Rest.remove(Before);
  Rest.insert(After);
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Copies = copyRest(Rest, Map);

  Before->getTerminator()->eraseFromParent();
  IRBuilder<> B(Before);
  Value *Divisor = D.Division->getOperand(1);
  Value *Offset = B.CreateMul(Before->getParent()->getArg(LaneArgument),
                              B.getInt32(D.Stride));
  Value *First = B.CreateFreeze(B.CreateSub(D.Index, Offset));
  Value *Row = B.CreateUDiv(First, Divisor);
  Value *Column = B.CreateSub(First, B.CreateMul(Row, Divisor));
  Value *Span = B.getInt32((Lanes - 1) * D.Stride);
  // With no operand negative, nothing wraps, and signs make no difference.
  Value *Fits =
      B.CreateIsNotNeg(B.CreateOr({B.CreateAdd(First, Span), First, Divisor}));
  Fits = B.CreateAnd(Fits, B.CreateICmpULT(B.CreateAdd(Column, Span), Divisor));
  if (D.IsOther)
    Fits = B.CreateAnd(Fits, B.CreateNot(D.IsOther));

  auto *Copy = cast<Instruction>(Map[D.Division]);
  bool Divides =
      is_contained({Instruction::UDiv, Instruction::SDiv}, Copy->getOpcode());
  Copy->replaceAllUsesWith(Divides ? Row : B.CreateAdd(Column, Offset));
  Copy->eraseFromParent();
  B.CreateCondBr(Fits, cast<BasicBlock>(Map[After]), After);
  return Copies;
}

void specializeIndexDivisions(Function &Thread, const FoldOptions &Options,
                              PassRunner &Passes) {
  if (!Options.Specialize || Options.Lockstep ||
      none_of(instructions(Thread), dividesByVariable))
    return;
  separateWidthTests(Thread);
  unsigned Budget = tuning().MaxRowCopies;
  // A gang that fails one test is likely to fail the rest.
  SmallPtrSet<const BasicBlock *, 16> Candidates(from_range,
                                                 make_pointer_range(Thread));
  auto SpecializeOne = [&] {
    LaneAnalysis Analysis(Thread, Options);
    for (const Region *R : Analysis.regions().order()) {
      if (R->Kind != Region::Block || !Candidates.contains(R->Entry))
        continue;
      const Loop *L = Analysis.regions().loops()[R->Entry];
      for (Instruction &I : *R->Entry)
        if (std::optional<IndexDivision> D = matchIndex(I, Analysis)) {
          if (!canCopy(findRest(R->Entry, L), Budget))
            break;
          Candidates = {from_range, specialize(*D, L, Options.Lanes)};
          return true;
        }
    }
    return false;
  };
  while (SpecializeOne())
    Passes.run(Thread, "loop-simplify,lcssa");
}

} // namespace ptx2ir::fold
