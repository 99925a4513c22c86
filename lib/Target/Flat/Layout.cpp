//===- Layout.cpp - Where variables live in flat memory -------------------===//

#include "Layout.h"

#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/References.h"
#include "ptx2ir/IR/VariableSharing.h"
#include "ptx2ir/Target/FarData.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace ptx2ir::flat {

/// A warp's vector then never straddles more cache lines than it must.
static constexpr Align SharedAlignment = Align::Constant<64>();
/// Code that swizzles counts on a GPU to align its tiles so, without asking.
static constexpr Align SwizzlePeriod = Align::Constant<1024>();
static constexpr uint32_t RedZoneBytes = 1024;
/// A program may have many modules, and all their near data must fit in 2 GiB.
static constexpr uint64_t MaxNearBytes = 32 << 20;

static bool isUsedOutsideKernels(const GlobalVariable &V) {
  return any_of(V.users(), [](const User *U) {
    const auto *I = dyn_cast<Instruction>(U);
    return !I || !isKernel(*I->getFunction());
  });
}

void Layout::readPrimitives(const Module &M) {
  for (const Function &F : M) {
    std::optional<Primitive> P = getPrimitive(&F);
    if (P == Primitive::WarpMemory)
      for (const User *Call : F.users())
        WarpMemoryBytes = std::max<uint32_t>(
            WarpMemoryBytes,
            alignTo(cast<ConstantInt>(Call->getOperand(0))->getZExtValue(),
                    SharedAlignment));
    else if (P && isServed(*P) &&
             !is_contained({Primitive::Mma, Primitive::Lag,
                            Primitive::DeviceCall, Primitive::CheckBounds,
                            Primitive::CheckAccess, Primitive::CheckEvent},
                           *P))
      TileAlignment = SwizzlePeriod;
  }
}

Layout::Layout(Module &M, LayoutOptions Options)
    : Options(Options), TileAlignment(SharedAlignment),
      Neutral(NeutralDataLayout), Originals(make_pointer_range(M.globals())),
      Constants(M) {
  readPrimitives(M);
  if (Options.RedZones)
    Common.CheckedShared.emplace();
  for (GlobalVariable *V : Originals) {
    V->removeDeadConstantUsers();
    if (V->getAddressSpace() == AddressSpace::Shared) {
      if (isUsedOutsideKernels(*V))
        place(*V, Common);
    } else if (V->getAddressSpace() != AddressSpace::Const) {
      auto *Flat = Globals[V] = new GlobalVariable(
          M, V->getValueType(), V->isConstant(),
          isImported(*V) ? GlobalValue::ExternalLinkage
                         : GlobalValue::InternalLinkage,
          nullptr, ImportPrefix + V->getName(), nullptr,
          GlobalValue::NotThreadLocal, AddressSpace::Generic);
      Flat->setAlignment(V->getAlign());
      Flat->setExternallyInitialized(V->isExternallyInitialized());
      if (V->hasAttribute(ReferenceAttribute) && !V->use_empty() &&
          !isImported(*V)) {
        Flat->setName(V->getName() + "_reference");
        Flat->setLinkage(GlobalValue::ExternalLinkage);
      }
    }
  }
  createConstantWindow(M);
  for (GlobalVariable *V : Originals)
    if (GlobalVariable *Flat = Globals.lookup(V); Flat && !isImported(*V))
      Flat->replaceInitializer(contentsOf(*V));
  chooseFarVariables(M);
}

Constant *Layout::contentsOf(GlobalVariable &V) const {
  Constant *Contents = rewrite(V.getInitializer());
  if (!Options.PadsGlobals)
    return Contents;
  Type *Gap = ArrayType::get(Type::getInt8Ty(V.getContext()), RedZoneBytes);
  return ConstantStruct::getAnon({Contents, Constant::getNullValue(Gap)});
}

/// The smallest variables stay near. So do all that start with values other
/// than zero, since the limit on those is low enough.
void Layout::chooseFarVariables(Module &M) {
  SmallVector<std::pair<uint64_t, GlobalVariable *>> Zeroed;
  for (GlobalVariable *V : Originals)
    if (Globals.contains(V) && !isImported(*V) &&
        V->getInitializer()->isNullValue())
      Zeroed.emplace_back(alignTo(Neutral.getTypeAllocSize(V->getValueType()),
                                  V->getAlign().valueOrOne()),
                          V);
  sort(Zeroed, [](const auto &A, const auto &B) {
    return std::pair(A.first, A.second->getName()) <
           std::pair(B.first, B.second->getName());
  });
  uint64_t Bytes = 0;
  for (auto [Size, V] : Zeroed) {
    Bytes += Size;
    if (Bytes <= MaxNearBytes)
      continue;
    // In a section that is simply named, the zeros would be written out.
    GlobalVariable *Flat = Globals.at(V);
    Flat->addAttribute("bss-section", FarDataSection);
    // If LLVM took this for a constant, it would use the address directly.
    Constant *Address = addressOf(*V, nullptr);
    FarAddresses[V] = new GlobalVariable(
        M, Address->getType(), /*isConstant=*/false,
        GlobalValue::InternalLinkage, Address, Flat->getName() + ".address",
        nullptr, GlobalValue::NotThreadLocal, AddressSpace::Generic,
        /*isExternallyInitialized=*/true);
  }
}

void Layout::createConstantWindow(Module &M) {
  if (Constants.Offsets.empty())
    return;
  // The contents may hold addresses in the window, and so must follow it.
  ConstantWindow = new GlobalVariable(
      M, ArrayType::get(Type::getInt8Ty(M.getContext()), Constants.Bytes),
      /*isConstant=*/false, GlobalValue::ExternalLinkage, nullptr,
      ImportedConstants, nullptr, GlobalValue::NotThreadLocal,
      AddressSpace::Generic);
  ConstantWindow->setAlignment(Constants.Alignment);
  if (Options.Imports)
    return;
  ConstantWindow->setLinkage(GlobalValue::InternalLinkage);
  ConstantWindow->replaceInitializer(
      Constants.pack([&](Constant *C) { return rewrite(C); }));
}

void Layout::place(const GlobalVariable &V, KernelLayout &Into) const {
  if (V.isDeclaration() || Into.SharedOffsets.contains(&V))
    return;
  uint32_t Size = Neutral.getTypeAllocSize(V.getValueType());
  Align Least = Size >= TileAlignment.value() ? TileAlignment : SharedAlignment;
  uint32_t Offset = Into.SharedOffsets[&V] =
      alignTo(Into.SharedBytes, std::max(V.getAlign().valueOrOne(), Least));
  Into.SharedBytes = Offset + Size;
  if (Into.CheckedShared) {
    Into.CheckedShared->push_back({Offset, Size});
    Into.SharedBytes += RedZoneBytes;
  }
}

std::vector<HostVariable> Layout::hostVariables() const {
  std::vector<HostVariable> Result;
  for (GlobalVariable *V : Originals) {
    if (V->hasLocalLinkage() || isImported(*V) ||
        V->getAddressSpace() == AddressSpace::Shared)
      continue;
    Constant *Address = Globals.lookup(V);
    if (!Address)
      Address = ConstantExpr::getGetElementPtr(Type::getInt8Ty(V->getContext()),
                                               ConstantWindow,
                                               addressOf(*V, nullptr));
    Result.push_back({V->getName().str(), Address,
                      Neutral.getTypeAllocSize(V->getValueType())});
  }
  return Result;
}

KernelLayout Layout::layOutKernel(Function &Kernel) const {
  KernelLayout Result = Common;
  for (const Argument &A : Kernel.args()) {
    uint32_t Offset =
        alignTo(Result.ParameterBytes, A.getParamAlign().valueOrOne());
    uint32_t Size = Neutral.getTypeAllocSize(A.getParamByRefType());
    Result.Parameters.push_back({Offset, Size});
    Result.ParameterBytes = Offset + Size;
  }

  SmallPtrSet<const GlobalVariable *, 8> Seen;
  for (const Instruction &I : instructions(Kernel))
    for (const Value *Op : I.operands())
      if (const auto *V = dyn_cast<GlobalVariable>(Op);
          V && V->getAddressSpace() == AddressSpace::Shared &&
          Seen.insert(V).second) {
        place(*V, Result);
        // No name in PTX has a dot, and each of the translator's own has.
        if (!V->getName().contains('.'))
          Result.DeclaredSharedBytes +=
              Neutral.getTypeAllocSize(V->getValueType());
      }
  Align Dynamic = TileAlignment;
  for (const GlobalVariable *V : Originals)
    if (V->isDeclaration())
      Dynamic = std::max(Dynamic, V->getAlign().valueOrOne());
  Result.SharedBytes = alignTo(Result.SharedBytes, Dynamic);
  if (Result.CheckedShared)
    Result.CheckedShared->push_back({Result.SharedBytes, 0});
  return Result;
}

Constant *Layout::addressOf(const GlobalVariable &V,
                            const KernelLayout *Kernel) const {
  Type *T = Neutral.getIntPtrType(V.getType());
  switch (V.getAddressSpace()) {
  case AddressSpace::Shared:
    if (V.isDeclaration())
      return Kernel ? ConstantInt::get(T, Kernel->SharedBytes) : nullptr;
    return ConstantInt::get(T,
                            (Kernel ? *Kernel : Common).SharedOffsets.at(&V));
  case AddressSpace::Const:
    return ConstantInt::get(
        T, Constants.Offsets.lookup(const_cast<GlobalVariable *>(&V)));
  default:
    return ConstantExpr::getPtrToInt(Globals.at(&V), T);
  }
}

/// The i64 for a pointer in an initializer.
Constant *Layout::flatten(Constant *Pointer) const {
  IntegerType *I64 = Type::getInt64Ty(Pointer->getContext());
  if (auto *V = dyn_cast<GlobalVariable>(Pointer)) {
    Constant *Address = addressOf(*V, nullptr);
    auto *Offset = dyn_cast<ConstantInt>(Address);
    return Offset ? ConstantInt::get(I64, Offset->getZExtValue()) : Address;
  }
  if (auto *GEP = dyn_cast<GEPOperator>(Pointer)) {
    APInt Offset(Neutral.getIndexTypeSizeInBits(GEP->getType()), 0);
    GEP->accumulateConstantOffset(Neutral, Offset);
    return ConstantExpr::getAdd(
        flatten(cast<Constant>(GEP->getPointerOperand())),
        ConstantInt::get(I64, Offset.sext(64)));
  }
  auto *Cast = dyn_cast<AddrSpaceCastOperator>(Pointer);
  if (!Cast)
    return ConstantExpr::getPtrToInt(Pointer, I64);
  Constant *Address = flatten(cast<Constant>(Cast->getPointerOperand()));
  if (Cast->getSrcAddressSpace() != AddressSpace::Const)
    return Address;
  return ConstantExpr::getAdd(ConstantExpr::getPtrToInt(ConstantWindow, I64),
                              Address);
}

/// The same bytes, with integers in place of pointers.
Constant *Layout::rewrite(Constant *C) const {
  if (C->getType()->isPointerTy())
    return ConstantExpr::getTruncOrBitCast(flatten(C),
                                           Neutral.getIntPtrType(C->getType()));
  auto *Struct = dyn_cast<ConstantStruct>(C);
  if (!Struct)
    return C;
  SmallVector<Constant *> Fields;
  for (Value *Field : Struct->operands())
    Fields.push_back(rewrite(cast<Constant>(Field)));
  return ConstantStruct::getAnon(Fields, Struct->getType()->isPacked());
}

void Layout::eraseOriginals() {
  for (GlobalVariable *V : Originals)
    V->setInitializer(nullptr);
  for (GlobalVariable *V : Originals) {
    V->removeDeadConstantUsers();
    V->eraseFromParent();
  }
}

} // namespace ptx2ir::flat
