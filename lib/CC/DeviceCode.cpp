//===- DeviceCode.cpp - From PTX to an object that registers itself -------===//

#include "DeviceCode.h"

#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace ptx2ir::cc {

constexpr char TableName[] = "ptx2ir.module";

/// Defines \p Name to call `ptx2ir_cuda_register(table, sm, callback)`. Only a
/// relocatable unit has a callback, as its first argument.
static void defineRegistrar(Module &M, StringRef Name, unsigned SM) {
  IRBuilder<> B(M.getContext());
  PointerType *Ptr = B.getPtrTy();
  Function *F = Function::Create(FunctionType::get(Ptr, Ptr, false),
                                 GlobalValue::ExternalLinkage, Name, M);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
  Value *Callback = F->getArg(0);
  if (Name == RegisterWholeUnit)
    Callback = ConstantPointerNull::get(Ptr);
  B.CreateRet(
      B.CreateCall(M.getOrInsertFunction("ptx2ir_cuda_register", Ptr, Ptr,
                                         B.getInt64Ty(), Ptr),
                   {M.getNamedGlobal(TableName), B.getInt64(SM), Callback}));
}

Expected<std::string> translateDeviceCode(const DeviceCode &Code,
                                          const Options &Opts) {
  TargetOptions Target = Opts.translation();
  auto Refuse = [] {
    return createStringError(
        "the device code can't be translated; --keep saves its PTX");
  };
  Diagnostics Diags(errs());
  std::vector<std::unique_ptr<MemoryBuffer>> Buffers;
  Buffers.reserve(Code.Files.size());
  for (const PtxFile &File : Code.Files)
    Buffers.push_back(MemoryBuffer::getMemBuffer(File.Text, File.Name));
  std::unique_ptr<ptx::Module> Source =
      ptx::readModule(std::move(Buffers), Diags);
  if (!Source)
    return Refuse();

  auto FileOf = [&](const ptx::Function &F) -> const PtxFile & {
    return Code
        .Files[Diags.sources().FindBufferContainingLoc(F.Body[0].Loc) - 1];
  };
  // As with nvcc, -fmad belongs to each file, and not to the link.
  Target.Fmad = true;
  for (const ptx::Function &F : Source->Functions)
    if (F.IsDefined && !FileOf(F).Fmad)
      Target.Unfused.insert(&F);
  Target.ModuleTable = TableName;
  Expected<Translator> Compiler = Translator::create(*Source, Target, Diags);
  if (!Compiler)
    return Compiler.takeError();
  auto Compile = [&] {
    LLVMContext Context;
    std::optional<std::string> Object;
    std::unique_ptr<Module> M = Compiler->translate({}, Context);
    if (!M)
      return Object;
    M->getNamedGlobal(TableName)->setLinkage(GlobalValue::InternalLinkage);
    for (const std::string &Name : Code.Registrars)
      defineRegistrar(*M, Name, Source->SM);
    if (Error E = Compiler->emit(*M, CodeFormat::Object).moveInto(Object))
      Diags.error({}, toString(std::move(E)));
    return Object;
  };
  if (std::optional<std::string> Object =
          Compiler->cached(Cache::unlessOff(), {},
                           "unit " + join(Code.Registrars, " "), Compile))
    return std::move(*Object);
  return Refuse();
}

} // namespace ptx2ir::cc
