//===- Verifier.cpp - Checking the contract of neutral IR -----------------===//
//
// Neutral IR may come from a file, and the targets handle only the part of LLVM
// IR that Lower and the neutral passes can produce. So this lists what is
// allowed, and refuses the rest.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/IR/Verifier.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/WarpRoutines.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace ptx2ir;

/// An offset into a space of 32 bits must stay well clear of wrapping.
static constexpr uint64_t MaxWindowBytes = uint64_t(1) << 30;
static constexpr uint64_t MaxGlobalBytes = uint64_t(1) << 32;

static bool isKnownSpace(uint64_t Space) {
  using namespace AddressSpace;
  return is_contained<uint64_t>(
      {Generic, Global, Shared, Const, Local, SharedCluster, Param}, Space);
}

static bool isNumber(const Type *T) {
  return T->isIntegerTy() || T->is16bitFPTy() || T->isFloatTy() ||
         T->isDoubleTy();
}

/// Whether \p T is made of nothing but what \p IsLeaf accepts.
static bool consistsOf(const Type *T, bool (*IsLeaf)(const Type *)) {
  if (!T->isAggregateType())
    return IsLeaf(T);
  return T->isSized() && all_of(T->subtypes(), [&](const Type *Member) {
           return consistsOf(Member, IsLeaf);
         });
}

static bool isData(const Type *T) {
  return consistsOf(T, [](const Type *Leaf) {
    return isNumber(isa<FixedVectorType>(Leaf) ? Leaf->getScalarType() : Leaf);
  });
}

static bool isValueType(const Type *T) {
  if (T->isPointerTy())
    return isKnownSpace(T->getPointerAddressSpace());
  return isData(T) || T->isVoidTy() || T->isLabelTy();
}

static bool passesIntegers(const FunctionType *Signature) {
  return !Signature->isVarArg() &&
         all_of(Signature->subtypes(), [](const Type *T) {
           return T->isVoidTy() || consistsOf(T, [](const Type *Leaf) {
                    return Leaf->isIntegerTy();
                  });
         });
}

/// Whether \p Id only computes, and every target can select it. One that needs
/// a math library, such as `llvm.sin`, would abort a GPU's code generator.
static bool isPortableArithmetic(Intrinsic::ID Id) {
  using enum Intrinsic::IndependentIntrinsics;
  // clang-format off
  static constexpr Intrinsic::ID Known[] = {
      abs, bitreverse, bswap, ctlz, ctpop, cttz, fshl, fshr, scmp, ucmp, smax,
      smin, umax, umin, sadd_sat, sshl_sat, ssub_sat, uadd_sat, ushl_sat,
      usub_sat, sadd_with_overflow, smul_with_overflow, ssub_with_overflow,
      uadd_with_overflow, umul_with_overflow, usub_with_overflow,
      arithmetic_fence, ceil, copysign, fabs, floor, fma, fmuladd, fptosi_sat,
      fptoui_sat, is_fpclass, maximum, maximumnum, maxnum, minimum, minimumnum,
      minnum, nearbyint, rint, round, roundeven, sqrt, trunc, vector_reduce_add,
      vector_reduce_and, vector_reduce_mul, vector_reduce_or, vector_reduce_xor,
      vector_reduce_smax, vector_reduce_smin, vector_reduce_umax,
      vector_reduce_umin, vector_reduce_fadd, vector_reduce_fmul,
      vector_reduce_fmax, vector_reduce_fmaximum, vector_reduce_fmin,
      vector_reduce_fminimum};
  // clang-format on
  return is_contained(Known, Id);
}

static bool isKnownIntrinsic(const Function &F) {
  switch (F.getIntrinsicID()) {
  case Intrinsic::assume:
  case Intrinsic::lifetime_end:
  case Intrinsic::lifetime_start:
  case Intrinsic::memcpy:
  case Intrinsic::memmove:
  case Intrinsic::memset:
  case Intrinsic::prefetch:
  case Intrinsic::stackrestore:
  case Intrinsic::stacksave:
    return true;
  default:
    return isPortableArithmetic(F.getIntrinsicID()) &&
           all_of(F.getFunctionType()->subtypes(), isData);
  }
}

static bool isArithmetic(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return isPortableArithmetic(Call->getIntrinsicID());
  return isa<UnaryOperator, BinaryOperator, CastInst, FCmpInst>(I) &&
         !isa<BitCastInst>(I);
}

/// Whether \p I, if it is done in floats, gives another half than it should.
static bool roundsTwice(const Instruction &I) {
  if (!I.getType()->getScalarType()->isHalfTy())
    return false;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() == Intrinsic::fma;
  return isa<FPTruncInst>(I) &&
         I.getOperand(0)->getType()->getScalarType()->isDoubleTy();
}

/// Whether \p C is a defined symbol plus an offset, perhaps made generic.
static bool isRelocation(const Constant *C) {
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(C))
    return Cast->getDestAddressSpace() == AddressSpace::Generic &&
           isRelocation(cast<Constant>(Cast->getPointerOperand()));
  if (const auto *Sum = dyn_cast<GEPOperator>(C))
    return Sum->hasAllConstantIndices() &&
           isRelocation(cast<Constant>(Sum->getPointerOperand()));
  return isa<GlobalObject>(C) && !cast<GlobalObject>(C)->isDeclaration();
}

static bool isInitializerField(const Value *V) {
  const auto *C = cast<Constant>(V);
  return C->getType()->isPointerTy()
             ? isRelocation(C)
             : isData(C->getType()) && !C->needsRelocation();
}

/// Whether \p A, if it is one of markKernel()'s, holds only numbers.
static bool isWellFormed(Attribute A) {
  if (!A.isStringAttribute() || !A.getKindAsString().starts_with("ptx.") ||
      A.getValueAsString().empty())
    return true;
  return all_of(split(A.getValueAsString(), ','), [](StringRef Text) {
    uint32_t Number = 0;
    return !Text.getAsInteger(10, Number);
  });
}

namespace {
class NeutralVerifier : public InstVisitor<NeutralVerifier> {
public:
  NeutralVerifier(const Module &M, ProblemHandler Report)
      : M(M), Report(Report) {}

  void run();

  void visitAllocaInst(AllocaInst &I);
  void visitAtomicRMWInst(AtomicRMWInst &I);
  void visitCallInst(CallInst &I);
  void visitInstruction(Instruction &I);

private:
  bool require(bool Holds, const Twine &Rule) {
    if (!Holds)
      Report(At, Rule);
    return Holds;
  }
  bool fits(Type *T, uint64_t Limit) const {
    return M.getDataLayout().getTypeAllocSize(T).getKnownMinValue() <= Limit;
  }

  void checkVariable(const GlobalVariable &V);
  void checkKernel(const Function &F);
  void checkFunction(const Function &F);
  void checkValue(const Value &V);
  void checkArithmetic(const Instruction &I);
  void checkPrimitive(const CallInst &Call, Primitive P);

  const Module &M;
  ProblemHandler Report;
  /// What is being checked.
  const Value *At = nullptr;
  SmallPtrSet<const Value *, 16> SeenConstants;
};
} // namespace

void NeutralVerifier::checkVariable(const GlobalVariable &V) {
  using namespace AddressSpace;
  unsigned Space = V.getAddressSpace();
  if (!require(is_contained({Global, Shared, Const}, Space) &&
                   !V.isThreadLocal() && !V.getName().starts_with("llvm."),
               "a variable is in the global, shared or constant space"))
    return;
  require(V.hasName(), "a variable has a name");
  if (!require(V.getValueType()->isSized() &&
                   fits(V.getValueType(),
                        Space == Global ? MaxGlobalBytes : MaxWindowBytes),
               "a variable fits in its space"))
    return;
  if (V.isDeclaration()) {
    require(Space == Shared, "only dynamic shared memory lacks a definition");
    return;
  }
  const Constant *Contents = V.getInitializer();
  if (Space == Shared) {
    require(isa<UndefValue>(Contents) && isData(V.getValueType()),
            "a shared variable is undefined bytes");
    return;
  }
  const auto *Fields = dyn_cast<ConstantStruct>(Contents);
  require(Fields && Fields->getType()->isPacked()
              ? all_of(Fields->operand_values(), isInitializerField)
              : !Fields && isInitializerField(Contents),
          "an initializer is data or an address, or a packed structure of "
          "those");
}

void NeutralVerifier::checkKernel(const Function &F) {
  require(F.hasName() && F.hasExternalLinkage() && !F.isVarArg() &&
              F.getReturnType()->isVoidTy(),
          "a kernel is external, and returns nothing");
  require(!F.hasAddressTaken() && none_of(F.users(), IsaPred<CallInst>),
          "nothing calls a kernel or takes its address");
  require(all_of(F.getAttributes().getFnAttrs(), isWellFormed),
          "a kernel's launch bounds are numbers");
  for (const Argument &Param : F.args()) {
    Type *Bytes = Param.getParamByRefType();
    require(Bytes && Bytes->isArrayTy() &&
                Bytes->getArrayElementType()->isIntegerTy(8) &&
                fits(Bytes, MaxWindowBytes) && Param.getParamAlign() &&
                Param.getType()->getPointerAddressSpace() ==
                    AddressSpace::Param,
            "a kernel's parameter is 'ptr addrspace(101) byref([N x i8]) "
            "align A'");
  }
}

void NeutralVerifier::checkFunction(const Function &F) {
  require(F.getAddressSpace() == 0 && F.getCallingConv() == CallingConv::C &&
              !F.hasGC() && !F.hasPersonalityFn() && !F.hasPrefixData() &&
              !F.hasPrologueData(),
          "a function is a plain one, in address space 0");
  if (F.isDeclaration()) {
    require(!isKernel(F) && (getPrimitive(&F) || !getNativeName(&F).empty() ||
                             (F.isIntrinsic() && isKnownIntrinsic(F))),
            "'" + F.getName() +
                "' is not defined, and is no primitive or portable intrinsic");
    require(!F.hasAddressTaken(), "a primitive is only called, with its type");
    return;
  }
  if (isKernel(F))
    return checkKernel(F);
  require(F.hasLocalLinkage(), "a function that is no kernel is internal");
  // A builtin is only called directly, so it may pass floats as they are.
  if (F.getName().starts_with("ptx.builtin.") && !F.hasAddressTaken())
    require(all_of(F.getFunctionType()->subtypes(), isData),
            "a builtin takes and returns only numbers");
  else
    require(passesIntegers(F.getFunctionType()),
            "a function takes and returns only integers");
  if (isWarpRoutine(&F))
    require(F.size() == 1 && !F.hasAddressTaken(),
            "a warp routine has no branches, and is only called");
}

void NeutralVerifier::checkValue(const Value &V) {
  if (isa<Constant>(V) && !SeenConstants.insert(&V).second)
    return;
  require(isValueType(V.getType()),
          "a value is a pointer of a known space, or is made of numbers");
  if (isa<ConstantExpr, ConstantAggregate>(V))
    for (const Value *Part : cast<User>(V).operand_values())
      checkValue(*Part);
  else if (isa<Constant, InlineAsm>(V))
    require(isa<ConstantData, GlobalVariable, Function>(V),
            "an operand is data, a variable or a function");
}

/// Some targets have no way to do these, or no exact one.
void NeutralVerifier::checkArithmetic(const Instruction &I) {
  auto IsBFloat = [](const Value *V) {
    return V->getType()->getScalarType()->isBFloatTy();
  };
  require(!IsBFloat(&I) && none_of(I.operand_values(), IsBFloat),
          "arithmetic on bfloats is a native");
  require(!roundsTwice(I),
          "an 'fma' of halves, or rounding a double to a half, is a native");
  Type *From = I.getOperand(0)->getType(), *To = I.getType();
  require(From->isFPOrFPVectorTy() == To->isFPOrFPVectorTy() ||
              std::max(From->getScalarSizeInBits(),
                       To->getScalarSizeInBits()) <= 64,
          "a float is converted to and from at most 64 bits");
}

void NeutralVerifier::visitInstruction(Instruction &I) {
  require(!I.isEHPad() && !isa<VAArgInst>(I) &&
              I.getOpcode() != Instruction::FRem &&
              (!I.isTerminator() ||
               isa<BranchInst, ReturnInst, SwitchInst, UnreachableInst>(I)),
          Twine("there is no '") + I.getOpcodeName() + "'");
  if (isArithmetic(I))
    checkArithmetic(I);
  checkValue(I);
  for (const Value *Operand : I.operand_values())
    if (!isa<Instruction>(Operand))
      checkValue(*Operand);
  if (std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I))
    require(is_contained<std::optional<StringRef>>(
                {"", BlockScope, ClusterScope, DeviceScope},
                I.getContext().getSyncScopeName(*Scope)),
            "a scope is \"block\", \"cluster\", \"device\" or the system's");
}

void NeutralVerifier::visitAllocaInst(AllocaInst &I) {
  const auto *Count = dyn_cast<ConstantInt>(I.getArraySize());
  uint64_t Elements =
      Count ? std::max<uint64_t>(Count->getLimitedValue(), 1) : 1;
  require(I.getAddressSpace() == AddressSpace::Local &&
              isData(I.getAllocatedType()) &&
              fits(I.getAllocatedType(), MaxWindowBytes / Elements),
          "an alloca is of data, and is in the local space and fits there");
  visitInstruction(I);
}

void NeutralVerifier::visitAtomicRMWInst(AtomicRMWInst &I) {
  if (I.getOperation() == AtomicRMWInst::FAdd && !I.getType()->isVectorTy())
    require(!I.getType()->isFloatTy() ||
                I.getPointerAddressSpace() != AddressSpace::Generic,
            "an atomic sum of floats is not on a generic pointer");
  else
    require(I.getType()->isIntegerTy(),
            "an atomicrmw is on an integer, or is the sum of scalars");
  visitInstruction(I);
}

void NeutralVerifier::checkPrimitive(const CallInst &Call, Primitive P) {
  if (!require(matchesSignature(Call),
               "this is not the signature of '" + getName(P) +
                   "', or an operand that must be constant is not"))
    return;
  auto Immediate = [&](unsigned Index) {
    return cast<ConstantInt>(Call.getArgOperand(Index))->getZExtValue();
  };
  constexpr unsigned EnvRegisters = 32;
  switch (P) {
  case Primitive::EnvReg:
    require(Immediate(0) < EnvRegisters, "there are 32 of '%envreg'");
    break;
  case Primitive::ApproxTable:
    require(Immediate(0) < 7 && Immediate(1) < 2,
            "there are 7 tables, and a row has 2 words");
    break;
  case Primitive::IsSpace:
    require(isKnownSpace(Immediate(1)) && Immediate(1) != AddressSpace::Generic,
            "the operand is a known space, and not the generic one");
    break;
  case Primitive::Reduce:
    require(Immediate(2) <= unsigned(ReduceOp::Xor), "the operation is known");
    break;
  case Primitive::BulkReduce:
  case Primitive::BulkReduceSignal:
    require(Immediate(Call.arg_size() - 2) <= unsigned(BulkOp::Dec),
            "the operation is known");
    break;
  case Primitive::CanonicalNaN:
  case Primitive::PropagateNaN:
    require(Call.getType()->isFloatingPointTy() &&
                Call.getType()->isDoubleTy() == (P == Primitive::PropagateNaN),
            "a double's NaN propagates, and another float's is canonical");
    break;
  case Primitive::Exit:
    require(isa<UnreachableInst>(Call.getNextNode()),
            "'unreachable' follows an exit");
    break;
  case Primitive::Poll:
    require(false, "only a target inserts '" + getName(P) + "'");
    break;
  default:
    break;
  }
}

void NeutralVerifier::visitCallInst(CallInst &I) {
  require(!I.isMustTailCall() && I.getCallingConv() == CallingConv::C &&
              (!I.hasOperandBundles() || isa<AssumeInst>(I)),
          "a call is a plain one");
  if (!I.getCalledFunction())
    require(passesIntegers(I.getFunctionType()),
            "an indirect call passes only integers");
  else if (std::optional<Primitive> P = getPrimitive(&I))
    checkPrimitive(I, *P);
  if (isWarpRoutine(I.getFunction()))
    require(I.getCalledFunction() &&
                (I.getCalledFunction()->isDeclaration() ||
                 I.getCalledFunction()->getName().starts_with("ptx.builtin.")),
            "a warp routine calls only primitives, intrinsics and builtins");
  visitInstruction(I);
}

void NeutralVerifier::run() {
  if (!require(M.getDataLayoutStr() == NeutralDataLayout &&
                   M.getTargetTriple().empty(),
               "there is no target triple, and the data layout is \"" +
                   NeutralDataLayout + "\""))
    return;
  require(M.alias_empty() && M.ifunc_empty() && M.getModuleInlineAsm().empty(),
          "there are no aliases and no assembly");
  for (const GlobalVariable &V : M.globals()) {
    At = &V;
    checkVariable(V);
  }
  for (const Function &F : M) {
    At = &F;
    checkFunction(F);
    for (const Instruction &I : instructions(F)) {
      At = &I;
      visit(const_cast<Instruction &>(I));
    }
  }
}

void ptx2ir::findNonNeutral(const Module &M, ProblemHandler Report) {
  NeutralVerifier(M, [&](const Value *At, const Twine &Rule) {
    Report(At, "not neutral IR: " + Rule);
  }).run();
}

Error ptx2ir::collectProblems(function_ref<void(ProblemHandler)> Check) {
  // Printing an instruction numbers all the values of its function.
  constexpr unsigned MaxShown = 20;
  unsigned Count = 0;
  std::string Text;
  raw_string_ostream OS(Text);
  Check([&](const Value *At, const Twine &Rule) {
    if (++Count > MaxShown)
      return;
    OS << (Count == 1 ? "" : "\n") << Rule;
    if (const auto *I = dyn_cast_or_null<Instruction>(At))
      OS << "\n  @" << I->getFunction()->getName() << ':' << *I;
    else if (At)
      OS << "\n  @" << At->getName();
  });
  return Count ? createStringError(Text) : Error::success();
}

Error ptx2ir::verifyNeutral(const Module &M) {
  return collectProblems(
      [&](ProblemHandler Report) { findNonNeutral(M, Report); });
}
