//===- DeviceCode.cpp - From PTX to an object that registers itself -------===//

#include "DeviceCode.h"

#include "ptx2ir/Driver/Translate.h"
#include "ptx2ir/Sema/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;

namespace ptx2ir::cc {

constexpr char TableName[] = "ptx2ir.module";
constexpr StringLiteral RegisterLinkedUnit = "__cudaRegisterLinkedBinary";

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
                                          TargetOptions Target) {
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

/// A name, flags and the text, each ended by a zero, so that `ld -r` may join
/// sections.
std::string packRelocatable(const PtxFile &File, bool Debug) {
  return File.Name + '\0' + (Debug ? "-g" : "") + (File.Fmad ? " -fmad" : "") +
         '\0' + File.Text + '\0';
}

namespace {
class RelocatableFinder {
public:
  Error add(MemoryBufferRef File);
  DeviceCode finish();

private:
  Error addObject(const object::ObjectFile &Object);

  std::vector<DeviceCode> Objects;
  /// The registrars that an earlier device link defined.
  StringSet<> Defined;
};
} // namespace

static void unpackRelocatable(StringRef Section, DeviceCode &Into) {
  SmallVector<StringRef> Fields;
  Section.split(Fields, '\0');
  for (size_t I = 0; I + 2 < Fields.size(); I += 3) {
    Into.Files.push_back({Fields[I].str(), Fields[I + 2].str(),
                          Fields[I + 1].contains("-fmad")});
    Into.Debug |= Fields[I + 1].contains("-g");
  }
}

Error RelocatableFinder::addObject(const object::ObjectFile &Object) {
  DeviceCode &Code = Objects.emplace_back();
  for (const object::SymbolRef &Symbol : Object.symbols()) {
    StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
    if (!Name.starts_with(RegisterLinkedUnit))
      continue;
    if (expectedToOptional(Symbol.getFlags()).value_or(0) &
        object::SymbolRef::SF_Undefined)
      Code.Registrars.emplace_back(Name);
    else
      Defined.insert(Name);
  }
  for (const object::SectionRef &Section : Object.sections()) {
    if (expectedToOptional(Section.getName()) != RelocatableSection)
      continue;
    Expected<StringRef> Contents = Section.getContents();
    if (!Contents)
      return Contents.takeError();
    unpackRelocatable(*Contents, Code);
  }
  if (Code.Files.empty() && !Code.Registrars.empty())
    return createStringError("its device code was not compiled by ptx2ir-cc");
  return Error::success();
}

Error RelocatableFinder::add(MemoryBufferRef File) {
  // What is neither an object nor an archive is for the linker to judge.
  auto Binary = expectedToOptional(object::createBinary(File));
  if (!Binary)
    return Error::success();
  if (auto *Object = dyn_cast<object::ObjectFile>(Binary->get()))
    return Object->isRelocatableObject() ? addObject(*Object)
                                         : Error::success();
  auto *Archive = dyn_cast<object::Archive>(Binary->get());
  if (!Archive)
    return Error::success();
  Error Broken = Error::success();
  for (const object::Archive::Child &Member : Archive->children(Broken)) {
    Expected<MemoryBufferRef> Contents = Member.getMemoryBufferRef();
    if (Error E = Contents ? add(*Contents) : Contents.takeError())
      return joinErrors(std::move(E), std::move(Broken));
  }
  return Broken;
}

DeviceCode RelocatableFinder::finish() {
  DeviceCode All;
  for (DeviceCode &Code : Objects) {
    // This also drops the second mention of an archive.
    if (Code.Registrars.empty() || !Defined.insert(Code.Registrars[0]).second)
      continue;
    append_range(All.Files, Code.Files);
    append_range(All.Registrars, Code.Registrars);
    All.Debug |= Code.Debug;
  }
  return All;
}

Expected<DeviceCode> findRelocatable(const Words &Paths) {
  RelocatableFinder Finder;
  for (const std::string &Path : Paths) {
    auto File = MemoryBuffer::getFile(Path);
    if (Error E = File ? Finder.add(**File) : errorCodeToError(File.getError()))
      return createFileError(Path, std::move(E));
  }
  return Finder.finish();
}

} // namespace ptx2ir::cc
