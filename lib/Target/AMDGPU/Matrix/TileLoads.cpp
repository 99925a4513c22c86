//===- TileLoads.cpp - Loading fragments in the machine's layout ----------===//
//
// This writes a load for each word, or for each element of a transposed tile.
// LLVM merges the exchanges of addresses that are alike, and the loads that are
// adjacent, so most fragments take one or two wide loads.
//
//===----------------------------------------------------------------------===//

#include "TileLoads.h"
#include "Products.h"

#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Support/Dim3.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

#include <numeric>

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::amdgpu {

bool DirectLoad::findTiles(const Halves &Fragment) {
  for (size_t Index = 0; Index != Fragment.size(); Index += 2) {
    auto [Whole, Bit] = Fragment[Index];
    std::optional<TileLoad> Load = getTileLoad(Whole);
    if (!Load || Bit % 32 || Bit / 32 >= Load->Tiles.size() ||
        Fragment[Index + 1] != Half{Whole, Bit + 16})
      return false;
    if (Calls.empty())
      Kind = *Load;
    if (Load->AddressSpace != Kind.AddressSpace ||
        Load->IsTransposed != Kind.IsTransposed ||
        Load->StrideUnit != Kind.StrideUnit)
      return false;
    unsigned Call = find(Calls, Whole) - Calls.begin();
    if (Call == Calls.size())
      Calls.push_back(cast<CallInst>(Whole));
    Tiles.push_back({Call, Load->Tiles[Bit / 32]});
  }
  return true;
}

/// Synchronizing with its own wave shows a lane nothing new.
static bool mayChangeMemory(const Instruction &I) {
  if (const auto *Fence = dyn_cast<FenceInst>(&I))
    return I.getContext().getSyncScopeName(Fence->getSyncScopeID()) !=
           "wavefront";
  return I.mayWriteToMemory() && !getTileLoad(&I) && !isPartOfProduct(I) &&
         !match(&I, m_Intrinsic<Intrinsic::amdgcn_wave_barrier>());
}

bool DirectLoad::findPlace() {
  if (!all_equal(map_range(Calls, [](CallInst *C) { return C->getParent(); })))
    return false;
  auto [Earliest, Latest] = std::ranges::minmax(
      Calls, [](CallInst *X, CallInst *Y) { return X->comesBefore(Y); });
  Last = Latest;
  return none_of(make_range(Earliest->getIterator(), Last->getIterator()),
                 mayChangeMemory);
}

DirectLoad::Access DirectLoad::locate(const Relayout &Move, unsigned Word,
                                      unsigned Part) const {
  Access A;
  for (unsigned Lane : seq(Move.Machine.laneCount())) {
    Position P = Move.Machine.position(Lane, Word);
    auto [Call, Corner] = Tiles[extract(P, Move.Ptx.Words)];
    unsigned Holder = extract(P, Move.Ptx.Lanes);
    unsigned Quad = Holder % WarpSize / QuadSize, InQuad = Holder % QuadSize;
    unsigned Line =
        Corner.Line + (Kind.IsTransposed ? 2 * InQuad + Part : Quad);
    A.Call.push_back(Call);
    A.Line.push_back(Line);
    A.Byte.push_back(Corner.Byte + (Kind.IsTransposed ? 2 * Quad : 4 * InQuad));
    // All the lanes of a warp give `wmma.load` the same operands.
    A.Informant.push_back(alignDown(Holder, WarpSize) +
                          (Kind.StrideUnit ? Lane : Line) % WarpSize);
  }
  return A;
}

std::optional<DirectLoad> DirectLoad::plan(const Halves &Fragment,
                                           const Relayout &Move) {
  DirectLoad Load;
  if (Move.Ptx.Elements != Move.Machine.Elements || !Load.findTiles(Fragment) ||
      !Load.findPlace())
    return std::nullopt;
  for (unsigned Word : seq(Move.Machine.wordCount()))
    for (unsigned Part : seq(1 + Load.Kind.IsTransposed)) {
      Access &A = Load.Accesses.emplace_back(Load.locate(Move, Word, Part));
      if (!isAffine(A.Call) || !isAffine(A.Line) || !isAffine(A.Byte))
        return std::nullopt;
    }
  return Load;
}

/// Parts the integer \p Address into a base and a constant, so that loads at
/// several offsets share one exchange of their base.
static std::pair<Value *, int64_t> splitAddress(IRBuilderBase &B,
                                                Value *Address) {
  Value *Base = Address, *Inner;
  int64_t Offset = 0;
  ConstantInt *C;
  match(Address, m_PtrToInt(m_Value(Base)));
  while (
      match(Base, m_CombineOr(m_PtrAdd(m_Value(Inner), m_ConstantInt(C)),
                              m_AddLike(m_Value(Inner), m_ConstantInt(C))))) {
    Base = Inner;
    Offset += C->getSExtValue();
  }
  return {B.CreateBitOrPointerCast(Base, Address->getType()), Offset};
}

Value *DirectLoad::emitAddress(LaneBuilder &B, const Access &A) const {
  Type *Ty = Last->getArgOperand(0)->getType();
  unsigned CommonBytes =
      std::accumulate(A.Byte.begin(), A.Byte.end(), ~0U, std::bit_and());
  Value *OwnBytes = B.perLane(tabulate(A.Byte.size(), [&](unsigned Lane) {
    return A.Byte[Lane] - CommonBytes;
  }));
  int64_t CommonOffset = splitAddress(B, Last->getArgOperand(0)).second;

  Value *Line = B.selectByLane(A.Call, [&](unsigned Index) {
    CallInst *Call = Calls[Index];
    auto [Base, Offset] = splitAddress(B, Call->getArgOperand(0));
    Value *Start = B.CreateAdd(B.readLanes(Base, A.Informant),
                               ConstantInt::get(Ty, Offset - CommonOffset,
                                                /*IsSigned=*/true,
                                                /*ImplicitTrunc=*/true));
    if (!Kind.StrideUnit)
      return Start;
    Value *Stride = B.readLanes(Call->getArgOperand(1), A.Informant);
    Value *Units = B.CreateMul(B.perLane(A.Line), B.getInt32(Kind.StrideUnit));
    return B.CreateAdd(
        Start, B.CreateMul(B.CreateZExt(Units, Ty), B.CreateZExt(Stride, Ty)));
  });
  Value *Own = B.CreateIntToPtr(B.CreateAdd(Line, B.CreateZExt(OwnBytes, Ty)),
                                B.getPtrTy(Kind.AddressSpace));
  return B.CreatePtrAdd(Own, B.getInt64(CommonOffset + CommonBytes));
}

Words DirectLoad::emit(LaneBuilder &B) const {
  IRBuilderBase::InsertPointGuard Guard(B);
  B.SetInsertPoint(Last);
  // The ISA wants more of `wmma.load` too, but NVIDIA's GPUs get by with less.
  Align OfLines(Kind.StrideUnit ? 4 : 16);
  unsigned Parts = 1 + Kind.IsTransposed;
  auto *WordTy = FixedVectorType::get(B.getIntNTy(32 / Parts), Parts);
  // The warp accesses memory as one, between what comes before and after.
  B.waveBarrier();
  Words Loaded(Accesses.size() / Parts, PoisonValue::get(WordTy));
  for (auto [Index, A] : enumerate(Accesses)) {
    unsigned AnyBytes =
        std::accumulate(A.Byte.begin(), A.Byte.end(), 0U, std::bit_or());
    Value *Part =
        B.CreateAlignedLoad(WordTy->getElementType(), emitAddress(B, A),
                            commonAlignment(OfLines, AnyBytes));
    Value *&Word = Loaded[Index / Parts];
    Word = B.CreateInsertElement(Word, Part, Index % Parts);
  }
  B.waveBarrier();
  for (Value *&Word : Loaded)
    Word = B.CreateBitCast(Word, B.getInt32Ty());
  return Loaded;
}

} // namespace ptx2ir::amdgpu
