//===- DeferNaNRules.cpp - One test for a chain of f64 operations ---------===//
//
// The f64 rule picks a NaN among an operation's operands. Saying so costs
// several times the operation, and changes nothing unless the result is a NaN.
//
// So a *chain*, the lane-wise work of a block that depends on rules, runs
// without them. Where something else first wants its bits, one branch asks
// whether a rule met a NaN. As arithmetic passes NaNs on, few results need the
// test. If one did, a small loop out of line does the work again with the
// rules, from the chain's inputs. Nothing in a chain can trap or has an effect,
// so the first attempt does no harm.
//
//===----------------------------------------------------------------------===//

#include "NaNUses.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/Transforms/NaNRules.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ptx2ir;

static constexpr StringLiteral RulePrefix = "gang.nan.propagate.";

/// The second attempt takes this many lanes at a time, which keeps it short.
static constexpr unsigned LanesPerStep = 4;
/// In instructions. Code generation is slow on a very long block.
static constexpr unsigned MaxChainLength = 256;
static constexpr Align ScratchAlignment = Align::Constant<64>();

static unsigned countLanes(const Value *V) {
  auto *Ty = dyn_cast<FixedVectorType>(V->getType());
  return Ty ? Ty->getNumElements() : 0;
}

Value *ptx2ir::createGangNaNRule(IRBuilderBase &B, ArrayRef<Value *> Operands,
                                 Value *Mask) {
  Type *Ty = Operands.front()->getType();
  SmallVector<Type *> Types(Operands.size(), Ty);
  Types.push_back(Mask->getType());
  FunctionCallee Rule = B.GetInsertBlock()->getModule()->getOrInsertFunction(
      (RulePrefix + Twine(countLanes(Mask))).str(),
      FunctionType::get(Ty, Types, false));
  auto *Declaration = cast<Function>(Rule.getCallee());
  Declaration->setDoesNotAccessMemory();
  Declaration->setDoesNotThrow();
  Declaration->setWillReturn();
  SmallVector<Value *> Arguments(Operands);
  Arguments.push_back(Mask);
  return B.CreateCall(Rule, Arguments);
}

bool GangNaNRule::classof(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call && Call->getCalledOperand()->getName().starts_with(RulePrefix);
}

bool ptx2ir::mayChangeMemory(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return I.mayHaveSideEffects() &&
         !(Call && Call->getIntrinsicID() == Intrinsic::prefetch);
}

void ptx2ir::branchOnNaNs(IRBuilderBase &B, ArrayRef<MaskedValue> Tested,
                          BasicBlock *Rare, BasicBlock *Usual) {
  // A lane that is off, or that a first attempt got wrong, may be poison.
  MapVector<Value *, SmallVector<Value *>> ByMask;
  for (auto [Doubles, Mask] : Tested)
    ByMask[Mask].push_back(B.CreateFreeze(Doubles));

  Value *Any = B.getFalse();
  for (auto &[Mask, Values] : ByMask) {
    Value *NaNs = Constant::getNullValue(Mask->getType());
    for (ArrayRef<Value *> Rest = Values; !Rest.empty();) {
      ArrayRef<Value *> Pair = Rest.take_front(2);
      NaNs = B.CreateOr(B.CreateFCmpUNO(Pair.front(), Pair.back()), NaNs);
      Rest = Rest.drop_front(Pair.size());
    }
    NaNs = B.CreateAnd(NaNs, B.CreateFreeze(Mask));
    Any = B.CreateOr(B.CreateOrReduce(NaNs), Any);
  }
  B.CreateCondBr(Any, Rare, Usual,
                 MDBuilder(B.getContext()).createUnlikelyBranchWeights());
}

/// Whether each lane of \p I depends only on that lane of its operands, and
/// any operands are safe.
static bool isLaneWise(const Instruction &I) {
  unsigned Lanes = countLanes(&I);
  auto Fits = [&](const Value *V) {
    return !V->getType()->isPtrOrPtrVectorTy() &&
           is_contained({0U, Lanes}, countLanes(V));
  };
  if (!Lanes || !Fits(&I))
    return false;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return (isTriviallyVectorizable(Call->getIntrinsicID()) ||
            Call->getIntrinsicID() == Intrinsic::arithmetic_fence) &&
           all_of(Call->args(), Fits);
  if (getPrimitive(&I) == Primitive::Machine)
    return true;
  if (isa<CastInst>(I) && !countLanes(I.getOperand(0)))
    return false;
  return isa<UnaryOperator, BinaryOperator, CastInst, CmpInst, SelectInst,
             FreezeInst>(I) &&
         all_of(I.operands(), Fits) && isSafeToSpeculativelyExecute(&I);
}

/// Whether \p I is a NaN if any of its operands is.
static bool propagatesNaNs(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return is_contained({Intrinsic::fma, Intrinsic::sqrt, Intrinsic::fabs},
                        Call->getIntrinsicID());
  return isa<UnaryOperator, BinaryOperator>(I) &&
         I.getType()->isFPOrFPVectorTy();
}

/// The operands that the result of \p I is computed from.
static User::op_range getData(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  return Call ? drop_end(Call->args(), isa<GangNaNRule>(I)) : I.operands();
}

/// Vectors of odd integers are packed in memory, so they lie there widened.
static Type *getMemoryType(Type *Ty) {
  if (!Ty->isIntOrIntVectorTy())
    return Ty;
  return Ty->getWithNewBitWidth(
      std::max(8U, bit_ceil(Ty->getScalarSizeInBits())));
}

static void store(IRBuilderBase &B, Value *V, Value *To) {
  B.CreateAlignedStore(B.CreateZExtOrBitCast(V, getMemoryType(V->getType())),
                       To, Align(1));
}

static Value *load(IRBuilderBase &B, Type *Ty, Value *From) {
  return B.CreateTruncOrBitCast(
      B.CreateAlignedLoad(getMemoryType(Ty), From, Align(1)), Ty);
}

static Type *getStepType(Type *Ty) {
  return Ty->isVectorTy()
             ? FixedVectorType::get(Ty->getScalarType(), LanesPerStep)
             : Ty;
}

/// \p V as a constant for the lanes of a step, or null if it is none.
static Constant *getStepConstant(Value *V) {
  auto *C = dyn_cast<Constant>(V);
  if (!C || !C->getType()->isVectorTy())
    return C;
  Constant *Element = C->getSplatValue();
  return Element ? ConstantVector::getSplat(
                       ElementCount::getFixed(LanesPerStep), Element)
                 : nullptr;
}

/// \p I with its rule if it is one, on \p Data for the lanes of a step.
static Value *repeat(IRBuilderBase &B, Instruction &I, ArrayRef<Value *> Data) {
  if (isa<GangNaNRule>(I))
    return expandPropagateNaN(B, Data.front(), Data.drop_front());
  if (std::optional<Primitive> P = getPrimitive(&I))
    return createPrimitive(B, *P, Data);
  Type *Ty = getStepType(I.getType());
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return B.CreateIntrinsic(Ty, Call->getIntrinsicID(), Data);
  Instruction *Copy = I.clone();
  for (auto [Operand, New] : zip_equal(Copy->operands(), Data))
    Operand = New;
  Copy->mutateType(Ty);
  Copy->setDebugLoc({});
  return B.Insert(Copy);
}

namespace {
/// What a value is worth, in a lane with a NaN, if the rules are left out.
enum class Worth : uint8_t {
  Right,
  /// A NaN where it should be, but perhaps another.
  SomeNaN,
  Wrong,
};

/// What the second attempt at a chain reads, does in order, and gives.
struct Attempt {
  SetVector<Value *> Inputs;
  SmallVector<Instruction *> Work, Outputs;

  /// A function that takes the address of each input, then of each output.
  Function *define(Function &Caller) const;
};

class Chains {
public:
  explicit Chains(Function &F) : F(F) {}

  void deferRules(BasicBlock &BB);

private:
  Worth worthOf(Value *V) const {
    return Members.lookup(dyn_cast<Instruction>(V));
  }
  bool isMember(Value *V) const {
    return Members.contains(dyn_cast<Instruction>(V));
  }
  bool join(Instruction &I);
  Attempt plan() const;
  SmallVector<MaskedValue> chooseTests(const Attempt &Second) const;
  Value *reserve(IRBuilderBase &B, Type *Ty);
  void close(Instruction &Before);

  Function &F;
  MapVector<Instruction *, Worth> Members;
  /// The block's loads of memory that nothing has written since.
  SmallPtrSet<Value *, 16> Repeatable;
  /// One stack slot serves all chains, and this much is the present one's.
  AllocaInst *Scratch = nullptr;
  uint64_t ScratchUsed = 0;
};
} // namespace

Function *Attempt::define(Function &Caller) const {
  LLVMContext &Context = Caller.getContext();
  IRBuilder<> B(Context);
  SmallVector<Type *> Addresses(Inputs.size() + Outputs.size(), B.getPtrTy());
  Function *F =
      Function::Create(FunctionType::get(B.getVoidTy(), Addresses, false),
                       GlobalValue::InternalLinkage, Caller.getName() + ".nans",
                       Caller.getParent());
  for (Attribute::AttrKind Kind :
       {Attribute::Cold, Attribute::NoInline, Attribute::OptimizeNone})
    F->addFnAttr(Kind);
  F->setOnlyAccessesArgMemory();
  for (Argument &Address : F->args())
    Address.addAttr(
        Attribute::getWithCaptureInfo(Context, CaptureInfo::none()));

  BasicBlock *Entry = BasicBlock::Create(Context, "entry", F);
  BasicBlock *Step = BasicBlock::Create(Context, "step", F);
  BasicBlock *Done = BasicBlock::Create(Context, "done", F);
  BranchInst::Create(Step, Entry);
  ReturnInst::Create(Context, Done);
  B.SetInsertPoint(Step);
  PHINode *Lane = B.CreatePHI(B.getInt64Ty(), 2);
  Argument *Next = F->arg_begin();
  auto Locate = [&](Type *Ty) -> Value * {
    return Ty->isVectorTy()
               ? B.CreateGEP(getMemoryType(Ty->getScalarType()), Next++, Lane)
               : Next++;
  };

  DenseMap<Value *, Value *> Repeated;
  for (Value *Input : Inputs)
    Repeated[Input] =
        load(B, getStepType(Input->getType()), Locate(Input->getType()));
  for (Instruction *I : Work) {
    SmallVector<Value *> Data;
    for (Value *V : getData(*I))
      Data.push_back(Repeated.lookup_or(V, getStepConstant(V)));
    Value *New = repeat(B, *I, Data);
    Repeated[I] = New;
  }
  for (Instruction *Output : Outputs)
    store(B, Repeated[Output], Locate(Output->getType()));

  Value *After = B.CreateAdd(Lane, B.getInt64(LanesPerStep));
  Lane->addIncoming(B.getInt64(0), Entry);
  Lane->addIncoming(After, Step);
  B.CreateCondBr(B.CreateICmpEQ(After, B.getInt64(countLanes(Work.back()))),
                 Done, Step);
  return F;
}

/// Adds \p I to the chain if it belongs there.
bool Chains::join(Instruction &I) {
  if (auto *Rule = dyn_cast<GangNaNRule>(&I)) {
    bool IsWrong = worthOf(Rule->result()) == Worth::Wrong;
    Members[Rule] = IsWrong ? Worth::Wrong : Worth::SomeNaN;
    return true;
  }
  std::optional<Worth> Worst;
  for (Use &U : I.operands()) {
    if (!isMember(U))
      continue;
    Worth Given = worthOf(U);
    if (Given == Worth::SomeNaN && !passesNaNsOn(U))
      Given = isBlindToNaNs(U) ? Worth::Right : Worth::Wrong;
    Worst = std::max(Given, Worst.value_or(Given));
  }
  if (!Worst || !isLaneWise(I))
    return false;
  Members[&I] = *Worst;
  return true;
}

Attempt Chains::plan() const {
  Attempt Second;
  SmallPtrSet<Value *, 32> Needed;
  auto AddInputs = [&](Instruction &I) {
    for (Value *V : getData(I))
      if (isMember(V))
        Needed.insert(V);
      else if (!getStepConstant(V))
        Second.Inputs.insert(V);
  };
  auto IsOutside = [&](User *U) { return !isMember(U); };
  for (auto [I, ItsWorth] : reverse(Members)) {
    if (ItsWorth != Worth::Right && any_of(I->users(), IsOutside))
      Second.Outputs.push_back(I);
    else if (!Needed.contains(I))
      continue;
    Second.Work.push_back(I);
    AddInputs(*I);
  }
  std::reverse(Second.Work.begin(), Second.Work.end());
  return Second;
}

SmallVector<MaskedValue> Chains::chooseTests(const Attempt &Second) const {
  SmallVector<MaskedValue> Tests;
  // Each value whose NaNs would show in a test, with the mask of that.
  DenseSet<std::pair<Value *, Value *>> Covered;
  for (Instruction *I : reverse(Second.Work)) {
    auto *Rule = dyn_cast<GangNaNRule>(I);
    if (!Rule || Covered.contains({Rule, Rule->mask()}))
      continue;
    Tests.push_back({Rule, Rule->mask()});
    for (SmallVector<Value *> Worklist = {Rule}; !Worklist.empty();) {
      auto *Next = dyn_cast<Instruction>(Worklist.pop_back_val());
      if (!Members.contains(Next) ||
          !Covered.insert({Next, Rule->mask()}).second)
        continue;
      if (auto *Earlier = dyn_cast<GangNaNRule>(Next))
        Worklist.push_back(Earlier->result());
      else if (propagatesNaNs(*Next))
        append_range(Worklist, getData(*Next));
    }
  }
  return Tests;
}

Value *Chains::reserve(IRBuilderBase &B, Type *Ty) {
  if (!Scratch)
    Scratch = new AllocaInst(ArrayType::get(B.getInt8Ty(), 0), 0, nullptr,
                             ScratchAlignment, "nans", F.front().begin());
  uint64_t Offset = ScratchUsed;
  ScratchUsed += alignTo(F.getDataLayout().getTypeStoreSize(getMemoryType(Ty)),
                         ScratchAlignment);
  if (ScratchUsed > Scratch->getAllocatedType()->getArrayNumElements())
    Scratch->setAllocatedType(ArrayType::get(B.getInt8Ty(), ScratchUsed));
  return B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Scratch, Offset);
}

/// Ends the chain, so that all is right from \p Before on.
void Chains::close(Instruction &Before) {
  Attempt Second = plan();
  if (!Second.Outputs.empty()) {
    // Moving what comes before keeps a long block's cost in line with its size.
    BasicBlock *Usual = Before.getParent();
    BasicBlock *First = Usual->splitBasicBlockBefore(&Before);
    First->takeName(Usual);
    BasicBlock *Rare = BasicBlock::Create(F.getContext(), "nans", &F);
    First->getTerminator()->eraseFromParent();
    IRBuilder<> B(First);
    B.SetCurrentDebugLocation(Before.getDebugLoc());

    SmallVector<PHINode *> Phis;
    for (Instruction *Output : Second.Outputs) {
      Phis.push_back(PHINode::Create(Output->getType(), 2, "", Usual->begin()));
      Output->replaceUsesWithIf(Phis.back(),
                                [&](Use &U) { return !isMember(U.getUser()); });
      Phis.back()->addIncoming(Output, First);
    }
    branchOnNaNs(B, chooseTests(Second), Rare, Usual);

    B.SetInsertPoint(Rare);
    ScratchUsed = 0;
    SmallVector<Value *> Addresses;
    for (Value *Input : Second.Inputs) {
      // What can be read again need not be kept in registers until the test.
      if (Repeatable.contains(Input)) {
        Addresses.push_back(getLoadStorePointerOperand(Input));
        continue;
      }
      Addresses.push_back(reserve(B, Input->getType()));
      store(B, Input, Addresses.back());
    }
    for (PHINode *Phi : Phis)
      Addresses.push_back(reserve(B, Phi->getType()));
    B.CreateCall(Second.define(F), Addresses);
    for (auto [Phi, Address] :
         zip_equal(Phis, ArrayRef(Addresses).take_back(Phis.size())))
      Phi->addIncoming(load(B, Phi->getType(), Address), Rare);
    B.CreateBr(Usual);
  }
  for (auto [I, ItsWorth] : Members)
    if (auto *Rule = dyn_cast<GangNaNRule>(I))
      Rule->drop();
  Members.clear();
}

/// Whether \p I is the operation of a rule in its block.
static bool hasRule(Instruction &I) {
  return any_of(I.users(), [&](User *U) {
    auto *Rule = dyn_cast<GangNaNRule>(U);
    return Rule && Rule->result() == &I && Rule->getParent() == I.getParent();
  });
}

void Chains::deferRules(BasicBlock &BB) {
  Repeatable.clear();
  for (Instruction &I : BB) {
    // A test needs its mask to be right.
    auto *Rule = dyn_cast<GangNaNRule>(&I);
    if (Rule ? worthOf(Rule->mask()) != Worth::Right
             : Members.size() >= MaxChainLength)
      close(I);
    if (join(I))
      continue;
    if (hasRule(I) && isLaneWise(I)) {
      Members[&I] = Worth::Right;
      continue;
    }
    if (I.isTerminator() || any_of(I.operands(), [&](Value *V) {
          return worthOf(V) != Worth::Right;
        }))
      close(I);
    if (mayChangeMemory(I))
      Repeatable.clear();
    else if (isa<LoadInst>(I) && getMemoryType(I.getType()) == I.getType())
      Repeatable.insert(&I);
  }
}

void ptx2ir::deferNaNRules(Module &M) {
  SmallVector<Function *> Declarations;
  for (Function &F : M)
    if (F.getName().starts_with(RulePrefix))
      Declarations.push_back(&F);
  if (Declarations.empty())
    return;
  for (Function *F : to_vector(make_pointer_range(M.getFunctionDefs()))) {
    if (none_of(instructions(*F), IsaPred<GangNaNRule>))
      continue;
    repeatLoopsOnNaNs(*F);
    Chains InFunction(*F);
    for (BasicBlock *BB : to_vector(make_pointer_range(*F)))
      InFunction.deferRules(*BB);
  }
  for (Function *Declaration : Declarations)
    Declaration->eraseFromParent();
}
