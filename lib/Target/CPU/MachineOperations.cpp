//===- MachineOperations.cpp - Builtins that x86 has a shorter way for ----===//
//
// Once a builtin is inlined and optimized, nothing could recognize it. So the
// calls of those that the machine does better become a primitive at the start,
// which Fold widens like any arithmetic, and that becomes instructions at the
// end. Each gives the same bits as the builtin, which stays its definition.
//
//===----------------------------------------------------------------------===//

#include "Machines.h"
#include "X86Builder.h"

#include "ptx2ir/Builtins/Builtins.h"
#include "ptx2ir/Builtins/Routines.h"
#include "ptx2ir/IR/Primitives.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace ptx2ir::cpu {

namespace {
/// The last operand of the primitive is one of these, plus the builtin's own
/// constant where that is named.
enum Operation : uint32_t {
  /// Plus a Rounding.
  Fma = 0,
  /// Plus which factors are signed.
  DotBytes = 8,
  PermuteBytes = 16,
  Square = 24,
  VariantMask = 7,
};
} // namespace

static unsigned getX86RegisterBits(const TargetMachine &Machine) {
  return Machine.getTargetTriple().isX86()
             ? describeVectorUnit(Machine).RegisterBits
             : 0;
}

//===----------------------------------------------------------------------===//
// Choosing
//===----------------------------------------------------------------------===//

static Value *create(CallInst &Call, uint32_t What,
                     ArrayRef<Value *> Operands) {
  IRBuilder<> B(&Call);
  SmallVector<Value *, 4> Arguments(Operands);
  Arguments.resize(3, Constant::getNullValue(Call.getType()));
  Arguments.push_back(B.getInt32(What));
  CallInst *New = createPrimitive(B, Primitive::Machine, Arguments);
  if (isa<FPMathOperator>(New))
    New->copyFastMathFlags(&Call);
  return New;
}

/// In AVX-512 an instruction can name its rounding. Sums and products are FMAs
/// with an operand that changes nothing, not even the sign of a zero.
static Value *chooseFma(CallInst &Call, StringRef Name, ArrayRef<Value *> X) {
  if (Name == "fmaOfHalves" || Name == "fmaOfBFloats")
    return create(Call, Fma + uint32_t(Rounding::Odd), X);
  const auto *Given = dyn_cast<ConstantInt>(X.back());
  if (!Given || Rounding(Given->getZExtValue()) == Rounding::Nearest)
    return nullptr;
  auto Mode = Rounding(Given->getZExtValue());
  uint32_t What = Fma + uint32_t(Mode);
  Type *Ty = Call.getType();
  if (Name.starts_with("fma"))
    return create(Call, What, X.drop_back());
  if (Name.starts_with("add"))
    return create(Call, What, {X[0], ConstantFP::get(Ty, 1), X[1]});
  if (Name.starts_with("mul"))
    return create(
        Call, What,
        {X[0], X[1], ConstantFP::getZero(Ty, Mode != Rounding::Down)});
  return nullptr;
}

/// Whether \p V was just put together from single bytes. A portable dot product
/// takes it apart again, and LLVM then does neither.
static bool isAssembled(const Value *V, unsigned Depth = 6) {
  if (V->getType()->isIntegerTy(8))
    return isa<LoadInst>(V);
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || !Depth ||
      !(isa<ZExtInst, TruncInst>(I) || I->getOpcode() == Instruction::Or ||
        I->getOpcode() == Instruction::Shl ||
        getBuiltinName(I) == "integer.permuteBytes"))
    return false;
  return any_of(I->operands(), [&](const Value *Operand) {
    return isAssembled(Operand, Depth - 1);
  });
}

static Value *choose(CallInst &Call, unsigned RegisterBits) {
  StringRef Name = getBuiltinName(&Call);
  SmallVector<Value *, 4> X(Call.args());
  if (Name.consume_front("rounded."))
    return RegisterBits == 512 ? chooseFma(Call, Name, X) : nullptr;
  if (Name == "approx.square")
    return create(Call, Square, X);
  // With constant selectors, LLVM finds the shuffle itself.
  if (Name == "integer.permuteBytes" && !isa<Constant>(X.back()))
    return create(Call, PermuteBytes, X);
  if (auto *Signed = dyn_cast<ConstantInt>(X.back());
      Signed && Name == "integer.dotBytes" && !isAssembled(X[0]) &&
      !isAssembled(X[1]))
    return create(Call, DotBytes + Signed->getZExtValue(),
                  ArrayRef(X).drop_back());
  return nullptr;
}

void chooseMachineOperations(Module &M, const TargetMachine &Machine) {
  unsigned RegisterBits = getX86RegisterBits(Machine);
  if (RegisterBits < 256)
    return;
  for (Function &Builtin : make_filter_range(
           M, [](Function &F) { return isBuiltin(&F) && !F.arg_empty(); }))
    for (User *U : make_early_inc_range(Builtin.users())) {
      auto *Call = dyn_cast<CallInst>(U);
      if (Value *New = Call ? choose(*Call, RegisterBits) : nullptr) {
        Call->replaceAllUsesWith(New);
        Call->eraseFromParent();
      }
    }
}

//===----------------------------------------------------------------------===//
// Expanding
//===----------------------------------------------------------------------===//

static Value *expandFma(IRBuilderBase &B, ArrayRef<Value *> X, Rounding Mode) {
  Type *Ty = X[0]->getType();
  if (Mode == Rounding::Odd) {
    // Neighbours differ in their last bit. Of two zeros, rounding up gives the
    // one that rounding to nearest does.
    Value *Down = expandFma(B, X, Rounding::Down);
    Value *Bits =
        B.CreateBitCast(Down, VectorType::getInteger(cast<VectorType>(Ty)));
    Value *IsOdd = B.CreateIsNotNull(B.CreateAnd(Bits, 1));
    return B.CreateSelect(IsOdd, Down, expandFma(B, X, Rounding::Up));
  }
  enum { ToNegative = 1, ToPositive = 2, ToZero = 3, NoExceptions = 8 };
  unsigned Control = Mode == Rounding::Down ? ToNegative
                     : Mode == Rounding::Up ? ToPositive
                                            : ToZero;
  return B.CreateIntrinsic(
      Ty->getScalarType()->isFloatTy() ? Intrinsic::x86_avx512_vfmadd_ps_512
                                       : Intrinsic::x86_avx512_vfmadd_pd_512,
      {X[0], X[1], X[2], B.getInt32(Control | NoExceptions)});
}

static constexpr uint32_t ByteSigns = 0x80808080;

namespace {
/// A factor of a dot product. If no byte has its top bit, it is of both kinds.
struct Bytes {
  Value *V;
  bool AsSigned, AsUnsigned;
};
} // namespace

static Value *expandDot(X86Builder &X86, Bytes X, Bytes Y, Value *Sum,
                        bool HasVNNI) {
  IRBuilderBase &B = X86.B;
  if (Y.AsUnsigned && X.AsSigned)
    std::swap(X, Y);
  bool IsMixed = X.AsUnsigned && Y.AsSigned;
  if (HasVNNI && IsMixed)
    return X86.dotBytes(X.V, Y.V, Sum);
  if (HasVNNI) {
    // Flipping its top bits gives one factor the other kind, and an excess that
    // is the product with those bits alone.
    Value *Signs = X86.repeatWord(ByteSigns), *Zero = X86.repeatWord(0);
    auto Dot = [&](Value *Flipped, Value *Onto) {
      return X.AsSigned ? X86.dotBytes(Flipped, Y.V, Onto)
                        : X86.dotBytes(Y.V, Flipped, Onto);
    };
    Value *Excess = Dot(Signs, Zero);
    return B.CreateSub(Dot(B.CreateXor(X.V, Signs), Sum), Excess);
  }
  // If the unsigned bytes are under 128, no sum of two products saturates.
  if (IsMixed && X.AsSigned)
    return B.CreateAdd(Sum, X86.dotHalves(X86.dotBytePairs(X.V, Y.V),
                                          X86.repeatWord(0x00010001)));
  for (unsigned Shift : {8, 0}) {
    auto Extend = [&](Bytes Factor) {
      Value *AtTop = B.CreateShl(X86.halves(Factor.V), Shift);
      return Factor.AsUnsigned ? B.CreateLShr(AtTop, 8)
                               : B.CreateAShr(AtTop, 8);
    };
    Value *Left = Extend(X);
    Sum = B.CreateAdd(Sum, X86.dotHalves(Left, Extend(Y)));
  }
  return Sum;
}

static Value *expandPermute(X86Builder &X86, ArrayRef<Value *> X) {
  IRBuilderBase &B = X86.B;
  // Each byte gets its selector, in its low four bits.
  Value *Twice = X86.pickInWords(X[2], {0, 0, 1, 1});
  Value *Even = B.CreateAnd(Twice, 0x000f000f);
  Value *Selectors =
      B.CreateOr(Even, B.CreateAnd(B.CreateLShr(Twice, 4), 0x0f000f00));
  auto HasBit = [&](unsigned Bit) {
    return B.CreateIsNeg(X86.bytes(B.CreateShl(Selectors, 7 - Bit)));
  };
  Value *Places = X86.bytes(B.CreateAnd(Selectors, 0x03030303));
  Places = B.CreateOr(Places, X86.repeatBytes({0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8,
                                               8, 12, 12, 12, 12}));
  Value *OfFirst = X86.lookUpBytes(X[0], Places);
  Value *OfSecond = X86.lookUpBytes(X[1], Places);
  Value *Picked = B.CreateSelect(HasBit(2), OfSecond, OfFirst);
  Value *Signs = B.CreateAShr(Picked, 7);
  return B.CreateSelect(HasBit(3), Signs, Picked);
}

/// The builtin's five terms, two to a word. With High moved up by 7 bits, the
/// upper half of a product is that product over 512.
static Value *expandSquare(X86Builder &X86, Value *Index) {
  IRBuilderBase &B = X86.B;
  Value *High = B.CreateAnd(B.CreateLShr(Index, 2), 0xff << 7);
  Value *Highs = X86.pickInWords(High, {0, 1, 0, 1});
  Value *Lows = X86.pickInWords(Index, {0, 1, 0, 1});
  Value *Sums = X86.multiplyHigh(High, B.CreateShl(High, 1));
  for (auto [OfHigh, OfLow] :
       {std::pair(0x00180006U, 0x01e00180U), {0x00800060U, 0x01fc01f8U}}) {
    Value *Left = B.CreateAnd(Highs, OfHigh << 7);
    Sums = B.CreateAdd(Sums, X86.multiplyHigh(Left, B.CreateAnd(Lows, OfLow)));
  }
  return X86.dotHalves(Sums, X86.repeatWord(0x00010001));
}

static Value *expand(X86Builder &X86, CallInst &Call, bool HasVNNI) {
  uint32_t What = cast<ConstantInt>(Call.getArgOperand(3))->getZExtValue();
  uint32_t Variant = What & VariantMask;
  SmallVector<Value *, 3> Operands(drop_end(Call.args()));
  return X86.forRegisters(Operands, [&](ArrayRef<Value *> X) {
    auto Factor = [&](unsigned Index) -> Bytes {
      bool IsSigned = Variant >> Index & 1;
      bool IsSmall = MaskedValueIsZero(Operands[Index], APInt(32, ByteSigns),
                                       Call.getDataLayout());
      return {X[Index], IsSigned || IsSmall, !IsSigned || IsSmall};
    };
    switch (What - Variant) {
    case Fma:
      return expandFma(X86.B, X, Rounding(Variant));
    case DotBytes:
      return expandDot(X86, Factor(0), Factor(1), X[2], HasVNNI);
    case PermuteBytes:
      return expandPermute(X86, X);
    case Square:
      return expandSquare(X86, X[0]);
    default:
      llvm_unreachable("unknown machine operation");
    }
  });
}

void expandMachineOperations(Function &F, const TargetMachine &Machine,
                             unsigned LLVMVersion) {
  unsigned RegisterBits = getX86RegisterBits(Machine);
  if (RegisterBits < 256)
    return;
  // Before LLVM 22, these intrinsics had other types.
  bool HasVNNI = (!LLVMVersion || LLVMVersion >= 22) &&
                 Machine.getMCSubtargetInfo()->checkFeatures(
                     RegisterBits == 512 ? "+avx512vnni" : "+avxvnni");
  for (auto [Call, P] : collectPrimitiveCalls(F)) {
    if (P != Primitive::Machine)
      continue;
    IRBuilder<> B(Call);
    X86Builder X86(B, RegisterBits);
    Call->replaceAllUsesWith(expand(X86, *Call, HasVNNI));
    Call->eraseFromParent();
  }
}

} // namespace ptx2ir::cpu
