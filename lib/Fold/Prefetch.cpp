//===- Prefetch.cpp - Fetching what the hardware sees no stream in --------===//
//
// A block's threads cover their tile or their part of an array in an order that
// suits a GPU: in short runs of many rows, or in bursts. So each access fetches
// what it will want in its loop's next iteration, or else in a later block.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "Widen.h"

using namespace llvm;

namespace ptx2ir::fold {

void prefetchLine(GangBuilder &B, Value *Pointer, bool ToWrite) {
  constexpr unsigned SecondLevel = 2, FirstLevel = 3, Data = 1;
  B.CreateIntrinsic(Intrinsic::prefetch, Pointer->getType(),
                    {Pointer, B.getInt32(ToWrite),
                     B.getInt32(ToWrite ? FirstLevel : SecondLevel),
                     B.getInt32(Data)});
}

static Value *emitStep(const Site &S, const Step &Terms) {
  GangBuilder &B = S.B;
  Value *Sum = B.getInt64(0);
  for (const StepTerm &Term : Terms) {
    Value *Product = B.getInt64(Term.Factor);
    for (Value *V : Term.Values)
      Product = B.CreateMul(
          B.CreateSExtOrTrunc(S.Values.scalar(V), B.getInt64Ty()), Product);
    Sum = B.CreateAdd(Product, Sum);
  }
  return Sum;
}

/// Null unless the loop strides over more than the block's own part.
static Value *findInLoop(const Site &S, Value *Index) {
  const LaneAnalysis &Analysis = S.Values.analysis();
  Step Terms = guessStep(Index, *S.InLoop, Analysis);
  if (Terms.getConstant())
    return nullptr;
  // A loop whose lanes leave one by one is often short, so it had better fetch
  // for the next gangs than for its next iteration.
  const Region &Body = Analysis.regions().regionOf(S.InLoop->getHeader());
  return Analysis.isPartial(*Body.Parent->Next) && !S.TakesTurns
             ? S.B.getInt64(tuning().TilePrefetchBytes)
             : emitStep(S, Terms);
}

/// At least \p Least bytes ahead, as a short block ends before its line comes.
static Value *findLaterBlock(const Site &S, const Step &Terms, uint64_t Least) {
  GangBuilder &B = S.B;
  Value *Bytes = emitStep(S, Terms), *Near = B.getInt64(Least);
  Value *Suits = B.CreateICmpULT(B.CreateSub(Bytes, Near),
                                 B.getInt64(tuning().MaxPrefetchBytes));
  return B.CreateSelect(Suits, Bytes, Near);
}

void prefetchAfter(const Site &S, Value *Index, ArrayRef<Value *> Bases,
                   ArrayRef<int64_t> Offsets, uint64_t Record) {
  GangBuilder &B = S.B;
  uint64_t Length = Offsets.size() / Bases.size();
  uint64_t Run = Offsets[Length - 1] + Record;
  if (Run < Length * Record || Run > Length * CacheLine ||
      (S.InLoop && Run != Length * Record))
    return;
  Value *Ahead = S.InLoop ? findInLoop(S, Index) : nullptr;
  if (!Ahead) {
    // Turns at a constant step read memory in order.
    if (S.TakesTurns)
      return;
    Step Terms = guessBlockStep(Index, S.Values.analysis());
    if (Terms.empty() && !S.InLoop && !S.Options.Tiled)
      return;
    uint64_t Least = S.InLoop || S.Options.Tiled ? tuning().TilePrefetchBytes
                                                 : tuning().PrefetchBytes;
    Ahead = findLaterBlock(S, Terms, std::max(Least, Run));
  }
  for (Value *Base : Bases) {
    Value *First = B.CreatePtrAdd(Base, Ahead);
    for (uint64_t Line = 0; Line < Run; Line += CacheLine)
      prefetchLine(B, B.CreatePtrAdd(First, B.getInt64(Line)));
  }
}

} // namespace ptx2ir::fold
