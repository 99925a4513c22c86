//===- LaneBuilder.cpp - Moving words between lanes in fixed patterns -----===//
//
// A change of layout has two steps. Bits of the word's number first change
// places with bits of the lane's, which in PTX's layouts is mostly a DPP move
// within each quad. Then each word is in the right register, and one
// ds_bpermute takes it to its lane.
//
//===----------------------------------------------------------------------===//

#include "LaneBuilder.h"

#include "ptx2ir/IR/WarpRoutines.h"
#include "ptx2ir/Support/Dim3.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

#include <map>

using namespace llvm;

namespace ptx2ir::amdgpu {

PerLane tabulate(unsigned Lanes, function_ref<unsigned(unsigned Lane)> Value) {
  return PerLane(map_range(seq(Lanes), Value));
}

bool isAffine(const PerLane &Table) {
  return all_of(seq<unsigned>(Table.size()), [&](unsigned Lane) {
    return Table[Lane] ==
           (Table[Lane & (Lane - 1)] ^ Table[Lane & -Lane] ^ Table[0]);
  });
}

Value *LaneBuilder::perLane(const PerLane &Table) {
  assert(isAffine(Table));
  // Bits of the lane's number that move by the same distance move together.
  std::map<int, unsigned> MaskByShift;
  for (int Bit = 0; 1U << Bit != Table.size(); ++Bit)
    for (unsigned Flipped : split(Table[1 << Bit] ^ Table[0]))
      MaskByShift[countr_zero(Flipped) - Bit] |= 1 << Bit;
  Value *Entry = getInt32(0);
  for (auto [Shift, Mask] : MaskByShift) {
    Value *Part = CreateAnd(laneInWave(), Mask);
    Entry = CreateXor(
        Shift < 0 ? CreateLShr(Part, -Shift) : CreateShl(Part, Shift), Entry);
  }
  return CreateXor(Entry, Table[0]);
}

Value *LaneBuilder::readLanes(Value *V, const PerLane &Sources) {
  unsigned Lanes = Sources.size();
  if (equal(Sources, seq(Lanes)))
    return V;
  if (V->getType()->isIntegerTy(64)) {
    Value *Pair = CreateBitCast(V, FixedVectorType::get(getInt32Ty(), 2));
    for (uint64_t Index : {0, 1})
      Pair = CreateInsertElement(
          Pair, readLanes(CreateExtractElement(Pair, Index), Sources), Index);
    return CreateBitCast(Pair, V->getType());
  }

  bool StaysInQuads = all_of(seq(Lanes), [&](unsigned Lane) {
    return Sources[Lane] ==
           alignDown(Lane, QuadSize) + Sources[Lane % QuadSize] % QuadSize;
  });
  if (StaysInQuads) {
    unsigned QuadPerm = 0;
    for (unsigned Lane : seq(QuadSize))
      QuadPerm |= Sources[Lane] << 2 * Lane;
    Value *AllRowsAndBanks = getInt32(0xf);
    return CreateIntrinsic(V->getType(), Intrinsic::amdgcn_update_dpp,
                           {PoisonValue::get(V->getType()), V,
                            getInt32(QuadPerm), AllRowsAndBanks,
                            AllRowsAndBanks, /*bound_ctrl=*/getTrue()});
  }
  // Every chip with waves of 32 lanes has permlanex16.
  if (waveSize() == WarpSize && all_of(seq(Lanes), [&](unsigned Lane) {
        return Sources[Lane] == (Lane ^ 16);
      }))
    return CreateIntrinsic(V->getType(), Intrinsic::amdgcn_permlanex16,
                           {V, V, getInt32(0x76543210), getInt32(0xfedcba98),
                            /*fi=*/getFalse(), /*bound_ctrl=*/getTrue()});
  Value *ByteIndex = perLane(tabulate(waveSize(), [&](unsigned Lane) {
    return unsigned(alignDown(Lane, Lanes) + Sources[Lane % Lanes]) * 4;
  }));
  return CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute, {ByteIndex, V});
}

Value *LaneBuilder::selectByLane(const PerLane &Choices,
                                 function_ref<Value *(unsigned)> Candidate) {
  Value *Chosen = Candidate(Choices.front());
  for (auto [Lane, Choice] : drop_begin(enumerate(Choices)))
    if (!is_contained(ArrayRef(Choices).take_front(Lane), Choice)) {
      Value *IsWanted = CreateICmpEQ(perLane(Choices), getInt32(Choice));
      Chosen = CreateSelect(IsWanted, Candidate(Choice), Chosen);
    }
  return Chosen;
}

/// Changes \p From until none of its words' bits is one of \p To's lanes'.
SmallVector<LaneBuilder::Swap> LaneBuilder::planSwaps(Layout &From,
                                                      const Layout &To) {
  SmallVector<Swap> Swaps;
  for (auto [WordBit, Meaning] : enumerate(From.Words)) {
    if (!is_contained(To.Lanes, Meaning))
      continue;
    auto Leaving = std::ranges::find_first_of(From.Lanes, To.Words);
    Swaps.push_back(
        {unsigned(Leaving - From.Lanes.begin()), unsigned(WordBit)});
    std::swap(*Leaving, Meaning);
  }
  return Swaps;
}

void LaneBuilder::swapBits(Words &Matrix, Swap S, unsigned Lanes) {
  unsigned Distance = 1 << S.LaneBit, Step = 1 << S.WordBit;
  PerLane Partner =
      tabulate(Lanes, [&](unsigned Lane) { return Lane ^ Distance; });
  Value *IsLow = CreateIsNull(CreateAnd(laneInWave(), Distance));
  for (unsigned Index : seq<unsigned>(Matrix.size())) {
    if (Index & Step)
      continue;
    Value *First = Matrix[Index], *Second = Matrix[Index + Step];
    Matrix[Index] = CreateSelect(IsLow, First, readLanes(Second, Partner));
    Matrix[Index + Step] =
        CreateSelect(IsLow, readLanes(First, Partner), Second);
  }
}

Words LaneBuilder::share(Words Matrix, unsigned LaneBit) {
  unsigned WordBit = Log2_32(Matrix.size());
  Matrix.append(Words(Matrix));
  swapBits(Matrix, {LaneBit, WordBit}, waveSize());
  return Matrix;
}

Words LaneBuilder::gather(const Words &Matrix, const Layout &From,
                          const Layout &To) {
  Words Result;
  for (unsigned Word : seq(To.wordCount())) {
    auto Locate = [&](const Bits &Meanings) {
      return tabulate(To.laneCount(), [&](unsigned Lane) {
        return extract(To.position(Lane, Word), Meanings);
      });
    };
    Result.push_back(selectByLane(Locate(From.Words), [&](unsigned Source) {
      return readLanes(Matrix[Source], Locate(From.Lanes));
    }));
  }
  return Result;
}

/// Where the layouts pair 16-bit elements differently, each moves alone.
Words LaneBuilder::regroupHalves(const Words &Ptx, Relayout Move) {
  for (Layout *L : {&Move.Ptx, &Move.Machine}) {
    L->Words.insert(L->Words.begin(), L->Elements.front());
    L->Elements.clear();
  }
  Words Spread, Packed;
  for (Value *Word : Ptx)
    Spread.append({Word, CreateLShr(Word, 16)});
  Spread = toMachine(Spread, Move);
  for (size_t Index = 0; Index != Spread.size(); Index += 2) {
    Value *Low = CreateAnd(Spread[Index], 0xffff);
    Packed.push_back(CreateOr(Low, CreateShl(Spread[Index + 1], 16)));
  }
  return Packed;
}

Words LaneBuilder::toMachine(Words Ptx, const Relayout &Move) {
  if (Move.Ptx.Elements != Move.Machine.Elements)
    return regroupHalves(Ptx, Move);
  Layout Between = Move.Ptx;
  for (Swap S : planSwaps(Between, Move.Machine))
    swapBits(Ptx, S, Between.laneCount());
  return gather(Ptx, Between, Move.Machine);
}

Words LaneBuilder::toPtx(const Words &Machine, const Relayout &Move) {
  assert(Move.Ptx.Elements == Move.Machine.Elements && "only sums go back");
  Layout Between = Move.Ptx;
  SmallVector<Swap> Swaps = planSwaps(Between, Move.Machine);
  Words Ptx = gather(Machine, Move.Machine, Between);
  for (Swap S : reverse(Swaps))
    swapBits(Ptx, S, Between.laneCount());
  return Ptx;
}

} // namespace ptx2ir::amdgpu
