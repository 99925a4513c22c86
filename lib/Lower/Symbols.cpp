//===- Symbols.cpp - The module's functions and variables -----------------===//

#include "Symbols.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/References.h"
#include "ptx2ir/Runtime/abi.h"

#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace ptx2ir;
using namespace ptx2ir::lower;
using ptx::StateSpace;

static constexpr uint64_t MinAlignment = 16;

unsigned lower::getAddressSpace(StateSpace Space,
                                ptx::SpaceQualifier Qualifier) {
  switch (Space) {
  case StateSpace::Generic:
    return AddressSpace::Generic;
  case StateSpace::Global:
    return AddressSpace::Global;
  case StateSpace::Shared:
    return Qualifier == ptx::SpaceQualifier::Cluster
               ? AddressSpace::SharedCluster
               : AddressSpace::Shared;
  case StateSpace::Const:
    return AddressSpace::Const;
  case StateSpace::Local:
    return AddressSpace::Local;
  case StateSpace::Param:
    return AddressSpace::Param;
  }
  llvm_unreachable("unknown state space");
}

Align lower::getAlignment(const ptx::Variable &Var) {
  // The layout of a kernel's parameters is its caller's to rely on.
  if (Var.Role == ptx::VariableRole::KernelParameter)
    return Align(Var.Align);
  return Align(std::max(Var.Align, MinAlignment));
}

Type *lower::getPassedType(const ptx::Parameter &Param, LLVMContext &Ctx) {
  if (goesByAddress(Param.Size))
    return Type::getInt32Ty(Ctx);
  if (Param.Size <= 8 && isPowerOf2_64(Param.Size))
    return Type::getIntNTy(Ctx, 8 * Param.Size);
  return ArrayType::get(Type::getInt64Ty(Ctx), divideCeil(Param.Size, 8));
}

FunctionType *lower::getFunctionType(const ptx::Signature &Sig,
                                     LLVMContext &Ctx) {
  auto Passed = [&](const ptx::Parameter &P) { return getPassedType(P, Ctx); };
  SmallVector<Type *> Results, Params(map_range(Sig.Parameters, Passed));
  for (const ptx::Parameter &P : Sig.Results)
    (goesByAddress(P.Size) ? Params : Results).push_back(Passed(P));
  Type *Result = Results.empty()       ? Type::getVoidTy(Ctx)
                 : Results.size() == 1 ? Results.front()
                                       : StructType::get(Ctx, Results);
  return FunctionType::get(Result, Params,
                           /*isVarArg=*/false);
}

static ArrayType *getBytesType(LLVMContext &Ctx, uint64_t Size) {
  return ArrayType::get(Type::getInt8Ty(Ctx), Size);
}

/// Counts \p Var toward a window of 32-bit addresses, which must not wrap
/// however a target pads it.
void Symbols::claim(uint64_t &Used, const ptx::Variable &Var) {
  bool Fitted = Used <= PTX2IR_WINDOW_LIMIT;
  Used += alignTo(Var.Size, getAlignment(Var));
  if (Fitted && Used > PTX2IR_WINDOW_LIMIT)
    Diags.error(Var.Loc, "with '" + Var.Name + "', the ." +
                             spelling(Var.Space) +
                             " variables are over the limit of 1 GiB");
}

Function *Symbols::declareKernel(const ptx::Function &Kernel) {
  LLVMContext &Ctx = M.getContext();
  SmallVector<Type *> Params(Kernel.Sig.Parameters.size(),
                             PointerType::get(Ctx, AddressSpace::Param));
  Function *F =
      Function::Create(FunctionType::get(Type::getVoidTy(Ctx), Params, false),
                       GlobalValue::ExternalLinkage, Kernel.Name, M);
  uint64_t Bytes = 0;
  for (auto [Arg, Param] : zip_equal(F->args(), Kernel.Sig.Parameters)) {
    if (Param.Var)
      claim(Bytes, *Param.Var);
    Arg.addAttr(
        Attribute::getWithByRefType(Ctx, getBytesType(Ctx, Param.Size)));
    Arg.addAttr(Attribute::getWithAlignment(Ctx, Align(Param.Align)));
  }
  markKernel(*F, {Kernel.RequiredBlock, Kernel.MaxBlock, Kernel.MinBlocksPerSM,
                  Kernel.MaxRegisters, Kernel.RequiredCluster,
                  Kernel.MaxClusterBlocks, Kernel.IsExplicitCluster});
  return F;
}

Function *Symbols::get(const ptx::Function &Func, SMLoc Use) {
  Function *&F = Functions[&Func];
  if (F)
    return F;
  F = Func.IsKernel
          ? declareKernel(Func)
          : Function::Create(getFunctionType(Func.Sig, M.getContext()),
                             GlobalValue::InternalLinkage, "func." + Func.Name,
                             M);
  F->setConvergent();
  F->setDoesNotThrow();
  // Zero is an address in several spaces, and elsewhere it has to fault.
  F->addFnAttr(Attribute::NullPointerIsValid);
  if (Func.IsDefined)
    FunctionsToDefine.push_back(&Func);
  else
    Diags.error(Use, "no input defines the function '" + Func.Name + "'");
  return F;
}

/// The CUDA runtime finds a kernel by its name, so one that is launched from
/// another need not be translated with it.
Constant *Symbols::getName(const ptx::Function &Kernel) {
  std::string Symbol = Kernel.Name + ".name";
  GlobalVariable *GV = M.getNamedGlobal(Symbol);
  if (!GV) {
    GV = create(Symbol, Kernel.Name.size() + 1, StateSpace::Global);
    GV->setInitializer(
        ConstantDataArray::getString(M.getContext(), Kernel.Name));
  }
  return GV;
}

Constant *Symbols::getAddress(const ptx::Function &Func, SMLoc Use) {
  if (Func.System != ptx::SystemCall::None)
    Diags.error(Use, "taking the address of the system call '" + Func.Name +
                         "' is not supported");
  else if (!Func.IsKernel)
    return get(Func, Use);
  else if (!Options.HasDeviceRuntime)
    Diags.error(Use, "taking the address of the kernel '" + Func.Name +
                         "' is supported only in programs from ptx2ir-cc");
  else if (!Func.IsDefined)
    Diags.error(Use, "no input defines the kernel '" + Func.Name + "'");
  else
    return getName(Func);
  return nullptr;
}

GlobalVariable *Symbols::create(const Twine &Name, uint64_t Size,
                                StateSpace Space) {
  auto *GV = new GlobalVariable(
      M, getBytesType(M.getContext(), Size), /*isConstant=*/false,
      GlobalValue::ExternalLinkage, nullptr, Name, nullptr,
      GlobalValue::NotThreadLocal, getAddressSpace(Space));
  GV->setAlignment(Align(MinAlignment));
  return GV;
}

GlobalVariable *Symbols::get(const ptx::Variable &Var, SMLoc Use) {
  GlobalVariable *&GV = Variables[&Var];
  if (GV)
    return GV;
  if (Var.isDynamicShared()) {
    // They are all the same memory, and LLVM takes two globals to be distinct.
    if (!DynamicShared)
      DynamicShared = create(Var.Name, 0, Var.Space);
    GV = DynamicShared;
  } else {
    GV = create(Var.Name, Var.Size, Var.Space);
    if (Var.Space != StateSpace::Global)
      claim(Var.Space == StateSpace::Const ? ConstantBytes : SharedBytes, Var);
    if (Var.Reference != ptx::ReferenceKind::None)
      GV->addAttribute(ReferenceAttribute);
    if (Var.IsDefined)
      VariablesToDefine.push_back(&Var);
    else
      Diags.error(Use, "no input defines the variable '" + Var.Name + "'");
  }
  GV->setAlignment(std::max(*GV->getAlign(), getAlignment(Var)));
  return GV;
}

/// The relocations of \p Var in order, with each run of bytes from one address
/// joined: that is how a pointer is written in a packed struct.
static SmallVector<ptx::Relocation> joinRelocations(const ptx::Variable &Var) {
  auto Sorted = to_vector(Var.Relocations);
  sort(Sorted, [](auto &X, auto &Y) { return X.Offset < Y.Offset; });
  auto Target = [](const ptx::Relocation &R) {
    return std::tie(R.Var, R.Func, R.Addend, R.IsGeneric);
  };
  SmallVector<ptx::Relocation> Joined;
  for (const ptx::Relocation &Next : Sorted) {
    ptx::Relocation *Last = Joined.empty() ? nullptr : &Joined.back();
    if (Last && Target(*Last) == Target(Next) &&
        Last->Offset + Last->Size == Next.Offset &&
        Last->FirstByte + Last->Size == Next.FirstByte)
      Last->Size += Next.Size;
    else
      Joined.push_back(Next);
  }
  return Joined;
}

Constant *Symbols::getAddress(const ptx::Relocation &Reloc, SMLoc Use) {
  Constant *Address =
      Reloc.Var ? get(*Reloc.Var, Use) : getAddress(*Reloc.Func, Use);
  if (!Address)
    return nullptr;
  LLVMContext &Ctx = M.getContext();
  Address = ConstantExpr::getGetElementPtr(
      Type::getInt8Ty(Ctx), Address,
      ConstantInt::getSigned(Type::getInt64Ty(Ctx), Reloc.Addend));
  if (Reloc.IsGeneric)
    Address = ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        Address, PointerType::get(Ctx, AddressSpace::Generic));

  if (Reloc.FirstByte == 0 &&
      Reloc.Size >= M.getDataLayout().getTypeStoreSize(Address->getType()))
    return Address;
  Diags.error(Use, "an initializer with only part of an address is not "
                   "supported");
  return nullptr;
}

void Symbols::define(const ptx::Variable &Var) {
  GlobalVariable &GV = *Variables.at(&Var);
  if (Var.Space == StateSpace::Shared) {
    GV.setLinkage(GlobalValue::InternalLinkage);
    GV.setInitializer(UndefValue::get(GV.getValueType()));
    return;
  }
  // The host may write even to constant memory.
  GV.setExternallyInitialized(true);
  if (Options.Sharing == VariableSharing::Imports)
    return GV.setInitializer(Constant::getNullValue(GV.getValueType()));

  SmallVector<Constant *> Fields;
  uint64_t Offset = 0;
  auto AddBytesUpTo = [&](uint64_t End) {
    uint64_t Given = std::clamp<uint64_t>(Var.Initializer.size(), Offset, End);
    if (Given != Offset)
      Fields.push_back(ConstantDataArray::get(
          M.getContext(),
          ArrayRef(Var.Initializer).slice(Offset, Given - Offset)));
    if (End != Given)
      Fields.push_back(
          Constant::getNullValue(getBytesType(M.getContext(), End - Given)));
    Offset = End;
  };
  for (const ptx::Relocation &Reloc : joinRelocations(Var)) {
    if (Constant *Address = getAddress(Reloc, Var.Loc)) {
      AddBytesUpTo(Reloc.Offset);
      Fields.push_back(Address);
      Offset += M.getDataLayout().getTypeStoreSize(Address->getType());
    }
  }
  AddBytesUpTo(Var.Size);

  GV.replaceInitializer(
      Fields.size() == 1
          ? Fields.front()
          : ConstantStruct::getAnon(M.getContext(), Fields, /*Packed=*/true));
}

const ptx::Function *Symbols::takeFunctionToDefine() {
  while (!VariablesToDefine.empty())
    define(*VariablesToDefine.pop_back_val());
  if (FunctionsToDefine.empty())
    return nullptr;
  const ptx::Function *Next = FunctionsToDefine.front();
  FunctionsToDefine.pop_front();
  return Next;
}
