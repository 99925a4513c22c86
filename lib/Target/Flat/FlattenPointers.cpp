//===- FlattenPointers.cpp - Address spaces as plain integers -------------===//
//
// A pointer of a 32-bit space becomes its offset in the space's window, and any
// other its address. A local array whose address goes nowhere is a window of
// its own, which leaves Fold free to lay it out anew.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "ptx2ir/Fold/Fold.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace ptx2ir::flat {

static bool isPointer(const Value *V) { return V->getType()->isPointerTy(); }

static bool isWindow(unsigned Space) {
  return Space != AddressSpace::Generic && Space != AddressSpace::Global;
}

/// All pointers into \p Array and into the arrays that they may point to
/// instead, or none if one could go astray.
static SmallSetVector<Value *, 8> findRelatedPointers(AllocaInst &Array) {
  SmallSetVector<Value *, 8> Pointers;
  Pointers.insert(&Array);
  for (unsigned Next = 0; Next < Pointers.size(); ++Next) {
    Value *Pointer = Pointers[Next];
    auto *Root = dyn_cast<AllocaInst>(Pointer);
    if (Root ? !Root->isStaticAlloca()
             : !isa<GetElementPtrInst, PHINode, SelectInst>(Pointer))
      return {};
    Pointers.insert_range(
        make_filter_range(cast<User>(Pointer)->operand_values(), isPointer));
    for (Use &U : Pointer->uses())
      if (!isa<LoadInst, LifetimeIntrinsic>(U.getUser()) &&
          !(isa<StoreInst>(U.getUser()) &&
            U.getOperandNo() == StoreInst::getPointerOperandIndex()))
        Pointers.insert(U.getUser());
  }
  return Pointers;
}

namespace {
class Flattener {
public:
  explicit Flattener(const Windows &Env)
      : Env(Env), Neutral(Env.Variables.neutral()), B(Env.F.getContext()) {}

  void run();

private:
  Type *flatType(const Value *Pointer) const {
    return Neutral.getIntPtrType(Pointer->getType());
  }
  Value *flat(Value *Pointer);
  Value *convert(Value *Address, unsigned From, unsigned To);
  Value *fromHost(Value *Host, unsigned Space);
  Value *toHost(Value *Pointer);

  Value *flattenAlloca(AllocaInst &Array);
  Value *flattenIntrinsic(IntrinsicInst &Call);
  Value *replacementFor(Instruction &I);
  void rewriteAccess(Instruction &I);

  const Windows &Env;
  const DataLayout &Neutral;
  IRBuilder<> B;
  DenseMap<Value *, Value *> Flat;
  /// The array that a pointer is an offset into, if it is a window of its own.
  DenseMap<Value *, AllocaInst *> Arrays;
};
} // namespace

Value *Flattener::flat(Value *Pointer) {
  if (auto *V = dyn_cast<GlobalVariable>(Pointer))
    return Env.addressOf(B, *V);
  auto *C = dyn_cast<Constant>(Pointer);
  if (!C)
    return Flat.at(Pointer);
  auto *Expression = dyn_cast<ConstantExpr>(C);
  if (!Expression)
    return isa<Function>(C) ? B.CreatePtrToInt(C, flatType(C))
                            : Constant::getNullValue(flatType(C));
  Instruction *I = Expression->getAsInstruction();
  Value *Result = replacementFor(*I);
  I->deleteValue();
  return Result;
}

Value *Flattener::convert(Value *Address, unsigned From, unsigned To) {
  Type *I64 = B.getInt64Ty();
  auto Base = [&](unsigned Space) {
    return B.CreatePtrToInt(Env.windowBase(B, Space), I64);
  };
  // Valid offsets are small, so this only helps those just before the start.
  if (isWindow(From)) {
    Value *Start = Base(From);
    Address = B.CreateAdd(Start, B.CreateSExt(Address, I64));
  }
  if (isWindow(To))
    Address = B.CreateTrunc(B.CreateSub(Address, Base(To)), B.getInt32Ty());
  return Address;
}

Value *Flattener::fromHost(Value *Host, unsigned Space) {
  return convert(B.CreatePtrToInt(Host, B.getInt64Ty()), AddressSpace::Generic,
                 Space);
}

Value *Flattener::toHost(Value *Pointer) {
  Value *Address = flat(Pointer);
  if (AllocaInst *Array = Arrays.lookup(Pointer))
    return B.CreatePtrAdd(Array, Address);
  // To LLVM, no offset from the local window's base could reach an alloca.
  unsigned Space = Pointer->getType()->getPointerAddressSpace();
  if (isWindow(Space) && Space != AddressSpace::Local)
    return B.CreatePtrAdd(Env.windowBase(B, Space), Address);
  return B.CreateIntToPtr(convert(Address, Space, AddressSpace::Generic),
                          B.getPtrTy());
}

Value *Flattener::flattenAlloca(AllocaInst &Array) {
  if (Value *Offset = Flat.lookup(&Array))
    return Offset;
  AllocaInst *Host =
      B.Insert(new AllocaInst(Array.getAllocatedType(), AddressSpace::Generic,
                              Array.getArraySize(), Array.getAlign()),
               Array.getName());
  SmallSetVector<Value *, 8> Pointers = findRelatedPointers(Array);
  if (Pointers.empty())
    return fromHost(Host, AddressSpace::Local);

  uint64_t Size = 0;
  for (Value *Pointer : Pointers) {
    Arrays[Pointer] = Host;
    if (auto *Part = dyn_cast<AllocaInst>(Pointer)) {
      Align Needed = Part->getAlign();
      Size = alignTo(Size, Needed);
      Flat[Part] = B.getInt32(Size);
      Size += *Part->getAllocationSize(Neutral);
      Host->setAlignment(std::max(Host->getAlign(), Needed));
    }
  }
  Host->setAllocatedType(ArrayType::get(B.getInt8Ty(), Size));
  Host->setOperand(0, B.getInt32(1));
  return Flat[&Array];
}

Value *Flattener::flattenIntrinsic(IntrinsicInst &Call) {
  SmallVector<Value *> Arguments;
  for (Value *Argument : Call.args())
    Arguments.push_back(isPointer(Argument) ? toHost(Argument) : Argument);
  Value *New =
      B.CreateIntrinsic(isPointer(&Call) ? B.getPtrTy() : Call.getType(),
                        Call.getIntrinsicID(), Arguments);
  return isPointer(&Call)
             ? fromHost(New, Call.getType()->getPointerAddressSpace())
             : New;
}

/// \p I makes or takes a pointer, and is no access.
Value *Flattener::replacementFor(Instruction &I) {
  switch (I.getOpcode()) {
  case Instruction::Alloca:
    return flattenAlloca(cast<AllocaInst>(I));
  case Instruction::GetElementPtr: {
    Value *Base = flat(I.getOperand(0));
    return B.CreateAdd(Base,
                       emitGEPOffset(&B, Neutral, &I, /*NoAssumptions=*/true));
  }
  case Instruction::AddrSpaceCast:
    return convert(flat(I.getOperand(0)),
                   cast<AddrSpaceCastInst>(I).getSrcAddressSpace(),
                   I.getType()->getPointerAddressSpace());
  case Instruction::IntToPtr:
    return B.CreateZExtOrTrunc(I.getOperand(0), flatType(&I));
  case Instruction::PtrToInt:
  case Instruction::PtrToAddr:
    return B.CreateZExtOrTrunc(flat(I.getOperand(0)), I.getType());
  case Instruction::PHI:
    return B.CreatePHI(flatType(&I), I.getNumOperands());
  case Instruction::Call:
    return flattenIntrinsic(cast<IntrinsicInst>(I));
  default:
    break;
  }
  Instruction *Copy = I.clone();
  for (Use &Op : Copy->operands())
    if (isPointer(Op))
      Op = flat(Op);
  if (isPointer(Copy))
    Copy->mutateType(flatType(Copy));
  return B.Insert(Copy);
}

void Flattener::rewriteAccess(Instruction &I) {
  if (isa<StoreInst>(I) && isPointer(I.getOperand(0)))
    I.setOperand(0, flat(I.getOperand(0)));
  Use &Pointer = I.getOperandUse(isa<StoreInst>(I));
  Type *OldType = Pointer->getType();
  unsigned Space = OldType->getPointerAddressSpace();
  Pointer = toHost(Pointer);

  if (Space == AddressSpace::Shared)
    markSharedAccess(I);
  if (isa<LoadInst>(I) &&
      (Space == AddressSpace::Param || Space == AddressSpace::Const))
    I.setMetadata(LLVMContext::MD_invariant_load,
                  MDNode::get(I.getContext(), {}));
  // The space decides whether the sum flushes subnormals.
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I);
      RMW && RMW->isFloatingPointOperation() && Space == AddressSpace::Global)
    Pointer = B.CreateAddrSpaceCast(Pointer, OldType);
}

void Flattener::run() {
  removeUnreachableBlocks(Env.F);
  SmallVector<Instruction *> Work, Replaced;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&Env.F))
    for (Instruction &I : *BB)
      if (isPointer(&I) || any_of(I.operands(), isPointer))
        Work.push_back(&I);

  for (Instruction *I : Work) {
    B.SetInsertPoint(I);
    if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I)) {
      rewriteAccess(*I);
      if (!isPointer(I))
        continue;
    }
    if (auto *Call = dyn_cast<CallInst>(I);
        Call && (!isa<IntrinsicInst>(I) || none_of(Call->args(), isPointer)) &&
        !isPointer(I)) {
      if (!isa<Function>(Call->getCalledOperand()))
        Call->setCalledOperand(toHost(Call->getCalledOperand()));
      continue;
    }
    Replaced.push_back(I);
    if (isa<LifetimeIntrinsic>(I))
      continue;
    Value *New;
    if (auto *Load = dyn_cast<LoadInst>(I)) {
      New = B.Insert(Load->clone());
      New->mutateType(flatType(Load));
    } else {
      New = replacementFor(*I);
    }
    if (isPointer(I))
      Flat[I] = New;
    else
      replaceAndName(*I, *New);
  }

  for (Instruction *I : Replaced)
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [V, From] : zip_equal(Phi->incoming_values(), Phi->blocks())) {
        B.SetInsertPoint(From->getTerminator());
        auto *New = cast<PHINode>(Flat[Phi]);
        int Seen = New->getBasicBlockIndex(From);
        New->addIncoming(Seen < 0 ? flat(V) : New->getIncomingValue(Seen),
                         From);
      }
  for (Instruction *I : Replaced)
    I->dropAllReferences();
  for (Instruction *I : Replaced)
    I->eraseFromParent();
}

void flattenPointers(const Windows &Env) { Flattener(Env).run(); }

} // namespace ptx2ir::flat
