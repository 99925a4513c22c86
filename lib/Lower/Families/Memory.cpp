//===- Memory.cpp - Loads, stores and the stack ---------------------------===//

#include "Families.h"
#include "NativeCalls.h"
#include "ptx2ir/IR/Neutral.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;

namespace {
/// What the modifiers and the address of a load or a store say.
struct Access {
  Access(Emitter &E, const Operand &Address);

  /// Gives the load or store \p I its order, scope and volatility.
  template <typename T> T *qualify(T *I) const {
    I->setVolatile(IsVolatile);
    if (isAtomic())
      I->setAtomic(Ordering, Scope);
    return I;
  }
  bool isAtomic() const { return Ordering != AtomicOrdering::NotAtomic; }
  Value *pointerTo(IRBuilderBase &B, unsigned Index) const {
    return Index ? B.CreateConstGEP1_32(Element, Pointer, Index) : Pointer;
  }
  Align alignmentOf(unsigned Index) const {
    return commonAlignment(Alignment,
                           Index * Element->getScalarSizeInBits() / 8);
  }

  void mergeElements(unsigned Count);

  Value *Pointer;
  /// The unit of access, which holds this many of the instruction's elements.
  Type *Element;
  unsigned Merged = 1;
  Align Alignment;
  bool IsVolatile;
  AtomicOrdering Ordering;
  SyncScope::ID Scope = SyncScope::System;
};
} // namespace

Access::Access(Emitter &E, const Operand &Address)
    : Pointer(E.readAddress(Address)),
      Element(E.I.type() == ptx::Type::F32 ? E.B.getFloatTy()
              : E.I.type() == ptx::Type::F64
                  ? E.B.getDoubleTy()
                  : E.B.getIntNTy(bitWidth(E.I.type()))),
      Alignment(byteSize(E.I.type()) * E.I.VectorWidth),
      IsVolatile(E.has(Modifier::Volatile) || E.has(Modifier::Mmio)),
      Ordering(getOrdering(E, AtomicOrdering::NotAtomic)) {
  // An asynchronous store may as well be done at once.
  E.allow({Modifier::Weak, Modifier::Async});
  if (isAtomic())
    Scope = getSyncScope(E);
  // Where the layout is known, promise no more than it gives.
  if (const ptx::Variable *Var = Address.base().Var)
    Alignment = std::min(Alignment,
                         commonAlignment(getAlignment(*Var), Address.Offset));
}

/// The ISA makes a vector atomic only element by element. Hardware doesn't tear
/// 16 bytes, though, and CUB's scans count on that to pass a flag with a value.
void Access::mergeElements(unsigned Count) {
  unsigned Bytes = Element->getScalarSizeInBits() / 8;
  if (isAtomic())
    Merged = std::clamp<unsigned>(
        std::min(Alignment, Align(16)).value() / Bytes, 1, Count);
  if (Merged > 1)
    Element = Type::getIntNTy(Element->getContext(), 8 * Bytes * Merged);
}

/// Whether the load goes past the SM's own cache to memory that another thread
/// may write. It is weak by the memory model, but programs poll with it.
static bool isUncached(const ptx::Instruction &I) {
  return (I.has(Modifier::Cg) || I.has(Modifier::Cv)) && !I.has(Modifier::Nc) &&
         is_contained(
             {StateSpace::Generic, StateSpace::Global, StateSpace::Shared},
             I.space());
}

static void lowerLoad(Emitter &E) {
  IRBuilderBase &B = E.B;
  Access From(E, E.I.operand(1));
  auto Load = [&](Type *Ty, unsigned Index) {
    LoadInst *I = From.qualify(B.CreateAlignedLoad(Ty, From.pointerTo(B, Index),
                                                   From.alignmentOf(Index)));
    if (isUncached(E.I)) {
      I->setVolatile(true);
      markUncached(*I);
    }
    unsigned Space = I->getPointerAddressSpace();
    // Only hardware that runs PTX holds a program to the promise of `.nc`.
    const LowerOptions &Options = E.Fn.Shared.Options;
    bool IsPromised = E.has(Modifier::Nc) && Options.FindNative;
    MDNode *Empty = MDNode::get(B.getContext(), {});
    if (IsPromised && Options.IsForAnyTarget)
      I->setMetadata(NonCoherentHint, Empty);
    else if (IsPromised || Space == AddressSpace::Const ||
             Space == AddressSpace::Param)
      I->setMetadata(LLVMContext::MD_invariant_load, Empty);
    return I;
  };

  ArrayRef<Operand> Destinations = elementsOf(E.I.operand(0));
  From.mergeElements(Destinations.size());
  unsigned Count = Destinations.size() / From.Merged;
  Value *Vector = nullptr;
  if (Count > 1 && !From.isAtomic())
    Vector = Load(FixedVectorType::get(From.Element, Count), 0);
  for (unsigned Index : seq(Count)) {
    Value *Unit = Vector ? B.CreateExtractElement(Vector, Index)
                         : Load(From.Element, Index);
    for (Value *Part : unpack(B, Unit, From.Merged))
      E.write(Destinations.consume_front(), Part);
  }
}

static void lowerStore(Emitter &E) {
  IRBuilderBase &B = E.B;
  Access To(E, E.I.operand(0));
  auto Store = [&](Value *V, unsigned Index) {
    To.qualify(
        B.CreateAlignedStore(V, To.pointerTo(B, Index), To.alignmentOf(Index)));
  };
  ArrayRef<Operand> Sources = elementsOf(E.I.operand(1));
  bool HasGaps =
      any_of(Sources, [](auto &Op) { return Op.is(OperandKind::Sink); });
  if (!HasGaps)
    To.mergeElements(Sources.size());
  unsigned Count = Sources.size() / To.Merged;
  auto Read = [&](unsigned Index) {
    Values Parts;
    for (const Operand &Op :
         Sources.slice(size_t(Index) * To.Merged, To.Merged))
      Parts.push_back(E.readAsWritten(Op));
    return B.CreateBitCast(pack(B, Parts), To.Element);
  };

  if (Count == 1 || To.isAtomic() || HasGaps) {
    for (unsigned Index : seq(Count))
      if (!Sources[Index].is(OperandKind::Sink))
        Store(Read(Index), Index);
    return;
  }
  Value *Vector = PoisonValue::get(FixedVectorType::get(To.Element, Count));
  for (unsigned Index : seq(Count))
    Vector = B.CreateInsertElement(Vector, Read(Index), Index);
  Store(Vector, 0);
}

static void writeLocalAddress(Emitter &E, Value *Pointer) {
  E.writeResult(E.B.CreatePtrToInt(Pointer, E.B.getInt32Ty()));
}

static void lowerAlloca(Emitter &E) {
  constexpr uint64_t FrameAlignment = 16;
  AllocaInst *Memory = E.B.CreateAlloca(
      E.B.getInt8Ty(), E.B.CreateTrunc(E.read(1), E.B.getInt32Ty()));
  Memory->setAlignment(Align(std::max(E.I.operand(2).Bits, FrameAlignment)));
  writeLocalAddress(E, Memory);
}

static void lowerStacksave(Emitter &E) {
  writeLocalAddress(E, E.B.CreateStackSave());
}

static void lowerStackrestore(Emitter &E) {
  IRBuilderBase &B = E.B;
  B.CreateStackRestore(
      B.CreateIntToPtr(B.CreateTrunc(E.read(0), B.getInt32Ty()),
                       B.getPtrTy(AddressSpace::Local)));
}

Lowering lower::findMemory(const ptx::Instruction &I) {
  switch (I.Op) {
  case Opcode::Ld:
  case Opcode::Ldu:
    return lowerLoad;
  case Opcode::St:
    return lowerStore;
  case Opcode::Alloca:
    return lowerAlloca;
  case Opcode::Stacksave:
    return lowerStacksave;
  case Opcode::Stackrestore:
    return lowerStackrestore;
  default:
    return nullptr;
  }
}
