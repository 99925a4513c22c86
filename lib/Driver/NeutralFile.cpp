//===- NeutralFile.cpp - Neutral IR that stands without its PTX -----------===//
//
// NVPTX's output takes the place of the PTX, and so needs its `.target` and the
// linkage of its symbols, and natives need the options that they would have
// been lowered with. A file holds these as pairs of strings:
// `!{!"target", !"sm_80"}`, `!{!"weak", !"name"}`.
//
//===----------------------------------------------------------------------===//

#include "ptx2ir/Driver/NeutralFile.h"
#include "ptx2ir/Driver/ReadIR.h"
#include "ptx2ir/IR/Names.h"
#include "ptx2ir/IR/Neutral.h"
#include "ptx2ir/IR/Primitives.h"
#include "ptx2ir/IR/References.h"
#include "ptx2ir/IR/Verifier.h"
#include "ptx2ir/Lower/Natives.h"
#include "ptx2ir/Support/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ptx2ir;

static constexpr StringLiteral SourceNote = "ptx.source";
static constexpr std::pair<ptx::Linkage, StringLiteral> Linkages[] = {
    {ptx::Linkage::Internal, "internal"},
    {ptx::Linkage::Weak, "weak"},
    {ptx::Linkage::Common, "common"}};
static constexpr std::pair<ptx::ReferenceKind, StringLiteral> References[] = {
    {ptx::ReferenceKind::Texture, "texture"},
    {ptx::ReferenceKind::Sampler, "sampler"},
    {ptx::ReferenceKind::Surface, "surface"}};

void ptx2ir::recordSource(const ptx::Module &Source, Arithmetic Rules,
                          Module &Neutral) {
  LLVMContext &Context = Neutral.getContext();
  NamedMDNode *Note = Neutral.getOrInsertNamedMetadata(SourceNote);
  auto Add = [&](StringRef Key, StringRef Text) {
    Note->addOperand(MDNode::get(
        Context, {MDString::get(Context, Key), MDString::get(Context, Text)}));
  };
  auto AddKind = [&](const auto &Keys, auto Kind, StringRef Name) {
    for (auto [Known, Key] : Keys)
      if (Kind == Known && Neutral.getNamedValue(Name))
        Add(Key, Name);
  };
  Add("target", Source.Target);
  Add("version", utostr(Source.Version));
  Add("tensor-cores", utostr(Rules.TensorSM));
  if (Rules.Relaxed)
    Add("relaxed", "");
  for (const ptx::Variable &Var : Source.Variables) {
    AddKind(Linkages, Var.Link, Var.Name);
    AddKind(References, Var.Reference, Var.Name);
    if (Var.HasFields)
      Add("has-fields", Var.Name);
    if (Var.IsManaged)
      Add("managed", Var.Name);
  }
  for (const ptx::Function &F : Source.Functions)
    if (F.IsKernel)
      AddKind(Linkages, F.Link, F.Name);
}

void ptx2ir::forgetSource(Module &Neutral) {
  if (NamedMDNode *Note = Neutral.getNamedMetadata(SourceNote))
    Note->eraseFromParent();
}

namespace {
/// What `!ptx.source` says. IR that no PTX was behind need not have it.
struct Facts {
  StringRef Target = "sm_80", Version = "78", TensorSM = "80";
  DenseSet<std::pair<StringRef, StringRef>> OfSymbols;

  bool read(const Module &M);

  /// Which of \p Keys is said of the symbol \p Name.
  template <typename Kind, size_t N>
  Kind find(const std::pair<Kind, StringLiteral> (&Keys)[N], StringRef Name,
            Kind Default) const {
    for (auto [Known, Key] : Keys)
      if (OfSymbols.contains({Key, Name}))
        return Known;
    return Default;
  }
  ptx::Linkage getLinkage(StringRef Name) const {
    return find(Linkages, Name, ptx::Linkage::Visible);
  }
};
} // namespace

bool Facts::read(const Module &M) {
  const NamedMDNode *Note = M.getNamedMetadata(SourceNote);
  if (!Note)
    return true;
  for (const MDNode *Pair : Note->operands()) {
    if (Pair->getNumOperands() != 2 ||
        !all_of(Pair->operands(), [](const Metadata *Operand) {
          return isa_and_present<MDString>(Operand);
        }))
      return false;
    StringRef Key = cast<MDString>(Pair->getOperand(0))->getString();
    StringRef Text = cast<MDString>(Pair->getOperand(1))->getString();
    if (Key == "target")
      Target = Text;
    else if (Key == "version")
      Version = Text;
    else if (Key == "tensor-cores")
      TensorSM = Text;
    else
      OfSymbols.insert({Key, Text});
  }
  return true;
}

/// Null if the facts make no sense.
static std::unique_ptr<ptx::Module> outline(const IRFile &File,
                                            const Facts &Known) {
  auto Source = std::make_unique<ptx::Module>();
  Source->Target = Known.Target;
  StringRef Number = Known.Target.rtrim("af");
  if (!Number.consume_front("sm_") || Number.getAsInteger(10, Source->SM) ||
      Known.Version.getAsInteger(10, Source->Version))
    return nullptr;
  for (const GlobalVariable &V : File.IR->globals()) {
    if (V.hasLocalLinkage() || V.getAddressSpace() == AddressSpace::Shared)
      continue;
    Source->Variables.push_back(
        {.Name = V.getName().str(),
         .Id = unsigned(Source->Variables.size()),
         .Space = V.getAddressSpace() == AddressSpace::Const
                      ? ptx::StateSpace::Const
                      : ptx::StateSpace::Global,
         .Link = Known.getLinkage(V.getName()),
         .IsManaged = Known.OfSymbols.contains({"managed", V.getName()}),
         .Reference =
             Known.find(References, V.getName(), ptx::ReferenceKind::None),
         .HasFields = Known.OfSymbols.contains({"has-fields", V.getName()}),
         .Loc = File.locate(&V)});
  }
  for (const Function &Kernel : make_filter_range(*File.IR, isKernel))
    Source->Functions.push_back({.Name = Kernel.getName().str(),
                                 .Id = unsigned(Source->Functions.size()),
                                 .IsKernel = true,
                                 .IsDefined = true,
                                 .Link = Known.getLinkage(Kernel.getName()),
                                 .Loc = File.locate(&Kernel)});
  return Source;
}

/// Later phases find an instruction by its debug location.
static void locateInFile(IRFile &File, const SourceMgr &Sources) {
  Module &M = *File.IR;
  StripDebugInfo(M);
  M.setModuleFlag(Module::Warning, "Debug Info Version",
                  uint32_t(DEBUG_METADATA_VERSION));
  DIBuilder Builder(M);
  DIFile *Text = Builder.createFile(M.getModuleIdentifier(), "");
  Builder.createCompileUnit(dwarf::DW_LANG_C_plus_plus, Text, "ptx2ir",
                            /*isOptimized=*/false, /*Flags=*/"", /*RV=*/0,
                            /*SplitName=*/"", DICompileUnit::LineTablesOnly);
  for (Function &F : M.getFunctionDefs()) {
    unsigned Start = Sources.FindLineNumber(File.locate(&F));
    F.setSubprogram(Builder.createFunction(
        Text, F.getName(), /*LinkageName=*/"", Text, Start,
        Builder.createSubroutineType(Builder.getOrCreateTypeArray({})), Start,
        DINode::FlagZero, DISubprogram::SPFlagDefinition));
    for (Instruction &I : instructions(F)) {
      auto [Line, Column] = Sources.getLineAndColumn(File.locate(&I));
      I.setDebugLoc(
          DILocation::get(M.getContext(), Line, Column, F.getSubprogram()));
    }
  }
  Builder.finalize();
}

/// LLVM's optimizer gives its fast convention to what is only called directly.
static void restoreConventions(Module &M) {
  for (Function &F : M.getFunctionDefs()) {
    if (F.getCallingConv() != CallingConv::Fast || F.hasAddressTaken())
      continue;
    F.setCallingConv(CallingConv::C);
    for (User *Call : F.users())
      if (isa<CallInst>(Call))
        cast<CallInst>(Call)->setCallingConv(CallingConv::C);
  }
}

/// LLVM's `strip` leaves what is internal with no name. A name with a dot, such
/// as LLVM would choose for the second, is taken for the translator's own.
static void nameStrippedSymbols(Module &M) {
  unsigned Count = 0;
  for (GlobalObject &Symbol : M.global_objects())
    while (Symbol.hasLocalLinkage() && !Symbol.hasName())
      if (std::string Name = "unnamed" + utostr(Count++);
          !M.getNamedValue(Name))
        Symbol.setName(Name);
}

/// What is exported goes into PTX and C as it is, and the names that targets
/// make from it add a dot.
static void checkExportedNames(const IRFile &File, Diagnostics &Diags) {
  auto IsWord = [](char C) { return isAlnum(C) || C == '_' || C == '$'; };
  for (const GlobalObject &Symbol : File.IR->global_objects()) {
    if (Symbol.hasLocalLinkage() || !Symbol.hasName() ||
        (isa<Function>(Symbol) && Symbol.isDeclaration()))
      continue;
    StringRef Name = Symbol.getName();
    if (isDigit(Name.front()) ||
        !all_of(Name.drop_front(Name.starts_with("%")), IsWord))
      Diags.error(File.locate(&Symbol),
                  "'" + Name +
                      "' is exported, so its name must be a PTX identifier");
  }
}

/// Reports what can't be translated from the file alone.
static void checkCompleteness(const IRFile &File, Diagnostics &Diags) {
  const Module &M = *File.IR;
  for (const Function &F : M)
    if (getPrimitive(&F) == Primitive::Machine)
      Diags.error(File.locate(&F), "this stands for an instruction of one "
                                   "target; make the file again from its PTX");
  if (M.getNamedMetadata(SourceNote))
    return;
  auto NeedsNote = [](const GlobalObject &Symbol) {
    const auto *V = dyn_cast<GlobalVariable>(&Symbol);
    return V ? V->hasAttribute(ReferenceAttribute)
             : !getNativeName(&Symbol).empty();
  };
  if (auto Symbol = find_if(M.global_objects(), NeedsNote);
      Symbol != M.global_objects().end())
    Diags.error(File.locate(&*Symbol), "the meaning of this depends on '!" +
                                           SourceNote +
                                           "', which the file has lost");
}

std::optional<NeutralFile>
ptx2ir::readNeutral(std::unique_ptr<MemoryBuffer> Input, LLVMContext &Context,
                    bool KeepDebugInfo, Diagnostics &Diags) {
  unsigned EarlierErrors = Diags.errorCount();
  std::optional<IRFile> File = readIR(std::move(Input), Context, Diags);
  if (!File)
    return std::nullopt;
  Module &M = *File->IR;
  restoreConventions(M);
  nameStrippedSymbols(M);
  findNonNeutral(M, [&](const Value *At, const Twine &Rule) {
    Diags.error(File->locate(At), Rule);
  });
  if (M.getDataLayoutStr() != NeutralDataLayout)
    Diags.note({},
               "this is LLVM IR, but not from '--emit neutral'; make PTX of "
               "it with 'llc -mtriple=nvptx64-nvidia-cuda'");
  else
    checkExportedNames(*File, Diags);
  checkCompleteness(*File, Diags);
  if (Diags.errorCount() != EarlierErrors)
    return std::nullopt;

  Facts Known;
  std::unique_ptr<ptx::Module> Outline =
      Known.read(M) ? outline(*File, Known) : nullptr;
  Arithmetic Rules{.Relaxed = Known.OfSymbols.contains({"relaxed", ""})};
  if (!Outline || Known.TensorSM.getAsInteger(10, Rules.TensorSM)) {
    Diags.error(File->Start, "'!" + SourceNote + "' is malformed");
    return std::nullopt;
  }
  auto Locate = [&](const Instruction &I) { return File->locate(&I); };
  if (!outlineNatives(M, *Outline, Locate, Diags))
    return std::nullopt;
  if (!KeepDebugInfo || M.debug_compile_units().empty())
    locateInFile(*File, Diags.sources());
  for_each(M, protectNames);
  return NeutralFile{std::move(File->IR), std::move(Outline), Rules};
}
