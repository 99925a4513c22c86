//===- RecoverPointers.cpp - From integer addresses to pointers -----------===//
//
// PTX does address arithmetic on integers, which hides from SROA, alias
// analysis and the targets what each access is based on. This pass follows each
// ptrtoint forward, giving every integer an origin:
//
//   zero      it is 0, like a register before its first write, so it may merge
//             with either of the next two;
//   plain     no pointer has flowed into it;
//   address   it is one pointer, of a known type, plus plain offsets;
//   mixed     anything else, such as the difference of two addresses.
//
// An inttoptr of an address is then rebuilt with getelementptr, and with phis
// and selects of pointers. Nothing is inbounds: PTX lets addresses wander.
//
// A 32-bit pointer wraps, so only the low word of its address counts, and the
// address stays one as it moves between 32-bit and 64-bit registers.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Transforms/RecoverPointers.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace ptx2ir;

/// A value whose low bits are those of \p V less \p Offset, which is raised.
static const Value *stripConstantOffset(const Value *V, uint64_t &Offset,
                                        const DataLayout &DL) {
  while (const auto *Op = dyn_cast<Operator>(V)) {
    const APInt *Addend;
    if (const auto *GEP = dyn_cast<GEPOperator>(V)) {
      APInt Step(DL.getIndexTypeSizeInBits(GEP->getType()), 0);
      if (!GEP->accumulateConstantOffset(DL, Step))
        break;
      Offset += Step.getZExtValue();
    } else if (match(V, m_Add(m_Value(), m_APInt(Addend)))) {
      Offset += Addend->getLimitedValue();
    } else if (!is_contained({Instruction::ZExt, Instruction::Trunc,
                              Instruction::PtrToInt, Instruction::IntToPtr,
                              Instruction::AddrSpaceCast},
                             Op->getOpcode()) ||
               DL.getTypeSizeInBits(V->getType()) < 32) {
      break;
    }
    V = Op->getOperand(0);
  }
  return V;
}

/// Whether \p Or adds an offset to a variable's address. Compilers write it so
/// where they know the alignment.
static bool isOffsetByOr(const Operator &Or, const DataLayout &DL) {
  if (const auto *I = dyn_cast<PossiblyDisjointInst>(&Or); I && I->isDisjoint())
    return true;
  const APInt *Bits;
  if (!match(Or.getOperand(1), m_APInt(Bits)))
    return false;
  uint64_t Offset = 0;
  const Value *Base = stripConstantOffset(Or.getOperand(0), Offset, DL);
  return Base->getType()->isPointerTy() &&
         Bits->ult(Base->getPointerAlignment(DL).value()) &&
         (Offset & Bits->getZExtValue()) == 0;
}

namespace {
struct Origin {
  enum { Zero, Plain, Address, Mixed } Kind = Zero;
  /// The pointer type of an Address.
  Type *Ty = nullptr;

  bool operator==(const Origin &) const = default;
  bool hasPointer() const { return Kind > Plain; }

  /// The origin of a value that may be either.
  Origin join(Origin Other) const {
    if (Kind == Zero || *this == Other)
      return Other;
    return Other.Kind == Zero ? *this : Origin{Mixed};
  }
};

class OriginAnalysis {
public:
  OriginAnalysis(ArrayRef<Instruction *> Order, const DataLayout &DL);
  Origin of(const Value *V) const;

private:
  Origin derive(const Operator &Op) const;
  Origin deriveSum(const Operator &Op) const;

  const DataLayout &DL;
  DenseMap<const Value *, Origin> Origins;
};

class PointerBuilder {
public:
  PointerBuilder(const OriginAnalysis &Origins, const Function &F)
      : Origins(Origins), DL(F.getDataLayout()), B(F.getContext()) {}

  /// Makes the pointer for the address \p I, after those of its operands.
  void add(Instruction &I);
  void completePhis();
  Value *get(Value *Address, Type *Ty);

private:
  Value *rebuild(Operator &Op, Type *Ty);

  const OriginAnalysis &Origins;
  const DataLayout &DL;
  IRBuilder<> B;
  DenseMap<Value *, Value *> Pointers;
  SmallVector<PHINode *> Phis;
};
} // namespace

OriginAnalysis::OriginAnalysis(ArrayRef<Instruction *> Order,
                               const DataLayout &DL)
    : DL(DL) {
  // A first pass in order leaves only the loops to settle.
  SmallVector<Instruction *> Worklist(Order);
  SmallPtrSet<User *, 32> Pending(from_range, Order);
  for (unsigned Next = 0; Next != Worklist.size(); ++Next) {
    Instruction *I = Worklist[Next];
    Pending.erase(I);
    if (!I->getType()->isIntegerTy())
      continue;
    Origin Old = of(I), New = Old.join(derive(*cast<Operator>(I)));
    if (New == Old)
      continue;
    Origins[I] = New;
    for (User *U : I->users())
      if (Pending.insert(U).second)
        Worklist.push_back(cast<Instruction>(U));
  }
}

Origin OriginAnalysis::of(const Value *V) const {
  if (!V->getType()->isIntegerTy())
    return {Origin::Plain};
  if (isa<Instruction>(V))
    return Origins.lookup(V);
  if (isa<ConstantExpr>(V))
    return derive(*cast<Operator>(V));
  return {match(V, m_ZeroInt()) ? Origin::Zero : Origin::Plain};
}

Origin OriginAnalysis::deriveSum(const Operator &Op) const {
  Origin Left = of(Op.getOperand(0)), Right = of(Op.getOperand(1));
  if (!Right.hasPointer())
    return Left.hasPointer() ? Left : Origin{Origin::Plain};
  if (!Left.hasPointer() && Op.getOpcode() != Instruction::Sub)
    return Right;
  return {Origin::Mixed};
}

Origin OriginAnalysis::derive(const Operator &Op) const {
  auto IfWideEnough = [&](Origin From) {
    bool IsCut = From.Kind == Origin::Address &&
                 Op.getType()->getIntegerBitWidth() <
                     DL.getPointerTypeSizeInBits(From.Ty);
    return IsCut ? Origin{Origin::Mixed} : From;
  };
  switch (Op.getOpcode()) {
  case Instruction::PtrToInt:
    return IfWideEnough({Origin::Address, Op.getOperand(0)->getType()});
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::SExt:
    return IfWideEnough(of(Op.getOperand(0)));
  case Instruction::Add:
  case Instruction::Sub:
    return deriveSum(Op);
  case Instruction::Or:
    if (isOffsetByOr(Op, DL))
      return deriveSum(Op);
    break;
  case Instruction::PHI:
  case Instruction::Select: {
    Origin Joined;
    for (const Value *Choice : drop_begin(Op.operands(), isa<SelectInst>(Op)))
      Joined = Joined.join(of(Choice));
    return Joined;
  }
  case Instruction::ICmp:
    return {Origin::Plain};
  default:
    break;
  }
  bool HasPointer =
      any_of(Op.operands(), [&](const Value *V) { return of(V).hasPointer(); });
  return {HasPointer ? Origin::Mixed : Origin::Plain};
}

Value *PointerBuilder::get(Value *Address, Type *Ty) {
  if (Origins.of(Address).Kind == Origin::Zero)
    return Constant::getNullValue(Ty);
  if (isa<Constant>(Address))
    return rebuild(*cast<Operator>(Address), Ty);
  return Pointers.at(Address);
}

Value *PointerBuilder::rebuild(Operator &Op, Type *Ty) {
  switch (Op.getOpcode()) {
  case Instruction::PtrToInt:
    return Op.getOperand(0);
  case Instruction::PHI:
    Phis.push_back(cast<PHINode>(&Op));
    return B.CreatePHI(Ty, Op.getNumOperands());
  case Instruction::Select:
    return B.CreateSelect(Op.getOperand(0), get(Op.getOperand(1), Ty),
                          get(Op.getOperand(2), Ty));
  case Instruction::Add:
  case Instruction::Or:
  case Instruction::Sub: {
    Value *Base = Op.getOperand(0), *Offset = Op.getOperand(1);
    if (Origins.of(Offset).hasPointer())
      std::swap(Base, Offset);
    Offset = B.CreateTrunc(Offset, DL.getIndexType(Ty));
    if (Op.getOpcode() == Instruction::Sub)
      Offset = B.CreateNeg(Offset);
    return B.CreatePtrAdd(get(Base, Ty), Offset);
  }
  default:
    return get(Op.getOperand(0), Ty);
  }
}

void PointerBuilder::add(Instruction &I) {
  B.SetInsertPoint(&I);
  Value *Pointer = rebuild(*cast<Operator>(&I), Origins.of(&I).Ty);
  nameAfter(*Pointer, I);
  Pointers[&I] = Pointer;
}

void PointerBuilder::completePhis() {
  for (PHINode *Old : Phis) {
    auto *New = cast<PHINode>(Pointers.at(Old));
    for (auto [Address, From] : zip(Old->incoming_values(), Old->blocks()))
      New->addIncoming(get(Address, New->getType()), From);
  }
}

/// The instructions that compute the addresses which \p Casts convert.
static DenseSet<Value *> findSteps(ArrayRef<Instruction *> Casts,
                                   const OriginAnalysis &Origins) {
  DenseSet<Value *> Steps;
  SmallVector<Instruction *> Worklist(Casts);
  while (!Worklist.empty())
    for (Value *V : Worklist.pop_back_val()->operands())
      if (auto *I = dyn_cast<Instruction>(V))
        if (Origins.of(I).Kind == Origin::Address && Steps.insert(I).second)
          Worklist.push_back(I);
  return Steps;
}

bool ptx2ir::recoverPointers(Function &F) {
  bool Changed = removeUnreachableBlocks(F);
  SmallVector<Instruction *> Order;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    append_range(Order, make_pointer_range(*Block));

  OriginAnalysis Origins(Order, F.getDataLayout());
  auto Casts = to_vector(make_filter_range(Order, [&](Instruction *I) {
    return isa<IntToPtrInst>(I) &&
           Origins.of(I->getOperand(0)).Ty == I->getType();
  }));
  if (Casts.empty())
    return Changed;

  DenseSet<Value *> Steps = findSteps(Casts, Origins);
  PointerBuilder Pointers(Origins, F);
  for (Instruction *I : Order)
    if (Steps.contains(I))
      Pointers.add(*I);
  Pointers.completePhis();

  // One cast may be the pointer for another, so follow the replacements.
  SmallVector<WeakTrackingVH> Replacements;
  for (Instruction *Cast : Casts)
    Replacements.push_back(Pointers.get(Cast->getOperand(0), Cast->getType()));
  for (auto [Cast, Pointer] : zip(Casts, Replacements)) {
    Cast->replaceAllUsesWith(Pointer);
    Cast->eraseFromParent();
  }
  return true;
}

/// The space that the generic \p Address was cast from, or Generic.
static unsigned findSpace(const Value *Address) {
  const Value *Pointer;
  if (!match(Address, m_PtrToInt(m_Value(Pointer))))
    return AddressSpace::Generic;
  while (const auto *GEP = dyn_cast<GEPOperator>(Pointer))
    Pointer = GEP->getPointerOperand();
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(Pointer))
    return Cast->getSrcAddressSpace();
  return AddressSpace::Generic;
}

bool ptx2ir::foldSpaceQueries(Function &F) {
  bool Changed = false;
  for (auto [Call, P] : collectPrimitiveCalls(F)) {
    if (P != Primitive::IsSpace)
      continue;
    unsigned Known = findSpace(Call->getArgOperand(0));
    unsigned Asked = cast<ConstantInt>(Call->getArgOperand(1))->getZExtValue();
    auto AreBoth = [&](unsigned A, unsigned B) {
      return (Known == A && Asked == B) || (Known == B && Asked == A);
    };
    // The parameters' window lies within the global one, and a block's shared
    // window within its cluster's.
    bool Overlap = AreBoth(AddressSpace::Param, AddressSpace::Global) ||
                   AreBoth(AddressSpace::Shared, AddressSpace::SharedCluster);
    if (Known == AddressSpace::Generic || Overlap)
      continue;
    Call->replaceAllUsesWith(
        ConstantInt::getBool(F.getContext(), Known == Asked));
    Call->eraseFromParent();
    Changed = true;
  }
  return Changed;
}
