//===- Primitives.cpp - Creating and recognizing primitives ---------------===//

#include "ptx2ir/IR/Primitives.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ptx2ir;

namespace {
struct PrimitiveInfo {
  StringRef Name;
  StringRef Signature;
  Effect TheEffect;
  WaitsFor Waits;
  Variance Varies;
  MemoryUse Memory;

  bool isOverloaded() const {
    return Signature.find_first_of("TP") != StringRef::npos;
  }
};
} // namespace

static constexpr PrimitiveInfo Table[] = {
#define PRIMITIVE(Id, Name, Signature, E, Waits, Varies, Memory, ...)          \
  {"ptx." Name,     Signature,        Effect::E,                               \
   WaitsFor::Waits, Variance::Varies, MemoryUse::Memory},
#include "ptx2ir/IR/Primitives.def"
};

StringRef ptx2ir::getName(Primitive P) { return Table[unsigned(P)].Name; }
Effect ptx2ir::getEffect(Primitive P) { return Table[unsigned(P)].TheEffect; }
WaitsFor ptx2ir::getWaitsFor(Primitive P) { return Table[unsigned(P)].Waits; }
Variance ptx2ir::getVariance(Primitive P) { return Table[unsigned(P)].Varies; }
MemoryUse ptx2ir::getMemoryUse(Primitive P) {
  return Table[unsigned(P)].Memory;
}

bool ptx2ir::isServed(Primitive P) {
  switch (P) {
#define PRIMITIVE(...)
#define SERVED(Id, ...) case Primitive::Id:
#include "ptx2ir/IR/Primitives.def"
  case Primitive::WarpMemory:
    return true;
  default:
    return false;
  }
}

WaitsFor ptx2ir::getWaitsFor(const Value *V) {
  std::optional<Primitive> P = getPrimitive(V);
  return P ? getWaitsFor(*P) : WaitsFor::Nobody;
}

bool ptx2ir::hasUniformResult(const CallInst &Call,
                              function_ref<bool(const Value *)> IsUniform) {
  switch (getVariance(*getPrimitive(&Call))) {
  case Variance::ByLane:
    return false;
  case Variance::NoResult:
  case Variance::Uniform:
    return true;
  case Variance::AsOperand0:
    return IsUniform(Call.getArgOperand(0));
  case Variance::AsOperand2:
    return IsUniform(Call.getArgOperand(2));
  case Variance::AsOperands:
    return all_of(Call.args(), IsUniform);
  }
  llvm_unreachable("unknown variance");
}

/// The type for \p Code in a signature, or null if that is overloaded.
static Type *decodeType(char Code, LLVMContext &Ctx) {
  switch (Code) {
  case 'v':
    return Type::getVoidTy(Ctx);
  case 'B':
  case 'b':
    return Type::getInt1Ty(Ctx);
  case 'I':
  case 'i':
    return Type::getInt32Ty(Ctx);
  case 'l':
    return Type::getInt64Ty(Ctx);
  default:
    return nullptr;
  }
}

static void addAttributes(Function &F, Effect E) {
  F.setDoesNotThrow();
  switch (E) {
  case Effect::Pure:
    F.setDoesNotAccessMemory();
    F.setSpeculatable();
    F.setWillReturn();
    F.setNoSync();
    break;
  case Effect::Collective:
    F.setConvergent();
    [[fallthrough]];
  case Effect::Opaque:
    F.setOnlyAccessesInaccessibleMemory();
    break;
  case Effect::Synchronizing:
    F.setConvergent();
    break;
  case Effect::NoReturn:
    F.setDoesNotReturn();
    break;
  case Effect::System:
    break;
  }
}

static SmallString<32> mangle(const PrimitiveInfo &Info,
                              ArrayRef<Value *> Args) {
  SmallString<32> Name(Info.Name);
  raw_svector_ostream OS(Name);
  StringRef Codes = Info.Signature.drop_front();
  for (auto [Index, Code, Arg] : enumerate(Codes, Args))
    if (Code == 'P')
      OS << ".p" << Arg->getType()->getPointerAddressSpace();
    else if (Index == Codes.find('T'))
      OS << '.' << *Arg->getType();
  return Name;
}

static Function *declare(Module &M, const PrimitiveInfo &Info,
                         ArrayRef<Value *> Args) {
  SmallString<32> Name = mangle(Info, Args);
  if (Function *F = M.getFunction(Name))
    return F;

  StringRef Codes = Info.Signature.drop_front();
  SmallVector<Type *> Params;
  for (auto [Code, Arg] : zip_equal(Codes, Args)) {
    Type *Fixed = decodeType(Code, M.getContext());
    Params.push_back(Fixed ? Fixed : Arg->getType());
  }
  Type *Result = decodeType(Info.Signature.front(), M.getContext());
  Function *F = Function::Create(
      FunctionType::get(Result ? Result : Params.front(), Params, false),
      GlobalValue::ExternalLinkage, Name, M);
  addAttributes(*F, Info.TheEffect);
  return F;
}

CallInst *ptx2ir::createPrimitive(IRBuilderBase &B, Primitive P,
                                  ArrayRef<Value *> Args) {
  return B.CreateCall(
      declare(*B.GetInsertBlock()->getModule(), Table[unsigned(P)], Args),
      Args);
}

bool ptx2ir::matchesSignature(const CallInst &Call) {
  const PrimitiveInfo &Info = Table[unsigned(*getPrimitive(&Call))];
  StringRef Codes = Info.Signature.drop_front();
  SmallVector<Value *> Args(Call.args());
  if (Args.size() != Codes.size() || Call.getFunctionType()->isVarArg())
    return false;
  for (auto [Code, Arg] : zip_equal(Codes, Args)) {
    Type *Ty = Arg->getType();
    bool Fits = Code == 'P' ? Ty->isPointerTy()
                : Code == 'T'
                    ? Ty == Args[Codes.find('T')]->getType() &&
                          (Ty->isIntegerTy() || Ty->isFloatingPointTy())
                    : Ty == decodeType(Code, Call.getContext());
    if (!Fits || (is_contained({'B', 'I'}, Code) && !isa<ConstantInt>(Arg)))
      return false;
  }
  Type *Result = decodeType(Info.Signature.front(), Call.getContext());
  return Call.getType() == (Result ? Result : Args.front()->getType()) &&
         Call.getCalledOperand()->getName() == mangle(Info, Args);
}

void ptx2ir::resetPrimitiveAttributes(Function &Declaration) {
  Declaration.setAttributes({});
  addAttributes(Declaration, getEffect(*getPrimitive(&Declaration)));
}

std::optional<Primitive> ptx2ir::getPrimitive(const Value *V) {
  if (const auto *Call = dyn_cast<CallInst>(V))
    V = Call->getCalledOperand();
  const auto *F = dyn_cast<Function>(V);
  if (!F || !F->isDeclaration() || !F->getName().starts_with("ptx."))
    return std::nullopt;

  static const StringMap<Primitive> ByName = [] {
    StringMap<Primitive> Map;
    for (auto [Index, Info] : enumerate(Table))
      Map[Info.Name] = Primitive(Index);
    return Map;
  }();
  // The types of an overload follow the name.
  for (StringRef Name = F->getName(); Name.contains('.');
       Name = Name.rsplit('.').first)
    if (auto It = ByName.find(Name); It != ByName.end())
      if (Name.size() == F->getName().size() ||
          Table[unsigned(It->second)].isOverloaded())
        return It->second;
  return std::nullopt;
}

SmallVector<std::pair<CallInst *, Primitive>>
ptx2ir::collectPrimitiveCalls(Function &F) {
  SmallVector<std::pair<CallInst *, Primitive>> Calls;
  for (Instruction &I : instructions(F))
    if (std::optional<Primitive> P = getPrimitive(&I))
      Calls.emplace_back(cast<CallInst>(&I), *P);
  return Calls;
}

static constexpr StringLiteral NativePrefix = "ptx.native.";

CallInst *ptx2ir::createNative(IRBuilderBase &B, StringRef Name, Effect E,
                               ArrayRef<Type *> Results,
                               ArrayRef<Value *> Args) {
  Module &M = *B.GetInsertBlock()->getModule();
  Type *Result = Results.empty() ? B.getVoidTy()
                 : Results.size() == 1
                     ? Results.front()
                     : StructType::get(M.getContext(), Results);
  auto Params = map_to_vector(Args, [](Value *V) { return V->getType(); });
  FunctionType *Signature = FunctionType::get(Result, Params, false);
  // Forms with one name differ in their operands.
  for (unsigned Variant = 0;; ++Variant) {
    std::string Symbol = (NativePrefix + Name + "." + Twine(Variant)).str();
    Function *F = M.getFunction(Symbol);
    if (!F) {
      F = Function::Create(Signature, GlobalValue::ExternalLinkage, Symbol, M);
      addAttributes(*F, E);
    }
    if (F->getFunctionType() == Signature)
      return B.CreateCall(F, Args);
  }
}

CallInst *ptx2ir::createPin(IRBuilderBase &B, Value *V) {
  CallInst *Pin = createNative(B, PinName, Effect::Opaque, V->getType(), V);
  // So that it can be found dead.
  Pin->getCalledFunction()->setOnlyReadsMemory();
  Pin->getCalledFunction()->setWillReturn();
  return Pin;
}

StringRef ptx2ir::getNativeName(const Value *V) {
  if (const auto *Call = dyn_cast<CallInst>(V))
    V = Call->getCalledOperand();
  StringRef Name = isa<Function>(V) ? V->getName() : "";
  return Name.consume_front(NativePrefix) ? Name.rsplit('.').first : "";
}
