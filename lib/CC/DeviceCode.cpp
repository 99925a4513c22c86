//===- DeviceCode.cpp - From PTX to an object that registers itself -------===//

#include "DeviceCode.h"
#include "Ptxas.h"

#include "ptx2ir/IR/PassRunner.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace ptx2ir::cc {

static IRBuilder<> define(Module &M, FunctionType *Ty, StringRef Name,
                          GlobalValue::LinkageTypes Linkage) {
  return IRBuilder<>(BasicBlock::Create(
      M.getContext(), "", Function::Create(Ty, Linkage, Name, M)));
}

static Value *call(IRBuilderBase &B, Type *Result, StringRef Name,
                   ArrayRef<Value *> Arguments) {
  auto Types = to_vector(map_range(Arguments, std::mem_fn(&Value::getType)));
  return B.CreateCall(B.GetInsertBlock()->getModule()->getOrInsertFunction(
                          Name, FunctionType::get(Result, Types, false)),
                      Arguments);
}

/// The host half of a relocatable unit doesn't do this itself.
static void unregisterAtClose(Module &M, GlobalVariable *Contents) {
  Type *Void = Type::getVoidTy(M.getContext());
  IRBuilder<> B = define(M, FunctionType::get(Void, false), "ptx2ir.unregister",
                         GlobalValue::InternalLinkage);
  call(B, Void, "ptx2ir_cuda_unregister", Contents);
  B.CreateRetVoid();
  // So low a number runs after the destructors of the library's own objects.
  constexpr int Priority = 101;
  appendToGlobalDtors(M, B.GetInsertBlock()->getParent(), Priority);
}

/// Defines each of \p Names to call `Register(Contents, SM, callback,
/// Last)`. Only a relocatable unit has a callback, as its first argument.
static void defineRegistrars(Module &M, const Words &Names, StringRef Register,
                             GlobalVariable *Contents, unsigned SM,
                             Value *Last) {
  PointerType *Ptr = PointerType::getUnqual(M.getContext());
  for (const std::string &Name : Names) {
    IRBuilder<> B = define(M, FunctionType::get(Ptr, Ptr, false), Name,
                           GlobalValue::ExternalLinkage);
    SmallVector<Value *> Arguments = {
        Contents, B.getInt64(SM), B.GetInsertBlock()->getParent()->getArg(0),
        Last};
    if (Name == RegisterWholeUnit)
      Arguments[2] = ConstantPointerNull::get(Ptr);
    B.CreateRet(call(B, Ptr, Register, Arguments));
  }
  if (!Names.empty() && Names.front() != RegisterWholeUnit)
    unregisterAtClose(M, Contents);
}

/// Has each of \p Registrars end with `ptx2ir_cuda_describe(handle, figures)`,
/// if there is a verdict. Returns false if that is a refusal.
static bool addResources(Module &M, const Words &Registrars, Verdict *V,
                         const ptx::Module &Source) {
  if (!V || !V->wait())
    return !V;
  IRBuilder<> B(M.getContext());
  Value *Figures = B.CreateGlobalString(V->resources(Source), "ptx2ir.figures",
                                        /*AddressSpace=*/0, &M);
  for (const std::string &Name : Registrars) {
    Instruction *Return = M.getFunction(Name)->back().getTerminator();
    B.SetInsertPoint(Return);
    call(B, B.getVoidTy(), "ptx2ir_cuda_describe",
         {Return->getOperand(0), Figures});
  }
  return true;
}

static GlobalVariable *addImage(Module &M, const jit::Bundle &Source) {
  GlobalVariable *Image =
      IRBuilder<>(M.getContext())
          .CreateGlobalString(Source.pack(), "ptx2ir.bundle",
                              /*AddressSpace=*/0, &M);
  // The runtime tells modules apart by this address, so equal ones can't merge.
  Image->setUnnamedAddr(GlobalValue::UnnamedAddr::None);
  return Image;
}

/// The object has the PTX too, which is translated anew to be checked.
static std::optional<std::string> translateNow(const jit::Bundle &Source,
                                               jit::LinkedBundle &Linked,
                                               const Words &Registrars,
                                               Verdict *V) {
  return Linked.translate(
      Linked.options(), {}, join(Registrars, " ") + (V ? V->recipe() : ""),
      [&](Module &M) {
        GlobalVariable *Table = M.getNamedGlobal(jit::TableName);
        Table->setLinkage(GlobalValue::InternalLinkage);
        defineRegistrars(M, Registrars, "ptx2ir_cuda_register_both", Table,
                         Linked.source().SM, addImage(M, Source));
        return addResources(M, Registrars, V, Linked.source());
      });
}

static std::optional<std::string> embed(jit::Bundle &Source,
                                        jit::LinkedBundle &Linked,
                                        const Words &Registrars, Verdict *V) {
  Source.SeesClusters = Linked.check();
  if (!Source.SeesClusters)
    return std::nullopt;
  LLVMContext Context;
  Module M("ptx2ir", Context);
  defineRegistrars(M, Registrars, "ptx2ir_cuda_register_ptx",
                   addImage(M, Source), Linked.source().SM,
                   IRBuilder<>(Context).getInt64(*Source.SeesClusters));
  if (!addResources(M, Registrars, V, Linked.source()))
    return std::nullopt;
  return Linked.compile(M);
}

/// \p V is null if ptxas has no say.
static std::optional<std::string> translate(const DeviceCode &Code,
                                            const Options &Opts, Verdict *V) {
  jit::Bundle Source = {Code.Files, Opts.translation()};
  // The sanitizer's code has to be linked with its runtime, and LLVM's options
  // belong to a whole process.
  bool Defers = Opts.Jit && !Code.Registrars.empty() &&
                !Source.Target.SanitizeAddress && !hasLLVMOptions();
  auto Linked = jit::LinkedBundle::link(Source, errs());
  if (!Linked || (!V && !Linked->checkLimits(/*AtRunTime=*/false)))
    return std::nullopt;
  return Defers ? embed(Source, *Linked, Code.Registrars, V)
                : translateNow(Source, *Linked, Code.Registrars, V);
}

Expected<std::string> translateDeviceCode(const DeviceCode &Code,
                                          const Options &Opts, Ptxas &Judge) {
  std::optional<Verdict> V;
  if (Error E =
          Judge
              .judge(Code, is_contained(Code.Registrars, RegisterWholeUnit)
                               ? Ptxas::Stage::WholeUnit
                               : Ptxas::Stage::Link)
              .moveInto(V))
    return E;
  std::optional<std::string> Object = translate(Code, Opts, V ? &*V : nullptr);
  if (V && !V->wait())
    return refusedByPtxas();
  if (!Object)
    return createStringError(
        "the device code can't be translated; --keep saves its PTX");
  return std::move(*Object);
}

} // namespace ptx2ir::cc
