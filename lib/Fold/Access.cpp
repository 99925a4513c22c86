//===- Access.cpp - Vector loads and stores at known distances ------------===//
//
// From best to worst: plain vectors and broadcasts, a wide access with a
// shuffle, scalars at constant offsets, a gather or scatter, a loop.
//
//===----------------------------------------------------------------------===//

#include "Access.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace ptx2ir::fold {

static bool isContiguous(Access::Offsets Bytes, uint64_t Size) {
  return all_of(seq(Bytes.size()), [&](size_t Lane) {
    return uint64_t(Bytes[Lane]) == Bytes.front() + Lane * Size;
  });
}

bool Access::isSimple(Offsets Bytes, uint64_t Size) {
  return isContiguous(Bytes, Size) || all_equal(Bytes);
}

/// The length of the longest equal pieces that are all simple.
static unsigned findPieceLength(Access::Offsets Bytes, uint64_t Size) {
  unsigned Length = 1 << countr_zero(Bytes.size());
  for (unsigned First = 0; First < Bytes.size();)
    if (Access::isSimple(Bytes.slice(First, Length), Size))
      First += Length;
    else
      Length /= 2;
  return Length;
}

/// Each lane's element number within a short span, if there is one.
static SmallVector<int, 32> findSpan(Access::Offsets Bytes, uint64_t Size) {
  SmallVector<int, 32> Indices;
  int64_t Lowest = *min_element(Bytes);
  for (int64_t Offset : Bytes) {
    uint64_t Distance = uint64_t(Offset) - Lowest;
    if (Distance % Size ||
        Distance / Size >= tuning().MaxSpanFactor * Bytes.size())
      return {};
    Indices.push_back(Distance / Size);
  }
  return Indices;
}

Access Access::under(Value *NewMask) const {
  Access Result = *this;
  Result.Mask = NewMask;
  return Result;
}

Type *Access::vectorOf(unsigned Count) const {
  return FixedVectorType::get(Element, Count);
}

bool Access::isNative(unsigned NarrowestBits) const {
  return NarrowestBits && NarrowestBits <= size() * 8 && size() <= 8;
}

Value *Access::advance(Value *Base, int64_t Bytes) const {
  return Bytes ? B.CreatePtrAdd(Base, B.getInt64(Bytes)) : Base;
}

Value *Access::one(Value *Pointer, Value *Scalar) const {
  if (!Scalar)
    return B.CreateAlignedLoad(Element, Pointer, Alignment);
  B.CreateAlignedStore(Scalar, Pointer, Alignment);
  return nullptr;
}

Value *Access::contiguous(Value *First) const {
  if (!isPowerOf2_32(length()))
    return inPieces(1 << countr_zero(length()),
                    [&](const Access &Piece, unsigned Start) {
                      return Piece.contiguous(advance(First, Start * size()));
                    });
  Type *T = vectorOf(length());
  bool Whole = B.isFull(Mask);
  if (Whole || (Padded && !(Data && Unit.MasksAreFree))) {
    Value *Old =
        Data && Whole ? Data : B.CreateAlignedLoad(T, First, Alignment);
    if (!Data)
      return Old;
    B.CreateAlignedStore(B.blend(Mask, Data, Old), First, Alignment);
    return nullptr;
  }
  if (!isNative(Unit.MaskedBits)) {
    auto Lanes = to_vector<32>(seq<int64_t>(length()));
    return indexed(First, B.constants(B.getInt32Ty(), Lanes), size());
  }
  if (!Data)
    return B.CreateMaskedLoad(T, First, Alignment, Mask,
                              Constant::getNullValue(T));
  B.CreateMaskedStore(Data, First, Alignment, Mask);
  return nullptr;
}

Value *Access::same(Value *Pointer) const {
  if (Data) {
    B.ifThen(B.any(Mask), [&] {
      one(Pointer, B.CreateExtractElement(Data, B.lastLane(Mask)));
    });
    return nullptr;
  }
  if (!Padded && !B.isFull(Mask))
    Pointer = B.CreateSelect(B.any(Mask), Pointer, B.scratch(Element));
  return B.CreateVectorSplat(length(), one(Pointer, nullptr));
}

Value *
Access::inPieces(unsigned Length,
                 function_ref<Value *(const Access &, unsigned)> Emit) const {
  SmallVector<Value *, 8> Pieces;
  for (unsigned First = 0; First < length(); First += Length) {
    Access Piece = under(B.slice(Mask, First, Length));
    if (Data)
      Piece.Data = B.slice(Data, First, Length);
    Pieces.push_back(Emit(Piece, First));
  }
  return Data ? nullptr : B.concatenate(Pieces);
}

Value *Access::loadSpan(Value *First, ArrayRef<int> Indices) const {
  // The last register overlaps the one before, so as to stay within the span.
  unsigned Span = *max_element(Indices) + 1;
  unsigned Chunk = std::min<unsigned>(
      bit_floor(Span), std::max<uint64_t>(Unit.RegisterBits / 8 / size(), 1));
  unsigned LastStart = Span - Chunk, Overlap = alignTo(Span, Chunk) - Span;
  SmallVector<Value *, 8> Chunks;
  for (unsigned Start = 0; Start < Span; Start += Chunk)
    Chunks.push_back(B.CreateAlignedLoad(
        vectorOf(Chunk), advance(First, std::min(Start, LastStart) * size()),
        Alignment));

  SmallVector<int, 32> Shifted;
  for (unsigned Index : Indices)
    Shifted.push_back(Index < LastStart + Overlap ? Index : Index + Overlap);
  return B.permute(B.concatenate(Chunks), Shifted, Unit.RegisterBits);
}

Value *Access::storeSpan(Value *First, ArrayRef<int> Indices) const {
  SmallVector<int, 32> Lanes(PowerOf2Ceil(*max_element(Indices) + 1),
                             PoisonMaskElem);
  SmallVector<int64_t, 32> Written(Lanes.size());
  for (auto [Lane, Index] : enumerate(Indices)) {
    Lanes[Index] = Lane;
    Written[Index] = true;
  }
  Access Wide = under(B.constants(B.getInt1Ty(), Written));
  Wide.Data = B.permute(Data, Lanes, Unit.RegisterBits);
  return Wide.contiguous(First);
}

Value *Access::oneByOne(Value *Base, Offsets Bytes) const {
  Value *Result = Data ? nullptr : PoisonValue::get(vectorOf(length()));
  for (auto [Lane, Offset] : enumerate(Bytes)) {
    Value *Pointer = advance(Base, Offset);
    if (Data)
      one(Pointer, B.CreateExtractElement(Data, Lane));
    else
      Result = B.CreateInsertElement(Result, one(Pointer, nullptr), Lane);
  }
  return Result;
}

/// How many lanes are on, if they are known to be the first few, and else 0.
static unsigned countFirstLanes(const Value *Mask) {
  const auto *Known = dyn_cast<ConstantVector>(Mask);
  if (!Known)
    return 0;
  auto IsOn = [](const Use &U) { return cast<Constant>(U)->isOneValue(); };
  return is_sorted(
             Known->operands(),
             [&](const Use &X, const Use &Y) { return IsOn(X) > IsOn(Y); })
             ? count_if(Known->operands(), IsOn)
             : 0;
}

Value *Access::at(Value *Base, Offsets Bytes) const {
  if (unsigned Count = countFirstLanes(Mask);
      isPowerOf2_32(Count) && Count < length()) {
    Access Few = under(B.slice(Mask, 0, Count));
    Few.Data = Data ? B.slice(Data, 0, Count) : nullptr;
    Value *Loaded = Few.at(Base, Bytes.take_front(Count));
    return Data ? nullptr
                : B.CreateShuffleVector(
                      Loaded, createSequentialMask(0, Count, length() - Count));
  }
  if (isContiguous(Bytes, size()))
    return contiguous(advance(Base, Bytes.front()));
  if (all_equal(Bytes))
    return same(advance(Base, Bytes.front()));
  if (Padded && !Data && !B.isFull(Mask))
    return under(Constant::getAllOnesValue(Mask->getType())).at(Base, Bytes);

  unsigned Length = findPieceLength(Bytes, size());
  auto InPieces = [&] {
    return inPieces(Length, [&](const Access &Piece, unsigned First) {
      return Piece.at(Base, Bytes.slice(First, Length));
    });
  };
  if (Length > 1 &&
      (Length * 2 >= length() || Length * size() * 8 >= Unit.RegisterBits))
    return InPieces();

  bool Whole = B.isFull(Mask);
  if (SmallVector<int, 32> Span = findSpan(Bytes, size());
      Whole && !Span.empty()) {
    Value *First = advance(Base, *min_element(Bytes));
    if (!Data)
      return loadSpan(First, Span);
    bool Dense = isPowerOf2_32(length()) &&
                 *max_element(Span) < int(length()) &&
                 SmallDenseSet<int, 32>(from_range, Span).size() == length();
    if (Dense || (Unit.MasksAreFree && isNative(Unit.MaskedBits)))
      return storeSpan(First, Span);
  }
  if (Length >= (Whole ? 2 : 8))
    return InPieces();
  if (Whole)
    return oneByOne(Base, Bytes);
  bool Narrow = all_of(Bytes, [](int64_t Offset) { return isInt<32>(Offset); });
  return indexed(Base, B.constants(B.getIntNTy(Narrow ? 32 : 64), Bytes), 1);
}

Value *Access::at(ArrayRef<Value *> Bases, Offsets Bytes) const {
  unsigned Length = length() / Bases.size();
  return inPieces(Length, [&](const Access &Group, unsigned First) {
    return Group.at(Bases[First / Length], Bytes.slice(First, Length));
  });
}

/// Gathers the aligned words that hold the elements. Such a word can't reach
/// into another page.
Value *Access::gatherWords(Value *Base, Value *Indices, uint64_t Scale) const {
  constexpr uint64_t WordSize = 4;
  Value *Skew =
      B.CreateAnd(B.CreatePtrToInt(Base, B.getInt64Ty()), WordSize - 1);
  Value *Bytes = B.CreateVectorSplat(
      length(), B.CreateTrunc(Skew, Indices->getType()->getScalarType()));
  if (Scale < WordSize) {
    // In two parts, so that no index wraps.
    uint64_t PerWord = WordSize / Scale;
    Bytes = B.CreateAdd(
        B.CreateShl(B.CreateAnd(Indices, PerWord - 1), Log2_64(Scale)), Bytes);
    Indices = B.CreateAdd(B.CreateAShr(Indices, Log2_64(PerWord)),
                          B.CreateLShr(Bytes, Log2_64(WordSize)));
  }
  Access Wide{B, Unit, B.getInt32Ty(), Align(WordSize), Mask};
  Value *Words = Wide.indexed(B.CreatePtrAdd(Base, B.CreateNeg(Skew)), Indices,
                              std::max(Scale, WordSize));
  Value *Shift = B.CreateShl(B.CreateAnd(Bytes, WordSize - 1), 3);
  Words = B.CreateLShr(Words,
                       B.CreateTrunc(B.CreateFreeze(Shift), Words->getType()));
  return B.CreateBitCast(
      B.CreateTrunc(Words, Words->getType()->getWithNewBitWidth(size() * 8)),
      vectorOf(length()));
}

Value *Access::callIndexed(Value *Base, Value *Indices, uint64_t Scale) const {
  SmallVector<Value *, 4> Operands = {Base, Indices, Mask};
  if (Data)
    Operands.push_back(Data);
  Value *Call = B.callShared(
      Twine(Data ? "scatter" : "gather") + ".scale" + Twine(Scale) + ".align" +
          Twine(Alignment.value()),
      Data ? MemoryEffects::writeOnly() : MemoryEffects::readOnly(),
      Data ? B.getVoidTy() : vectorOf(length()), Operands,
      [&](GangBuilder &Inner, ArrayRef<Value *> Given) -> Value * {
        Access Op{Inner,     Unit,     Element,
                  Alignment, Given[2], Data ? Given[3] : nullptr};
        if (!Data || !B.isFull(Mask) || isNative(Unit.ScatterBits))
          return Op.indexed(Given[0], Given[1], Scale);
        // With one copy, the loop over lanes may as well be unrolled.
        for (unsigned Lane : seq(length()))
          Op.one(Inner.CreateGEP(ArrayType::get(Inner.getInt8Ty(), Scale),
                                 Given[0],
                                 Inner.CreateExtractElement(Given[1], Lane)),
                 Inner.CreateExtractElement(Op.Data, Lane));
        return nullptr;
      });
  return Data ? nullptr : Call;
}

Value *Access::indexed(Value *Base, Value *Indices, uint64_t Scale) const {
  if (B.shares(/*IsLoop=*/Data && !isNative(Unit.ScatterBits)))
    return callIndexed(Base, Indices, Scale);
  if (!Data && Unit.GatherBits == 32 && size() < 4 && Alignment >= size() &&
      isPowerOf2_64(Scale))
    return gatherWords(Base, Indices, Scale);
  auto Locate = [&](Value *Index) {
    return B.CreateGEP(ArrayType::get(B.getInt8Ty(), Scale), Base, Index);
  };
  if (!isNative(Data ? Unit.ScatterBits : Unit.GatherBits)) {
    SmallVector<Value *, 2> Operands = {Indices};
    if (Data)
      Operands.push_back(Data);
    return B.forEachLane(Mask, Operands, Data ? B.getVoidTy() : Element,
                         [&](ArrayRef<Value *> Lane) {
                           return one(Locate(Lane[0]),
                                      Data ? Lane[1] : nullptr);
                         });
  }
  Type *T = vectorOf(length());
  if (!Data)
    return B.CreateMaskedGather(T, Locate(Indices), Alignment, Mask,
                                Constant::getNullValue(T));
  B.CreateMaskedScatter(Data, Locate(Indices), Alignment, Mask);
  return nullptr;
}

} // namespace ptx2ir::fold
