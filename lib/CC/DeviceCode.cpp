//===- DeviceCode.cpp - From PTX to an object that registers itself -------===//

#include "DeviceCode.h"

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
/// More...)`. Only a relocatable unit has a callback, as its first argument.
static void defineRegistrars(Module &M, const Words &Names, StringRef Register,
                             GlobalVariable *Contents, unsigned SM,
                             ArrayRef<uint64_t> More = {}) {
  PointerType *Ptr = PointerType::getUnqual(M.getContext());
  for (const std::string &Name : Names) {
    IRBuilder<> B = define(M, FunctionType::get(Ptr, Ptr, false), Name,
                           GlobalValue::ExternalLinkage);
    SmallVector<Value *> Arguments = {
        Contents, B.getInt64(SM), B.GetInsertBlock()->getParent()->getArg(0)};
    if (Name == RegisterWholeUnit)
      Arguments.back() = ConstantPointerNull::get(Ptr);
    for (uint64_t Number : More)
      Arguments.push_back(B.getInt64(Number));
    B.CreateRet(call(B, Ptr, Register, Arguments));
  }
  if (!Names.empty() && Names.front() != RegisterWholeUnit)
    unregisterAtClose(M, Contents);
}

static std::optional<std::string> translateNow(jit::LinkedBundle &Linked,
                                               const Words &Registrars) {
  return Linked.translate(
      Linked.options(), {}, join(Registrars, " "), [&](Module &M) {
        GlobalVariable *Table = M.getNamedGlobal(jit::TableName);
        Table->setLinkage(GlobalValue::InternalLinkage);
        defineRegistrars(M, Registrars, "ptx2ir_cuda_register", Table,
                         Linked.source().SM);
      });
}

static std::optional<std::string>
embed(jit::Bundle &Source, jit::LinkedBundle &Linked, const Words &Registrars) {
  Source.SeesClusters = Linked.check();
  if (!Source.SeesClusters)
    return std::nullopt;
  LLVMContext Context;
  Module M("ptx2ir", Context);
  GlobalVariable *Image = IRBuilder<>(Context).CreateGlobalString(
      Source.pack(), "ptx2ir.bundle", /*AddressSpace=*/0, &M);
  // The runtime tells modules apart by this address, so equal ones can't merge.
  Image->setUnnamedAddr(GlobalValue::UnnamedAddr::None);
  defineRegistrars(M, Registrars, "ptx2ir_cuda_register_ptx", Image,
                   Linked.source().SM, *Source.SeesClusters);
  return Linked.compile(M);
}

Expected<std::string> translateDeviceCode(const DeviceCode &Code,
                                          const Options &Opts) {
  jit::Bundle Source = {Code.Files, Opts.translation()};
  // The sanitizer's code has to be linked with its runtime, and LLVM's options
  // belong to a whole process.
  bool Defers = Opts.Jit && !Code.Registrars.empty() &&
                !Source.Target.SanitizeAddress && !hasLLVMOptions();
  if (auto Linked = jit::LinkedBundle::link(Source, errs()))
    if (std::optional<std::string> Object =
            Defers ? embed(Source, *Linked, Code.Registrars)
                   : translateNow(*Linked, Code.Registrars))
      return std::move(*Object);
  return createStringError(
      "the device code can't be translated; --keep saves its PTX");
}

} // namespace ptx2ir::cc
