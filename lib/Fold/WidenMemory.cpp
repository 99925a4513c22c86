//===- WidenMemory.cpp - Plain loads and stores, for a gang ---------------===//
//
// Turns what is known of the lanes' addresses into scalar bases and constant
// offsets, with a test where that is only likely. Access picks instructions.
//
//===----------------------------------------------------------------------===//

#include "Access.h"
#include "Address.h"
#include "Interleave.h"
#include "Lockstep.h"
#include "Marks.h"
#include "Widen.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace ptx2ir::fold {

namespace {
/// Base + (Varying[L] + Shift) * Scale. The sum wraps, and is signed.
struct Indexing {
  Value *Base;
  /// The value that the vector Varying comes from.
  Value *Source;
  Value *Varying, *Shift;
  uint64_t Scale = 1;
};

/// Loads or stores of adjacent fields, in the order of their addresses. Methods
/// that load return an array with a vector for each field.
class FieldAccess {
public:
  FieldAccess(const Site &S, ArrayRef<Instruction *> Fields)
      : S(S), B(S.B), Fields(Fields), First(*Fields.front()),
        A(getAddress(First, S.Values.analysis())), Size(sizeOf(First)) {}

  void widen();
  void copyFrom(const FieldAccess &Source) const;

private:
  Value *createPointer(Value *Index) const;
  Access ofField(unsigned Field) const;
  Value *eachField(function_ref<Value *(unsigned Field)> Emit) const;
  Value *together(ArrayRef<Value *> Bases, ArrayRef<int64_t> Offsets,
                  bool Padded = false) const;
  void prefetch(ArrayRef<Value *> Bases, ArrayRef<int64_t> Offsets) const;

  Value *uniform() const;
  bool isPadded(const LaneShape &Shape) const;
  Value *regular() const;
  Value *wrapped(const LaneShape &Shape) const;
  SmallVector<Value *, 4> leaderPointers(unsigned GroupSize,
                                         int64_t Delta) const;

  Value *stripUniformTerms(Value *Index, function_ref<void(Value *)> Add) const;
  Indexing withShift(Value *Base, Value *Index, uint64_t Scale,
                     Value *Shift) const;
  Indexing findIndexing() const;
  Value *locate(const Indexing &X, Value *Varying) const;
  Value *storeInLoop(const Indexing &X) const;
  Value *indexed(const Indexing &X) const;
  Value *likely(const Indexing &X, const LaneShape &Shape) const;
  Value *varying() const;
  Value *byShape() const;

  const Site &S;
  GangBuilder &B;
  ArrayRef<Instruction *> Fields;
  Instruction &First;
  Address A;
  uint64_t Size;
};
} // namespace

Value *FieldAccess::createPointer(Value *Index) const {
  Value *Pointer = A.Window ? B.CreatePtrAdd(S.Values.scalar(A.Window), Index)
                            : B.CreateIntToPtr(Index, B.getPtrTy());
  return B.CreatePtrAdd(Pointer, B.getInt64(A.Displacement));
}

Access FieldAccess::ofField(unsigned Field) const {
  auto *Store = dyn_cast<StoreInst>(Fields[Field]);
  return {B,
          S.Options.Unit,
          getLoadStoreType(&First),
          commonAlignment(getLoadStoreAlignment(&First), Size),
          S.Mask,
          Store ? S.Values.vector(Store->getValueOperand()) : nullptr};
}

Value *FieldAccess::eachField(function_ref<Value *(unsigned)> Emit) const {
  Value *Result = nullptr;
  if (isa<LoadInst>(First))
    Result = PoisonValue::get(
        ArrayType::get(B.widen(First.getType()), Fields.size()));
  for (unsigned Field : seq(Fields.size()))
    if (Value *Vector = Emit(Field))
      Result = B.CreateInsertValue(Result, Vector, Field);
  return Result;
}

/// Takes all fields as one long vector, record by record.
Value *FieldAccess::together(ArrayRef<Value *> Bases, ArrayRef<int64_t> Offsets,
                             bool Padded) const {
  Access Op = ofField(0);
  Op.Padded = Padded;
  unsigned Count = Fields.size(), Bits = Op.Unit.RegisterBits;
  if (Count == 1)
    return eachField([&](unsigned) { return Op.at(Bases, Offsets); });

  LaneOffsets All;
  for (int64_t Offset : Offsets)
    for (unsigned Field : seq(Count))
      All.push_back(Offset + Field * Size);
  Op.Mask = B.CreateVectorSplat(All.size(), B.getTrue());
  if (Op.Data) {
    SmallVector<Value *, 4> Vectors;
    for (unsigned Field : seq(Count))
      Vectors.push_back(ofField(Field).Data);
    Op.Data = makeRecords(B, Vectors, Bits);
    return Op.at(Bases, All);
  }
  SmallVector<Value *, 4> Vectors = takeFields(B, Op.at(Bases, All), Bits);
  return eachField([&](unsigned Field) { return Vectors[Field]; });
}

void FieldAccess::prefetch(ArrayRef<Value *> Bases,
                           ArrayRef<int64_t> Offsets) const {
  if (!A.Window)
    prefetchAfter(S, A.Index, Bases, Offsets, Size * Fields.size());
}

Value *FieldAccess::uniform() const {
  return S.Values.copy(First, [&](Value *Op) {
    if (Op == getLoadStorePointerOperand(&First) && A.Index)
      return createPointer(S.Values.scalar(A.Index));
    if (S.Values.isUniform(Op))
      return S.Values.scalar(Op);
    // Of lanes that store to one place, the last wins.
    Value *Vector = S.Values.vector(Op);
    return B.CreateExtractElement(Vector, B.lastLane(S.Mask));
  });
}

SmallVector<Value *, 4> FieldAccess::leaderPointers(unsigned GroupSize,
                                                    int64_t Delta) const {
  SmallVector<Value *, 4> Pointers;
  for (Value *Leader : S.Values.leaders(A.Index, GroupSize))
    Pointers.push_back(createPointer(
        B.CreateAdd(Leader, ConstantInt::getSigned(Leader->getType(), Delta))));
  return Pointers;
}

/// This hardly ever runs, so it should be small rather than fast.
Value *FieldAccess::wrapped(const LaneShape &Shape) const {
  if (B.shares())
    return indexed(findIndexing());
  LaneOffsets Offsets = Shape.allOffsets();
  Access Op = ofField(0);
  if (Fields.size() > 1 || !Op.Unit.MasksAreFree || Shape.groups() > 1 ||
      !Access::isSimple(Offsets, Size))
    return eachField([&](unsigned Field) {
      Value *Index = S.Values.vector(A.Index);
      Value *Zero = Constant::getNullValue(A.Index->getType());
      return ofField(Field).indexed(
          B.CreatePtrAdd(createPointer(Zero), B.getInt64(Field * Size)), Index,
          1);
    });

  Value *Lanes = S.Values.wrappedLanes(A.Index);
  auto Part = [&](Value *Which, int64_t Delta) {
    return Op.under(B.where(S.Mask, Which))
        .at(leaderPointers(B.lanes(), Delta), Offsets);
  };
  return eachField([&](unsigned) {
    Value *Before = Part(B.CreateNot(Lanes), 0);
    Value *After = Part(Lanes, Shape.wrap()->Delta);
    return Before ? B.blend(Lanes, After, Before) : nullptr;
  });
}

/// Whether the lanes that are off have addresses that may be touched too.
bool FieldAccess::isPadded(const LaneShape &Shape) const {
  // Another group's lanes may all be inactive, and point anywhere.
  if (Shape.groups() != 1)
    return false;
  LaneOffsets Offsets = Shape.allOffsets();
  // Local arrays are interleaved, so these lanes all name the same element.
  if (isa_and_nonnull<AllocaInst>(A.Window))
    return Access::isSimple(Offsets, Size);
  return isSharedAccess(First) &&
         uint64_t(*max_element(Offsets)) - *min_element(Offsets) <
             SharedMargin / 2;
}

Value *FieldAccess::regular() const {
  LaneShape Shape = S.Values.shape(A.Index);
  auto Usual = [&] {
    LaneOffsets Offsets = Shape.allOffsets();
    SmallVector<Value *, 4> Bases = leaderPointers(Shape.groupSize(), 0);
    prefetch(Bases, Offsets);
    return together(Bases, Offsets, isPadded(Shape));
  };
  if (!Shape.wrap())
    return Usual();
  return B.choose(
      S.Values.wrapsAnywhere(A.Index), [&] { return wrapped(Shape); }, Usual,
      GangBuilder::Unlikely);
}

/// Takes uniform terms off \p Index, and gives each to \p Add.
Value *FieldAccess::stripUniformTerms(Value *Index,
                                      function_ref<void(Value *)> Add) const {
  for (Value *X, *Y; match(Index, m_Add(m_Value(X), m_Value(Y))); Index = X) {
    if (S.Values.isUniform(X))
      std::swap(X, Y);
    if (!S.Values.isUniform(Y))
      break;
    Add(S.Values.scalar(Y));
  }
  return Index;
}

/// Neighbouring accesses often differ only in Shift, and then share a test.
Indexing FieldAccess::withShift(Value *Base, Value *Index, uint64_t Scale,
                                Value *Shift) const {
  Index = stripUniformTerms(
      Index, [&](Value *Term) { Shift = B.CreateAdd(Term, Shift); });
  return {Base, Index, S.Values.vector(Index), Shift, Scale};
}

/// Splits the address into a scalar base and, if possible, 32-bit indices.
Indexing FieldAccess::findIndexing() const {
  if (A.Window)
    return withShift(createPointer(B.getInt32(0)), A.Index, 1, B.getInt32(0));

  Value *Base = B.getInt64(0);
  uint64_t Scale = 1;
  auto AddToBase = [&](Value *V) {
    Base = B.CreateAdd(B.CreateMul(V, B.getInt64(Scale)), Base);
  };
  Value *Index = stripUniformTerms(A.Index, AddToBase), *Inner;
  if (const APInt *C;
      match(Index, m_Shl(m_Value(Inner), m_APInt(C))) && C->ult(16)) {
    Scale <<= C->getZExtValue();
    Index = stripUniformTerms(Inner, AddToBase);
  }

  bool Fits = ComputeMaxSignificantBits(Index, First.getDataLayout()) <= 32;
  if (match(Index, m_ZExtOrSExt(m_Value(Inner))) &&
      Inner->getType()->isIntegerTy(32)) {
    // Gathers take signed indices, so unsigned ones count from the middle.
    uint32_t Middle = Fits ? 0 : 1U << 31;
    AddToBase(B.getInt64(Middle));
    return withShift(createPointer(Base), Inner, Scale, B.getInt32(Middle));
  }
  Value *Indices = S.Values.vector(Index);
  if (Fits)
    Indices = B.CreateTrunc(Indices, B.widen(B.getInt32Ty()));
  return {createPointer(Base), Index, Indices,
          Constant::getNullValue(Indices->getType()->getScalarType()), Scale};
}

Value *FieldAccess::locate(const Indexing &X, Value *Varying) const {
  return B.CreateGEP(ArrayType::get(B.getInt8Ty(), X.Scale), X.Base,
                     B.CreateAdd(Varying, X.Shift));
}

Value *FieldAccess::storeInLoop(const Indexing &X) const {
  SmallVector<Value *> Operands = {X.Varying};
  for (unsigned Field : seq(Fields.size()))
    Operands.push_back(ofField(Field).Data);
  return B.forEachLane(
      S.Mask, Operands, B.getVoidTy(), [&](ArrayRef<Value *> Lane) -> Value * {
        Value *Record = locate(X, Lane.front());
        for (auto [Field, Data] : enumerate(Lane.drop_front()))
          B.CreateAlignedStore(
              Data, B.CreatePtrAdd(Record, B.getInt64(Field * Size)), Align(1));
        return nullptr;
      });
}

Value *FieldAccess::indexed(const Indexing &X) const {
  if (Fields.size() == 1 || B.shares())
    return eachField([&](unsigned Field) {
      Value *Indices = B.CreateAdd(X.Varying, B.splat(X.Shift));
      Value *Base = B.CreatePtrAdd(X.Base, B.getInt64(Field * Size));
      return ofField(Field).indexed(Base, Indices, X.Scale);
    });
  if (isa<StoreInst>(First) &&
      (!B.isFull(S.Mask) || count_if(*First.getParent(), IsaPred<StoreInst>) >
                                tuning().MaxUnrolledStores))
    return storeInLoop(X);
  // Lanes that are off read the record of one that is on.
  Value *Indices = X.Varying;
  if (!B.isFull(S.Mask)) {
    Value *Valid = B.CreateExtractElement(Indices, B.firstLane(S.Mask));
    Indices = B.blend(S.Mask, Indices, B.splat(Valid));
  }
  // One short vector for each lane costs less than a gather for each field.
  SmallVector<Value *, 32> Records;
  for (unsigned Lane : seq(B.lanes()))
    Records.push_back(locate(X, B.CreateExtractElement(Indices, Lane)));
  return together(Records, LaneOffsets(B.lanes()));
}

/// Tests whether the indices have \p Shape, and if so uses it.
Value *FieldAccess::likely(const Indexing &X, const LaneShape &Shape) const {
  LaneOffsets Offsets = Shape.allOffsets();
  auto *T = cast<IntegerType>(X.Shift->getType());
  int64_t Lowest = *min_element(Offsets), Highest = *max_element(Offsets);
  APInt Least = APInt::getSignedMinValue(T->getBitWidth()) - Lowest;
  APInt Range = APInt::getMaxValue(T->getBitWidth()) - (Highest - Lowest);

  Value *Indices = B.CreateFreeze(X.Varying), *Fits = B.getTrue();
  SmallVector<Value *, 4> Leaders;
  for (unsigned Lane = 0; Lane < B.lanes(); Lane += Shape.groupSize()) {
    Value *Leader = Leaders.emplace_back(B.CreateExtractElement(Indices, Lane));
    Value *Position =
        B.CreateSub(B.CreateAdd(Leader, X.Shift), B.getInt(Least));
    if (T->getBitWidth() < 64)
      Fits = B.CreateAnd(B.CreateICmpULE(Position, B.getInt(Range)), Fits);
  }
  Value *Expected = B.CreateAdd(B.spread(Leaders), B.constants(T, Offsets));
  Value *Differs = B.any(B.where(S.Mask, B.CreateICmpNE(Indices, Expected)));

  auto Regular = [&] {
    for (Value *&Leader : Leaders)
      Leader = locate(X, Leader);
    for (int64_t &Offset : Offsets)
      Offset *= X.Scale;
    prefetch(Leaders, Offsets);
    return together(Leaders, Offsets);
  };
  return B.choose(
      B.CreateAnd(B.CreateNot(Differs), Fits), Regular,
      [&] { return indexed(X); }, GangBuilder::Likely);
}

Value *FieldAccess::varying() const {
  RemarkKind Kind =
      isa<StoreInst>(First) ? RemarkKind::Scatter : RemarkKind::Gather;
  StringRef Slow = isa<StoreInst>(First) ? "a scatter" : "a gather";
  Indexing X = findIndexing();
  LaneShape Shape = S.Values.analysis().likelyShape(X.Source);
  uint64_t MaxSpan = tuning().MaxSpanFactor * Size * Fields.size() * B.lanes();
  if (Shape.isVarying() || any_of(Shape.offsets(), [&](int64_t Offset) {
        return AbsoluteValue(Offset) > MaxSpan / X.Scale;
      })) {
    S.note(First, Kind, Slow);
    return indexed(X);
  }
  S.note(First, Kind, (Slow + ", unless the addresses prove regular").str());
  return likely(X, Shape);
}

Value *FieldAccess::byShape() const {
  if (Fields.size() > 1 && !B.isFull(S.Mask))
    return indexed(findIndexing());
  LaneShape Shape = S.Values.shape(A.Index);
  if (S.Options.Rare)
    return indexed(findIndexing());
  if (Shape.isVarying())
    return varying();
  // An offset this large may wrap around on its way from the leader's.
  bool Wraps = A.Window && !all_of(Shape.offsets(), isInt<30>);
  if (Wraps || (S.Compact && isSparse(First, S.Values.analysis())))
    return indexed(findIndexing());
  return regular();
}

void FieldAccess::widen() {
  if (S.Values.isUniform(getLoadStorePointerOperand(&First)))
    return S.Values.define(&First, {uniform()});
  if (!A.Index || !isPowerOf2_64(Size) ||
      getLoadStoreType(&First)->getPrimitiveSizeInBits() != Size * 8) {
    for (Instruction *Field : Fields)
      S.Values.define(Field, {S.Values.replicate(*Field, S.Mask)});
    return;
  }
  if (Value *Loaded = byShape())
    for (auto [Index, Field] : enumerate(Fields))
      S.Values.define(Field, {B.CreateExtractValue(Loaded, Index)});
}

void FieldAccess::copyFrom(const FieldAccess &Source) const {
  Indexing From = Source.findIndexing(), To = findIndexing();
  Type *Record = FixedVectorType::get(B.getInt32Ty(), Size / 4);
  B.forEachLane(S.Mask, {From.Varying, To.Varying}, B.getVoidTy(),
                [&](ArrayRef<Value *> Lane) -> Value * {
                  Value *Data = B.CreateAlignedLoad(
                      Record, locate(From, Lane[0]), Align(4));
                  B.CreateAlignedStore(Data, locate(To, Lane[1]), Align(4));
                  return nullptr;
                });
}

StoreInst *findCopy(Instruction &Load, const LaneAnalysis &Analysis) {
  if (!isa<LoadInst>(Load) || !Load.getType()->isIntegerTy(128) ||
      !Load.hasOneUse())
    return nullptr;
  auto *Store = dyn_cast<StoreInst>(Load.user_back());
  if (!Store || !Store->isSimple() || Store->getParent() != Load.getParent() ||
      any_of(make_range(Load.getIterator(), Store->getIterator()),
             [](const Instruction &I) {
               return I.mayHaveSideEffects() || isStop(I);
             }))
    return nullptr;
  return getAddress(Load, Analysis).Index && getAddress(*Store, Analysis).Index
             ? Store
             : nullptr;
}

void widenCopy(const Site &S, Instruction *Load, Instruction *Store) {
  FieldAccess(S, Store).copyFrom(FieldAccess(S, Load));
}

void widenAccesses(const Site &S, ArrayRef<Instruction *> Accesses) {
  SmallVector<Instruction *, 4> Fields(Accesses);
  sort(Fields, [&](Instruction *X, Instruction *Y) {
    return getAddress(*X, S.Values.analysis()).Displacement <
           getAddress(*Y, S.Values.analysis()).Displacement;
  });
  FieldAccess(S, Fields).widen();
}

} // namespace ptx2ir::fold
